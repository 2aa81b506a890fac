"""Find a minimal set of givens and clues that contradict each other."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.diagnose.probe import Found, Probe, Work, changed, given_cells
from solver.rules.faults import faults, region_faults
from solver.rules.ruleset import Rules

# Cheap proofs go first: they leave a conflict that a person can follow.
_NODE_LIMITS = (30, 1000, None)
# Enough for every digit of a full 9×9. A large grid would spend all its time on more.
_MOST_TRIALS = 729


class Conflict(NamedTuple):
    """The cells' givens and the clues are proved to conflict. Unless `complete`, fewer might do.

    `clues` are indices into the puzzle's. With `in_rules`, even the empty grid has no solution.
    """

    cells: tuple[int, ...]
    complete: bool
    in_rules: bool = False
    clues: tuple[int, ...] = ()


def find_conflict(probe: Probe, givens: bytes) -> Work[Conflict]:
    """Find a small conflict. It is empty if the puzzle is solvable, or its regions are at fault."""
    rules = probe.rules
    if clash := _clash(rules_with(rules, ()), givens):
        return Conflict(clash, True)
    if region_faults(rules):
        return Conflict((), True, in_rules=True)

    conflict = _direct_conflict(probe, givens)
    if conflict is None:
        found = yield from probe.find(givens, 1)
        if not found.none:
            return Conflict((), found.finished)
        if (yield from probe.find(bytes(len(givens)), 1, nodes=1)).none:
            givens = bytes(len(givens))
        conflict = _ConflictSet(probe, givens, range(len(rules.clues)))

    clues = yield from conflict.drop_clues(conflict.clues, 1)
    yield from conflict.shrink_without_guessing()
    cells = given_cells(conflict.givens)
    for nodes in _NODE_LIMITS:
        clues = yield from conflict.drop_clues(clues, nodes)
        cells = yield from conflict.drop_givens(cells, nodes)
    kept = tuple(given_cells(conflict.givens))
    return Conflict(kept, not cells and not clues, not kept, tuple(conflict.clues))


def rules_with(rules: Rules, clues: Iterable[int]) -> Rules:
    """Return rules that enforce only the clues at these indices."""
    kept = [rules.clues[index] for index in clues]
    if len(kept) == len(rules.clues):
        return rules
    return rules.only(kept) if kept else rules.with_clues(())


def _clash(rules: Rules, givens: bytes) -> tuple[int, ...]:
    """Return the first two cells of one house that hold the same digit, or ()."""
    pairs = [
        (cell, other)
        for house in rules.houses
        for cell in house.cells
        for other in (house.cells if givens[cell] else ())
        if cell < other and givens[cell] == givens[other]
    ]
    return min(pairs, default=())


def _direct_conflict(probe: Probe, givens: bytes) -> "_ConflictSet | None":
    """Find a conflict that needs no search: faulty clues, or givens that break one constraint."""
    rules = probe.rules
    for _, area in faults(rules):
        near = [n for n, it in enumerate(rules.clues) if not it.cells or set(area) & set(it.cells)]
        return _ConflictSet(probe, bytes(len(givens)), near)
    if broken := rules.broken(givens):
        first = min(broken, key=lambda each: sum(givens[cell] > 0 for cell in each.cells))
        held = changed(bytes(len(givens)), [(cell, givens[cell]) for cell in first.cells])
        return _ConflictSet(probe, held, [rules.clues.index(first.clue)])
    return None


class _ConflictSet:
    """Givens and clues that are proved to conflict. Each `drop_` method keeps that true.

    Those methods return what they couldn't decide within `nodes`. What they find to be needed stays
    needed, since the rest can only shrink.
    """

    def __init__(self, probe: Probe, givens: bytes, clues: Iterable[int]) -> None:
        self._probe = probe
        self.givens = givens
        self.clues = list(clues)
        self._rules = rules_with(probe.rules, self.clues)

    def drop_clues(self, clues: list[int], nodes: int | None) -> Work[list[int]]:
        """Drop the clues that aren't needed: by halves, as each trial compiles its own rules."""
        if nodes and clues and not (yield from self._find(self._rules, self.givens, nodes)).none:
            return clues  # Fewer clues are unlikely to have a shorter proof.
        every = self._probe.rules.clues
        # In reading order a half is a part of the grid, so what remains lies close together.
        groups = [sorted(clues, key=lambda index: min(every[index].cells, default=-1))]
        undecided: list[int] = []
        while groups:
            group = groups.pop()
            if not group or self._probe.out_of_time:
                undecided += group
                continue
            fewer = sorted(set(self.clues) - set(group))
            rules = rules_with(self._probe.rules, fewer)
            found = yield from self._find(rules, self.givens, nodes)
            if found.none:
                self.clues, self._rules = fewer, rules
            elif half := len(group) // 2:
                groups += [group[half:], group[:half]]
            elif not found.finished:
                undecided += group
        return undecided

    def drop_givens(self, cells: list[int], nodes: int | None) -> Work[list[int]]:
        """Drop the givens that aren't needed, one by one."""
        undecided = []
        for cell in cells:
            fewer = changed(self.givens, [(cell, 0)])
            found = yield from self._find(self._rules, fewer, nodes)
            if found.none:
                self.givens = fewer
            elif not found.finished:
                undecided.append(cell)
        return undecided

    def shrink_without_guessing(self) -> Work[None]:
        """Shrink once per digit, dropping that digit last, and keep the smallest result."""
        givens = smallest = self.givens
        cells = given_cells(givens)
        if not cells or not (yield from self._find(self._rules, givens, 1)).none:
            return
        for digit in sorted(set(givens) - {0})[: _MOST_TRIALS // len(cells) or 1]:
            self.givens = givens
            order = [cell for _, cell in sorted((givens[cell] == digit, cell) for cell in cells)]
            yield from self.drop_givens(order, 1)
            if self.givens.count(0) > smallest.count(0):
                smallest = self.givens
        self.givens = smallest

    def _find(self, rules: Rules, givens: bytes, nodes: int | None) -> Work[Found]:
        """Search for one solution under these rules, within the time limit of the main probe."""
        probe = self._probe
        if faults(rules):  # A search can take very long to see that totals don't add up.
            yield from probe.pause()
            return Found([], True)
        search = Probe(rules, None).find(givens, 1, nodes)
        while not probe.out_of_time:
            try:
                next(search)
            except StopIteration as end:
                found: Found = end.value
                return found
            yield from probe.pause()
        return Found([], False)
