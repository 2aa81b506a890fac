"""Chains as frames: where to look, one frame a link, and the conclusion."""

from collections.abc import Sequence
from dataclasses import replace

from solver.logic.chains import sentences
from solver.logic.chains.graph import Branch, Graph, Group
from solver.logic.chains.sentences import about, cells_of, digits_of, statement
from solver.logic.eureka import eureka
from solver.logic.step import Candidate, CandidateRole, Frame, LinkRole
from solver.messages import Message


def refutation(graph: Graph, branch: Branch) -> list[Frame]:
    """Return the frames of a branch that ends in a contradiction, so its first fact is wrong."""
    assumed, clash = next(iter(branch)), next(reversed(branch))
    walk = _walk(graph, branch, Message("chain.suppose", fact=statement(graph, assumed)))
    key = "chain.refuted" if clash == assumed ^ 1 else "chain.clash"
    words = about(graph, key, clash >> 1, fact=statement(graph, assumed ^ 1))
    return [_look(graph, assumed >> 1), *walk, _conclude(graph, walk[-1], words, [assumed ^ 1])]


def agreement(graph: Graph, split: Group | int, branches: list[Branch], fact: int) -> list[Frame]:
    """Return the frames of branches that all reach one fact, with one branch for each case."""
    frames = [_look(graph, split), *_cases(graph, branches)]
    words = Message("chain.agreed", fact=statement(graph, fact))
    return [*frames, _conclude(graph, _all_cases(frames), words, [fact])]


def cycle(graph: Graph, forward: Branch, backward: Branch, removed: list[int]) -> list[Frame]:
    """Return the frames of both ways round a cycle, and then of the removals."""
    frames = [_look(graph, next(iter(forward)) >> 1), *_cases(graph, [forward, backward])]
    targets: dict[tuple[int, ...], list[int]] = {}
    for node in removed:
        ends = tuple(
            next(peer for peer in graph.peers[node] if 2 * peer + 1 in branch)
            for branch in (forward, backward)
        )
        targets.setdefault(ends, []).append(node)
    last = frames[-1]
    for (first, second), nodes in targets.items():
        words = about(
            graph,
            "chain.either_way",
            first,
            other=cells_of(graph, [second]),
            targets=cells_of(graph, nodes),
            count=len(nodes),
        )
        frames.append(_conclude(graph, _both_ways(last), words, [2 * node for node in nodes]))
    return frames


def with_notation(
    graph: Graph, frames: list[Frame], path: Sequence[int], *, loop: bool = False
) -> list[Frame]:
    """Return the frames and one more, which writes the chain in Eureka notation."""
    nodes = [(1 << cell, digit) for cell, digit in (graph.candidates[node] for node in path)]
    remove = [spot for frame in frames for spot in frame.candidates.get("remove", ())]
    place = frames[-1].candidates.get("place", ())
    words = eureka(graph.rules, nodes, place=place, remove=remove, loop=loop)
    return [*frames, replace(frames[-1], words=words)]


def _look(graph: Graph, split: Group | int) -> Frame:
    nodes = [split] if isinstance(split, int) else split.nodes
    cells = sorted({graph.candidates[node][0] for node in nodes})
    if isinstance(split, int):
        return Frame(about(graph, "chain.look_candidate", split), {"pattern": cells})
    if split.house is None:
        words = about(graph, "chain.look_cell", nodes[0], digits=digits_of(graph, nodes))
        return Frame(words, {"pattern": cells})
    house = split.house.name
    words = about(graph, "chain.look_house", nodes[0], house=house, cells=cells_of(graph, nodes))
    return Frame(words, {"house": split.house.cells, "pattern": cells})


def _cases(graph: Graph, branches: list[Branch]) -> list[Frame]:
    frames = []
    for number, branch in enumerate(branches, 1):
        fact = statement(graph, next(iter(branch)))
        words = Message("chain.case", number=number, total=len(branches), fact=fact)
        frames += _walk(graph, branch, words)
    return frames


def _walk(graph: Graph, branch: Branch, opening: Message) -> list[Frame]:
    """Return a frame for each fact, which draws the branch as far as that fact."""
    frames = []
    states: dict[Candidate, CandidateRole] = {}
    links: dict[LinkRole, list[tuple[Candidate, Candidate]]] = {"strong": [], "weak": []}
    for fact, reason in branch.items():
        candidate = graph.candidates[fact >> 1]
        words, premises, houses = (
            (opening, [], []) if reason is None else sentences.link(graph, fact >> 1, reason)
        )
        states[candidate] = "on" if fact & 1 else "off"
        sources = [graph.candidates[premise] for premise in premises]
        links["strong" if fact & 1 else "weak"] += [(source, candidate) for source in sources]
        drawn: dict[CandidateRole, list[Candidate]] = {}
        for reached, state in states.items():
            drawn.setdefault(state, []).append(reached)
        frames.append(
            Frame(
                words,
                {
                    "house": [cell for house in houses for cell in house.cells],
                    "pattern": sorted({cell for cell, _ in [*sources, candidate]}),
                },
                drawn,
                {role: tuple(pairs) for role, pairs in links.items()},
            )
        )
    return frames


def _all_cases(frames: Sequence[Frame]) -> Frame:
    """Return one frame with every case's links. The cases disagree, so it uses one colour."""
    links: dict[LinkRole, dict[tuple[Candidate, Candidate], None]] = {"strong": {}, "weak": {}}
    for frame in frames:
        for role, pairs in frame.links.items():
            links[role].update(dict.fromkeys(pairs))
    ends = {end for pairs in links.values() for pair in pairs for end in pair}
    drawn = {role: tuple(pairs) for role, pairs in links.items()}
    return replace(frames[-1], candidates={"other": sorted(ends)}, links=drawn)


def _both_ways(backward: Frame) -> Frame:
    """Return a frame of the closed cycle, with a colour for what is true in each direction."""
    first, second = backward.candidates["off"], backward.candidates["on"]
    links = {**backward.links, "weak": (*backward.links["weak"], (second[-1], first[0]))}
    return replace(backward, candidates={"on": first, "other": second}, links=links)


def _conclude(graph: Graph, drawing: Frame, words: Message, facts: list[int]) -> Frame:
    """Return the drawing with the facts marked on it. They must be all true or all false."""
    targets = [graph.candidates[fact >> 1] for fact in facts]
    drawn = {
        role: [candidate for candidate in candidates if candidate not in targets]
        for role, candidates in drawing.candidates.items()
    }
    drawn["place" if facts[0] & 1 else "remove"] = targets
    return Frame(words, {"target": [cell for cell, _ in targets]}, drawn, drawing.links)
