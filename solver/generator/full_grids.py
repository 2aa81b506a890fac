"""Build a variant's rules, and a random full grid that obeys them."""

from collections.abc import Generator
from typing import TypeVar

from solver.diagnose.probe import Found, Probe
from solver.generator.random_regions import jigsaw_regions, killer_cages
from solver.generator.seeded_random import SeededRandom
from solver.generator.variants import SWITCHES
from solver.rules.clue import Clue
from solver.rules.ruleset import Rules, rules_for
from solver.work import quietly

_Result = TypeVar("_Result")
Work = Generator[None, None, _Result]
"""Yields None every few milliseconds, and returns its result."""

_NODES_PER_CELL = 10


def search(rules: Rules, givens: bytes | bytearray, limit: int, nodes: int | None) -> Work[Found]:
    """Find up to `limit` solutions. Effort is counted in nodes, so all machines agree."""
    return quietly(Probe(rules, None).find(bytes(givens), limit, nodes))


def filled_grid(size: int, variant: str, rng: SeededRandom) -> Work[tuple[Rules, bytes] | None]:
    """Return the rules and a random solution, or None if this attempt finds none quickly."""
    regions = jigsaw_regions(size, rng) if variant == "jigsaw" else None
    rules = rules_for(size, regions, [Clue(kind) for kind in SWITCHES.get(variant, ())])
    yield None
    found = yield from search(
        rules, _random_givens(rules, rng), 1, _NODES_PER_CELL * rules.cell_count
    )
    if not found.solutions:
        return None
    labels = list(range(size + 1))
    if not rules.relations:  # Rules that only keep cells apart hold under any labels.
        labels[1:] = rng.shuffled(labels[1:])  # The search favours some digits.
    solution = bytes([labels[digit] for digit in found.solutions[0]])
    if variant == "killer":
        cages = sorted((sorted(cells), total) for cells, total in killer_cages(solution, size, rng))
        rules = rules.with_clues([Clue("cage", cells, total) for cells, total in cages])
    return rules, solution


def _random_givens(rules: Rules, rng: SeededRandom) -> bytearray:
    """Place a few random digits that don't clash, to vary the search."""
    digits = bytearray(rules.cell_count)
    for cell in rng.shuffled(range(rules.cell_count))[: rules.cell_count // 8 + 1]:
        taken = {digits[peer] for peer in rules.peers[cell]}
        digits[cell] = rng.pick([d for d in range(1, rules.size + 1) if d not in taken] or [0])
    return digits
