"""The layout for the classic rules. Its puzzles come by the thousand, so it tabulates more."""

from itertools import combinations, compress

from solver.engine.bit_layout import BitLayout
from solver.rules.ruleset import Rules

WIDTH = 10
ALL_SLOTS = 0b111_111_111
_BITS_OF_81 = 81 * WIDTH  # the cell fields, or those of the boxes
#: The slots of a box's field that share a row or a column.
_IN_LINE = [(a, b) for a, b in combinations(range(9), 2) if a // 3 == b // 3 or a % 3 == b % 3]

# `read` tells a solved cell by the low eight bits of its field; for the digit 9 they are all 0.
# Four fields take five bytes, so it moves those bits into four bytes and deletes the fifth:
#
#     ..dddddddd ..cccccccc ..bbbbbbbb ..aaaaaaaa
#     11111111 dddddddd cccccccc bbbbbbbb aaaaaaaa
_READ_BYTES = 81 + 81 // 4
_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH = (
    sum(0xFF << 8 * byte for byte in range(place, _READ_BYTES, 5)) for place in range(5)
)
_DIGIT_OF_BYTE = bytes(byte.bit_length() or 9 for byte in range(256))


class ClassicLayout(BitLayout):
    """The classic empty grid, with the tables that `ClassicSearch` needs."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, bytes(rules.cell_count))
        self.node_cost = 1
        self.box_bits = (1 << _BITS_OF_81) - 1
        #: The open flags of the lowest 81 fields: the boxes', or the cells' once shifted down.
        self.low_flags = self.pair_flags = self.open_flags & self.box_bits
        #: Add this to subtract `lowest_bits`, which CPython does more slowly.
        self.minus_lowest = (1 << self.bits) - self.lowest_bits
        #: Add this where bit 0 is free, and each field that has a candidate carries into its flag.
        self.upper_slots = self.lowest_bits * (ALL_SLOTS - 1)
        #: By the position of a field's flag: its candidates' bits.
        self.field_bits = [0] * (self.bits + 1)
        self.field_bits[WIDTH::WIDTH] = [ALL_SLOTS << at for at in range(0, self.bits, WIDTH)]
        self.bit = [0] + [1 << index for index in range(_BITS_OF_81)]
        peers = self.peer_flags
        self.peer_flags = [0] * (_BITS_OF_81 + 1)
        #: By the position of a box field's flag, and then by its two candidates' bits: AND this in
        #: to strike the rivals that they share. It is 0 if they aren't in one line.
        self.pair_masks: list[list[int]] = [[]] * (_BITS_OF_81 + 1)
        for flag in range(WIDTH, _BITS_OF_81 + 1, WIDTH):
            self.peer_flags[flag] = peers[flag]
            self.pair_masks[flag] = self._compile_pairs(flag - self.slots)
        self._given_masks = [
            [self.place[start + digit] for digit in range(10)]
            for start in range(self.cells_start, self.bits, WIDTH)
        ]

    def load(self, givens: bytes) -> int:
        """Place these givens, and return the state. Givens that clash leave a field empty."""
        state, digits = self.empty_grid, givens.translate(None, b"\0")
        for masks, digit in zip(compress(self._given_masks, givens), digits):  # noqa: B905
            state &= masks[digit]
        return state

    def read(self, solved: int) -> bytes:
        """Read the digits from a solved state."""
        cells = solved >> self.cells_start
        packed = cells & _FIRST | cells >> 2 & _SECOND | cells >> 4 & _THIRD | cells >> 6 & _FOURTH
        return (packed | _FIFTH).to_bytes(_READ_BYTES, "little").translate(_DIGIT_OF_BYTE, b"\xff")

    def _compile_pairs(self, first: int) -> list[int]:
        masks, place = [0] * (ALL_SLOTS + 1), self.place
        for a, b in _IN_LINE:
            masks[1 << a | 1 << b] = place[first + a] | place[first + b] | self.open_flags
        return masks
