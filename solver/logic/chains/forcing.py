"""Forcing chains that branch: an assumption that contradicts itself, or cases that all agree."""

from collections.abc import Iterator
from functools import partial

from solver.logic.chains import proofs
from solver.logic.chains.graph import Graph, Group
from solver.logic.chains.implications import Propagator, Trail
from solver.logic.chains.ranking import Best, ChainFinding
from solver.logic.step import Frame

# Among proofs of one length, the order in which Sudoku Explainer takes them.
_TRUE_OR_FALSE, _CELL, _HOUSE, _CLASH = range(4)


def nishio(graph: Graph, best: Best) -> Iterator[ChainFinding | None]:
    """Find contradictions that use only the places of one digit."""
    propagator = Propagator(graph, dynamic=True, one_digit=True)
    for node in range(len(graph.candidates)):
        yield from _clashes("nishio", 75, propagator, node, best)


def clashes(graph: Graph, best: Best) -> Iterator[ChainFinding | None]:
    """Find contradictions that use any of the candidates."""
    propagator = Propagator(graph, dynamic=True)
    for node in range(len(graph.candidates)):
        yield from _clashes("dynamic_chains", 85, propagator, node, best)


def multiple(graph: Graph, best: Best) -> Iterator[ChainFinding | None]:
    """Find cell and region forcing chains, in which each case is a chain without branches."""
    propagator = Propagator(graph, dynamic=False)
    for node in range(len(graph.candidates)):
        # Sudoku Explainer passes over even a house here if its first place has two candidates.
        if len(graph.cell_group(node).nodes) > 2:
            for group in _groups_from(graph, node):
                technique = "region_forcing_chains" if group.house else "cell_forcing_chains"
                yield from _agreements(technique, 80, propagator, group, best)


def dynamic(graph: Graph, best: Best, *, plus: bool) -> Iterator[ChainFinding | None]:
    """Find contradictions, and facts that follow from every case of a candidate, cell or house."""
    technique, base = ("dynamic_plus_chains", 90) if plus else ("dynamic_chains", 85)
    propagator = Propagator(graph, dynamic=True, plus=plus)
    for node in range(len(graph.candidates)):
        yield from _clashes(technique, base, propagator, node, best)
        # In a cell with two candidates, the cell's own cases say the same.
        if len(graph.cell_group(node).nodes) > 2:
            yield from _agreements(technique, base, propagator, node, best)
        for group in _groups_from(graph, node):
            yield from _agreements(technique, base, propagator, group, best)


def _groups_from(graph: Graph, node: int) -> list[Group]:
    """Return the groups whose first node is this one, so that each group is visited once."""
    groups = [graph.groups[index] for index in graph.groups_of[node]]
    return [group for group in groups if group.nodes[0] == node and len(group.nodes) > 1]


def _clashes(
    technique: str, base: int, propagator: Propagator, node: int, best: Best
) -> Iterator[ChainFinding | None]:
    """Assume the node true and then false, and yield each contradiction that is short enough."""
    for assumed in (2 * node + 1, 2 * node):
        trail = propagator.trail(assumed)
        if (clash := trail.clash) is not None:
            length = trail.support[clash].bit_count() + trail.support[clash ^ 1].bit_count()
            if length <= best.longest(base):
                prove = partial(_prove_clash, propagator.graph, trail, clash)
                yield ChainFinding(technique, base, length, _CLASH, (assumed ^ 1,), prove)
        yield None


def _agreements(
    technique: str, base: int, propagator: Propagator, split: Group | int, best: Best
) -> Iterator[ChainFinding | None]:
    """Yield the facts that hold in every case.

    The cases are each node of a group being true, or else one node being true and being false.
    """
    if isinstance(split, int):
        cases, tie = [2 * split + 1, 2 * split], _TRUE_OR_FALSE
    else:
        cases, tie = [2 * node + 1 for node in split.nodes], _HOUSE if split.house else _CELL
    trails = []
    for assumed in cases:
        trails.append(propagator.trail(assumed))
        yield None
    longest = best.longest(base)
    lengths = dict.fromkeys(trails[0].support, 0)
    for _, support, clash in trails:
        lengths = {
            fact: total
            for fact, length in lengths.items()
            if fact in support
            and fact != clash
            and (total := length + support[fact].bit_count()) <= longest
        }
    for fact in sorted(lengths, key=lambda fact: not fact & 1):
        prove = partial(_prove_agreement, propagator.graph, split, trails, fact)
        yield ChainFinding(technique, base, lengths[fact], tie, (fact,), prove)


def _prove_clash(graph: Graph, trail: Trail, clash: int) -> list[Frame]:
    return proofs.refutation(graph, trail.proof_of(clash, clash ^ 1))


def _prove_agreement(
    graph: Graph, split: Group | int, trails: list[Trail], fact: int
) -> list[Frame]:
    return proofs.agreement(graph, split, [trail.proof_of(fact) for trail in trails], fact)
