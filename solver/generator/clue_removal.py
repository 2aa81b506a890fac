"""Remove the givens and clues that a variant puzzle's level doesn't need."""

from collections.abc import Iterable, Sequence

from solver.generator.clue_placement import place_clues
from solver.generator.draft import PROOF_NODES, Draft
from solver.generator.full_grids import Work, search
from solver.generator.seeded_random import SeededRandom
from solver.generator.symmetry import Orbit
from solver.generator.variants import ClueVariant
from solver.hints.solving_path import apply_ladder
from solver.logic.board import Board
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.digits import mask_of
from solver.rules.ruleset import Rules


class ClueDraft(Draft):
    """A draft with clues. It is checked by logic alone: what logic solves is unique."""

    def __init__(
        self,
        grid: Rules,
        solution: bytes,
        orbits: list[Orbit],
        variants: Sequence[ClueVariant],
        rng: SeededRandom,
    ) -> None:
        clues = place_clues(variants, solution, grid, rng)
        super().__init__(grid.with_clues([*grid.clues, *clues]), solution, orbits)
        self._grid, self._variants = grid, variants
        optional = [kind for each in variants if not each.negative for kind in each.kinds]
        self._optional = rng.shuffled(clue for clue in clues if clue.kind in optional)

    def drop_unneeded(self, ceiling: int | None) -> Work[bool]:
        """Drop the unneeded givens, then the unneeded clues. Return False if too few clues stay."""
        if not self._has_enough(self._rules.clues):
            return False
        yield from self.add_givens_for_logic(ceiling, unique=False)
        for orbit in [orbit for orbit in self._orbits if self._givens[orbit[0]]]:
            for cell in orbit:
                self._givens[cell] = 0
            if not (yield from self._logic_fills(orbit, self._rules, ceiling)):
                self._show(orbit)
        for clue in self._removal_order():
            others = tuple(other for other in self._rules.clues if other != clue)
            rules = Rules(self._grid.size, self._grid.regions, others)
            if (yield from self._logic_fills(clue.cells, rules, ceiling)):
                if not self._has_enough(others):
                    return False
                self._rules = rules
        in_order = sorted(self._rules.clues, key=lambda clue: (clue.kind, clue.cells))
        self._rules = self._grid.with_clues(in_order)
        return True

    def needs_its_clues(self) -> Work[bool]:
        """Return whether the puzzle has several solutions without its clues, and one with them."""
        bare = yield from search(self._grid, self._givens, 2, PROOF_NODES)
        if len(bare.solutions) < 2:
            return False
        return (yield from search(self._rules, self._givens, 2, None)).unique

    def _removal_order(self) -> Iterable[Clue]:
        """Yield each optional clue, always from the kind that has most left, to keep a balance."""
        waiting = list(self._optional)
        while waiting:
            kinds = [clue.kind for clue in self._rules.clues]
            clue = max(waiting, key=lambda clue: kinds.count(clue.kind))
            waiting.remove(clue)
            yield clue

    def _has_enough(self, clues: Sequence[Clue]) -> bool:
        """Check that every kind appears, and that each variant has enough clues to matter."""
        kinds = [clue.kind for clue in clues]
        fewest = max(1, self._grid.size // 2 - len(self._variants) + 1)
        counts = [[kinds.count(kind) for kind in each.kinds] for each in self._variants]
        return all(all(each) and sum(each) >= fewest for each in counts)

    def _logic_fills(self, cells: Sequence[int], rules: Rules, ceiling: int | None) -> Work[bool]:
        """Return whether logic fills these cells, so that what was dropped there isn't needed."""
        board = Board(Position(Puzzle(bytes(self._givens), rules)), unique=False)
        wanted = mask_of(cells)
        for _ in apply_ladder(board, ceiling):
            if not board.empty & wanted:
                break
            yield None
        return not board.empty & wanted
