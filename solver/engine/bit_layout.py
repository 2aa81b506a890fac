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

from solver.engine.cover import Cover
from solver.engine.masks import Memo, Table, compile_masks
from solver.rules.ruleset import CLASSIC, Rules

_RUN = 3  # cells read from a solved state with one look-up
_LARGEST_SMALL = 9
_CLASSIC_BITS = 324 * 11


class BitLayout:
    """The masks and tables for what some givens leave open. See `layout_for` and `lay_out`."""

    def __init__(self, rules: Rules, givens: bytes) -> None:
        self.rules = rules
        self._cover = cover = Cover(rules, givens)
        self.slots = max([1, *map(len, cover.fields)])
        self.width = width = self.slots + 2
        bits = len(cover.fields) * width
        self.cells_start = bits - len(cover.cells) * width
        self.lowest_bits = ((1 << bits) - 1) // ((1 << width) - 1)
        self.open_flags = self.lowest_bits << self.slots
        self.guard_bits = self.open_flags << 1
        #: The open flags of the fields in which pairs are sought.
        self.pair_flags = self.open_flags
        if not rules.groups:  # Then a cell's two digits share no rival, or a filter strikes them.
            self.pair_flags &= (1 << self.cells_start) - 1
        #: Whether this is the classic empty grid, whose tables are compiled in advance.
        self.classic = rules == CLASSIC and not any(givens)
        #: Whether `lay_out` compiles a layout for each puzzle of this size.
        self.is_large = rules.size > _LARGEST_SMALL
        #: About how many classic nodes take as long as one here.
        self.node_cost = 1 if self.classic else 1 + 3 * bits // _CLASSIC_BITS

        masks = compile_masks(cover, width, lazily=self.is_large)
        self.empty_grid = masks.empty_grid
        #: By position: every copy of that candidate.
        self.copies: Table = masks.copies
        #: By position: AND this into a state to place that candidate.
        self.place: Table = masks.place
        #: By position: `place` without the candidate's own copies, to tick it off a to-do mask.
        self.tick_off: Table = masks.tick_off
        #: By position: that bit alone.
        self.bit: Table = Memo(lambda position: 1 << position - 1, bits)
        #: By cell with a field: the index of its lowest bit above `cells_start`, and its digits.
        self._starts = starts = {cell: n * width for n, cell in enumerate(cover.cells)}
        self._digits = cover.cells
        cells, copies, first = list(starts), masks.copies, self.cells_start + 1

        def cell_copies(cell: int) -> int:
            return reduce(
                or_, [copies[first + starts[cell] + n] for n in range(len(cover.cells[cell]))]
            )

        def peer_flags(position: int) -> int:
            peers = rules.peers[cells[position // width]]
            return sum(1 << starts[peer] for peer in peers if peer in starts) << width - 2

        #: By cell: every copy of all its candidates.
        self.cell_copies = Memo(cell_copies, bits)
        #: By the position of a cell's open flag above `cells_start`: the open flags of its peers.
        self.peer_flags: Table = Memo(peer_flags, bits)
        #: Classic rules only. By the positions of a box field's last two candidates: AND this in
        #: to strike the rivals they share. Absent when they share none outside the field.
        self.pair_masks: list[dict[int, int]] = []
        self._given_masks: list[list[int]] = []
        self._runs: dict[int, bytes] = {}
        if self.classic:
            self._tabulate()

    def load(self, givens: bytes) -> int:
        """The state with these givens placed, in a layout from `layout_for`.

        Givens that clash leave a field empty.
        """
        if self._given_masks:
            masks = map(getitem, compress(self._given_masks, givens), givens.replace(b"\0", b""))
        else:
            at = [self.cells_start + cell * self.width + d for cell, d in enumerate(givens) if d]
            masks = map(self.place.__getitem__, at)
        state: int = reduce(and_, masks, self.empty_grid)
        return state

    def narrow(self, state: int, notes: Iterable[int]) -> int:
        """The state without the candidates that blank cells' notes leave out. 0 keeps them all."""
        for cell, mask in enumerate(notes):
            if mask and cell in self._starts:
                state = self._strike(state, cell, ~mask)
        return state

    def read(self, solved: int) -> bytes:
        """The digits of a solved state."""
        cells, runs = solved >> self.cells_start, self._runs
        if runs:
            mask = self._run_mask
            return b"".join([runs[cells >> start & mask] for start in self._run_starts])
        digits, field = bytearray(self._cover.givens), (1 << self.slots) - 1
        for cell, start in self._starts.items():
            digits[cell] = self._digits[cell][(cells >> start & field).bit_length() - 1]
        return bytes(digits)

    def _strike(self, state: int, cell: int, mask: int) -> int:
        first = self.cells_start + self._starts[cell] + 1
        for position, digit in enumerate(self._digits[cell], first):
            if mask >> digit & 1:
                state &= ~self.copies[position]
        return state

    def _tabulate(self) -> None:
        """Classic puzzles come by the thousand: compile everything, into lists for speed."""
        width, bits = self.width, self.guard_bits.bit_length()
        box_bits, cell_bits = self._cover.box_fields * width, bits - self.cells_start
        self.bit = [0] + [1 << index for index in range(max(box_bits, cell_bits))]
        flags = self.peer_flags
        self.peer_flags = [flags[at] if at % width == width - 1 else 0 for at in range(cell_bits)]
        self.pair_flags &= (1 << box_bits) - 1
        self.pair_masks = self._compile_pairs(box_bits)
        # Reading the givens and writing the answer are a large share of an easy solve.
        self._given_masks = [
            [self.place[start + digit] for digit in range(self.slots + 1)]
            for start in range(self.cells_start, bits, width)
        ]
        self._runs = self._compile_runs()
        self._run_mask = (1 << _RUN * width) - 1
        self._run_starts = range(0, cell_bits, _RUN * width)

    def _compile_pairs(self, box_bits: int) -> list[dict[int, int]]:
        masks: list[dict[int, int]] = [{} for _ in range(box_bits + 1)]
        for start in range(1, box_bits, self.width):
            positions = range(start, start + self.slots)
            inside = reduce(or_, [self.copies[position] for position in positions], self.open_flags)
            for high in positions:
                for low in range(positions.start, high):
                    mask = self.place[high] | self.place[low] | self.open_flags
                    if mask | inside != self.empty_grid:
                        masks[high][low] = mask
        return masks

    def _compile_runs(self) -> dict[int, bytes]:
        """The digits for each run of closed cell fields."""
        runs = {0: b""}
        for _ in range(_RUN):
            runs |= {
                bits << self.width | 1 << digit - 1: bytes([digit]) + digits
                for bits, digits in runs.items()
                for digit in range(1, self.rules.size + 1)
            }
        return runs


def _empty_layout(rules: Rules) -> BitLayout:
    return BitLayout(rules, bytes(rules.cell_count))


_small_layouts = lru_cache(maxsize=8)(_empty_layout)
_large_layouts = lru_cache(maxsize=1)(_empty_layout)  # Each may grow to 100 MB.


def layout_for(rules: Rules) -> BitLayout:
    """Return the empty grid's layout, into which any puzzle with these rules can `load`."""
    return (_small_layouts if rules.size <= _LARGEST_SMALL else _large_layouts)(rules)


def lay_out(rules: Rules, givens: bytes) -> tuple[BitLayout, int]:
    """Build a layout and a state for one search. On a large grid, omit what givens settle."""
    if rules.size <= _LARGEST_SMALL:
        layout = _small_layouts(rules)
        return layout, layout.load(givens)
    layout = BitLayout(rules, givens)
    return layout, layout.empty_grid
