"""Rules compiled into the bit masks that the fast search works with.

A *state* is one integer, cut into *fields*. Each field is a choice that must be made exactly once:
where a digit goes in a house, or which digit a cell takes. For the classic rules:

    high bits                                                            low bits
    | 81 cell fields | 81 row-digit fields | 81 column-digit | 81 box-digit |

    one field:    10      9      8 7 6 5 4 3 2 1 0
                | guard | open | one bit for each candidate |

A candidate has a *copy* in its cell's field and in one field for each house of that cell. Its
*rivals* are the candidates that can't be true with it. A closed field keeps the bit of the
candidate chosen, so no field of a sound state is zero and a subtraction never borrows from the
field above. The guard bit is 0 in a state; it lends to a subtraction that negates the field.

Tables are indexed by *position*: the `bit_length()` of a bit, which is its index plus one.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import compress
from operator import and_, getitem, or_

from solver.rules import Rules

_LINES = ("row", "column")
_RUN = 3  # cells read from a solved state with one look-up


class Layout:
    """The masks and tables for one set of rules. Get one from `layout_for`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Pairs are sought in the houses that cut across lines. Those go lowest, because an
        # operation costs as much as its operands are long.
        boxes = [house.cells for house in rules.houses if house.kind not in _LINES]
        lines = [house.cells for house in rules.houses if house.kind in _LINES]
        size = rules.size
        digits = range(size)
        # A field lists its candidates, each numbered `cell * size + digit - 1`.
        fields = [[cell * size + d for cell in cells] for cells in boxes + lines for d in digits]
        house_fields = len(fields)
        fields += [[cell * size + d for d in digits] for cell in range(rules.cell_count)]

        self.slots = max(map(len, fields))
        self.width = self.slots + 2
        self.cells_start = house_fields * self.width
        self.lowest_bits = sum(1 << index * self.width for index in range(len(fields)))
        self.open_flags = self.lowest_bits << self.slots
        self.guard_bits = self.open_flags << 1
        self.box_flags = self.open_flags & ((1 << len(boxes) * size * self.width) - 1)

        self.empty_grid = self.open_flags  # The candidates are added as they are compiled.
        #: By position: every copy of that candidate.
        self.copies = [0] * (len(fields) * self.width + 1)
        #: By position: AND this into a state to place that candidate.
        self.place = self.copies.copy()
        #: By position: `place` without the candidate's own copies, to tick it off a to-do mask.
        self.tick_off = self.copies.copy()
        self._compile_candidates(fields)

        #: By the positions of a box field's last two candidates: AND this in to strike the rivals
        #: they share. Absent when they share none outside the field.
        self.pair_masks = self._compile_pairs(fields[: len(boxes) * size])
        #: By the position of a cell's open flag above `cells_start`: the open flags of its peers.
        self.peer_flags = {
            self._cell_flag(cell).bit_length(): sum(map(self._cell_flag, peers))
            for cell, peers in enumerate(rules.peers)
        }
        #: By position: that bit alone, as far up as the box fields or the cell fields reach.
        reach = max(self.box_flags.bit_length(), rules.cell_count * self.width)
        self.bit = [0] + [1 << index for index in range(reach)]

        # Reading the givens and writing the answer are a large share of an easy solve.
        starts = range(self.cells_start, len(fields) * self.width, self.width)
        self._given_masks = [self.place[start : start + size + 1] for start in starts]
        self._runs = self._compile_runs()
        self._run_mask = (1 << _RUN * self.width) - 1
        self._run_starts = range(0, rules.cell_count * self.width, _RUN * self.width)

    def load(self, givens: bytes) -> int:
        """The state with these givens placed. Givens that clash leave a field empty."""
        masks = map(getitem, compress(self._given_masks, givens), givens.replace(b"\0", b""))
        state: int = reduce(and_, masks, self.empty_grid)
        return state

    def narrow(self, state: int, notes: Iterable[int]) -> int:
        """The state without the candidates that the notes leave out. A cell with none keeps all."""
        for cell, mask in enumerate(notes):
            for digit in range(1, self.rules.size + 1):
                if mask and not mask >> digit & 1:
                    state &= ~self.copies[self.cells_start + cell * self.width + digit]
        return state

    def read(self, solved: int) -> bytes:
        """The digits of a solved state."""
        cells, runs, mask = solved >> self.cells_start, self._runs, self._run_mask
        return b"".join([runs[cells >> start & mask] for start in self._run_starts])

    def _cell_flag(self, cell: int) -> int:
        return 1 << cell * self.width + self.slots

    def _compile_candidates(self, fields: list[list[int]]) -> None:
        size = self.rules.size
        indexes: list[list[int]] = [[] for _ in range(self.rules.cell_count * size)]
        for number, field in enumerate(fields):
            for slot, candidate in enumerate(field):
                indexes[candidate].append(number * self.width + slot)
        copies = [sum(1 << index for index in own) for own in indexes]
        self.empty_grid = everything = reduce(or_, copies, self.open_flags)

        for cell, peers in enumerate(self.rules.peers):
            whole_cell = reduce(or_, copies[cell * size : (cell + 1) * size])
            for digit in range(size):
                candidate = cell * size + digit
                struck = reduce(or_, [copies[peer * size + digit] for peer in peers], whole_cell)
                for index in indexes[candidate]:
                    struck |= 1 << index - index % self.width + self.slots
                tick_off = everything ^ struck
                place = tick_off | copies[candidate]
                for index in indexes[candidate]:
                    self.copies[index + 1] = copies[candidate]
                    self.place[index + 1] = place
                    self.tick_off[index + 1] = tick_off

    def _compile_pairs(self, box_fields: list[list[int]]) -> list[dict[int, int]]:
        masks: list[dict[int, int]] = [{} for _ in range(len(box_fields) * self.width + 1)]
        for number, field in enumerate(box_fields):
            positions = range(number * self.width + 1, number * self.width + 1 + len(field))
            inside = reduce(or_, [self.copies[position] for position in positions], self.open_flags)
            for high in positions:
                for low in range(positions.start, high):
                    mask = self.place[high] | self.place[low] | self.open_flags
                    if mask | inside != self.empty_grid:
                        masks[high][low] = mask
        return masks

    def _compile_runs(self) -> dict[int, bytes]:
        """The digits for each run of closed cell fields. The grid's last run may be short."""
        runs = {0: b""}
        for _ in range(_RUN):
            runs |= {
                bits << self.width | 1 << digit - 1: bytes([digit]) + digits
                for bits, digits in runs.items()
                for digit in range(1, self.rules.size + 1)
            }
        return runs


@lru_cache(maxsize=8)
def layout_for(rules: Rules) -> Layout:
    """The layout of these rules, compiled on first use."""
    return Layout(rules)
