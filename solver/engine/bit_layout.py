"""Rules compiled into the bit masks that the fast search works with.

A *state* is one integer, cut into *fields*. Each field is a choice that must be made exactly once:
where a digit goes in a house, or which digit a cell takes. For the classic rules:

    high bits                                                            low bits
    | 81 cell fields | 81 row-digit fields | 81 column-digit | 81 box-digit |

    one field:    9      8 7 6 5 4 3 2 1 0
                | open | one bit for each candidate |

A candidate has a *copy* in its cell's field and in one field for each house of that cell. Its
*rivals* are the candidates that can't be true with it. A closed field keeps the bit of the
candidate chosen, so no field of a sound state is zero and a subtraction never borrows from the
field above. Once each field's lowest candidate is dropped, every bit 0 is free: it then serves as
the *guard* of the field below, and takes that field's borrow or carry.

Tables are indexed by *position*: the `bit_length()` of a bit, which is its index plus one.
"""

from collections.abc import Iterable
from functools import reduce
from operator import and_, or_

from solver.engine.cover import Cover
from solver.engine.masks import Memo, Table, compile_masks
from solver.rules.ruleset import Rules

LARGEST_SMALL = 9
_CLASSIC_BITS = 324 * 10


class BitLayout:
    """The masks and tables for what some givens leave open. `layouts.py` makes and keeps them."""

    def __init__(self, rules: Rules, givens: bytes) -> None:
        self.rules = rules
        self._cover = cover = Cover(rules, givens)
        self.slots = max([1, *map(len, cover.fields)])
        self.width = width = self.slots + 1
        self.bits = bits = len(cover.fields) * width
        self.cells_start = bits - len(cover.cells) * width
        self.lowest_bits = ((1 << bits) - 1) // ((1 << width) - 1)
        self.open_flags = self.lowest_bits << self.slots
        self.guard_bits = self.open_flags << 1
        #: The open flags of the fields in which pairs are sought.
        self.pair_flags = self.open_flags
        if not rules.groups:  # Then a cell's two digits share no rival, or a filter strikes them.
            self.pair_flags &= (1 << self.cells_start) - 1
        #: Whether `lay_out` compiles a layout for each puzzle of this size.
        self.is_large = rules.size > LARGEST_SMALL
        #: About how many classic nodes take as long as one here.
        self.node_cost = 1 + 3 * bits // _CLASSIC_BITS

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
            peers = rules.peers[cells[position // width - 1]]
            return sum(1 << starts[peer] for peer in peers if peer in starts) << width - 1

        #: By cell: every copy of all its candidates.
        self.cell_copies = Memo(cell_copies, bits)
        #: By the position of a cell's open flag above `cells_start`: the open flags of its peers.
        self.peer_flags: Table = Memo(peer_flags, bits)

    def load(self, givens: bytes) -> int:
        """Place these givens in an empty grid's layout, and return the state.

        Givens that clash leave a field empty.
        """
        at = [self.cells_start + cell * self.width + d for cell, d in enumerate(givens) if d]
        state: int = reduce(and_, map(self.place.__getitem__, at), self.empty_grid)
        return state

    def narrow(self, state: int, notes: Iterable[int]) -> int:
        """Strike the candidates that blank cells' notes leave out. A note of 0 keeps them all."""
        for cell, mask in enumerate(notes):
            if mask and cell in self._starts:
                state = self._strike(state, cell, ~mask)
        return state

    def read(self, solved: int) -> bytes:
        """Read the digits from a solved state."""
        cells = solved >> self.cells_start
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
