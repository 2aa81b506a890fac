"""Sizes and variants as people describe them, and their rules. Also runs under MicroPython."""

from solver.messages import Message, PuzzleError
from solver.rules.ruleset import CLASSIC, House, Rules, boxed_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Fault = tuple[Message, tuple[int, ...]]  # what is wrong, and the cells that it points at

#: A box's height and width, by the grid's size.
BOX_SHAPES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4), 25: (5, 5)}
SIZES = tuple(sorted(BOX_SHAPES))
#: "diagonal" starts at r1c1. "disjoint" makes a house of the cells at one place in their boxes.
FLAGS = ("diagonal", "antidiagonal", "disjoint", "antiknight", "antiking")

_MOVES = {"antiknight": ((1, -2), (1, 2), (2, -1), (2, 1)), "antiking": ((1, -1), (1, 1))}
_REMEMBERED = 16


class Variant:
    """A size, and whatever differs from the plain puzzle of that size. It may be half drawn.

    `regions` gives each cell's box from 0, and is empty for the usual boxes. `extras` are further
    groups of cells whose digits differ. Equal descriptions are equal whatever their order.
    """

    def __init__(
        self,
        size: int = 9,
        *,
        regions: "Iterable[int]" = (),
        flags: "Iterable[str]" = (),
        extras: "Iterable[Iterable[int]]" = (),
        cages: "Iterable[tuple[Iterable[int], int]]" = (),
    ) -> None:
        if size not in BOX_SHAPES:
            raise PuzzleError(Message("variant.size", size=size, sizes=SIZES))
        self.size = size
        self.regions = bytes(list(regions))
        if self.regions and self.regions == usual_regions(size):
            self.regions = b""
        self.flags = tuple(FLAGS[index] for index in sorted({FLAGS.index(flag) for flag in flags}))
        self.extras = tuple(sorted({tuple(sorted(set(cells))) for cells in extras}))
        self.cages = tuple(sorted({(tuple(sorted(set(cells))), total) for cells, total in cages}))
        self.key = (size, self.regions, self.flags, self.extras, self.cages)

    def but(self, **changes: "object") -> "Variant":
        """A copy with some of `regions`, `flags`, `extras` and `cages` replaced."""
        fields = {name: getattr(self, name) for name in ("regions", "flags", "extras", "cages")}
        fields.update(changes)
        return Variant(self.size, **fields)

    def boxes(self) -> "list[tuple[int, ...]]":
        """The cells of each box or jigsaw region."""
        cells: list[list[int]] = [[] for _ in range(self.size)]
        for cell, region in enumerate(self.regions or usual_regions(self.size)):
            cells[region].append(cell)
        return [tuple(box) for box in cells]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def usual_regions(size: int) -> bytes:
    """Each cell's rectangular box."""
    height, width = BOX_SHAPES[size]
    cells = range(size * size)
    return bytes([cell // size // height * height + cell % size // width for cell in cells])


def windows(size: int) -> "tuple[tuple[int, ...], ...]":
    """Windoku's extra regions. Only grids with square boxes have them."""
    height, width = BOX_SHAPES[size]
    starts = range(1, size - width, width + 1) if height == width else ()
    return tuple(
        tuple((top + n // width) * size + left + n % width for n in range(size))
        for top in starts
        for left in starts
    )


CLASSIC.variant = Variant()
_built: "dict[Variant, Rules]" = {}


def variant_of(rules: Rules) -> Variant:
    """The description of some rules. Those from `boxed_rules` are plain."""
    return rules.variant or Variant(rules.size)


def rules_for(variant: Variant) -> Rules:
    """The rules, which for the plain 9×9 are `CLASSIC` itself. See `faults` before solving."""
    if variant == CLASSIC.variant:
        return CLASSIC
    if variant not in _built:
        if len(_built) >= _REMEMBERED:
            _built.clear()
        _built[variant] = _build(variant)
    return _built[variant]


def _build(variant: Variant) -> Rules:
    size, numbers = variant.size, range(variant.size)
    plain = boxed_rules(*BOX_SHAPES[size]).houses
    groups = [House("box", n + 1, cells) for n, cells in enumerate(variant.boxes())]
    groups += [House("extra", n + 1, cells) for n, cells in enumerate(variant.extras)]
    if "diagonal" in variant.flags:
        groups.append(House("diagonal", 1, [n * (size + 1) for n in numbers]))
    if "antidiagonal" in variant.flags:
        groups.append(House("antidiagonal", 1, [(n + 1) * (size - 1) for n in numbers]))
    if "disjoint" in variant.flags:
        boxes = [house.cells for house in plain if house.kind == "box"]
        groups += [House("group", n + 1, [box[n] for box in boxes]) for n in numbers]
    houses = [house for house in plain if house.kind != "box"]
    houses += [group for group in groups if len(group.cells) == size]
    # A group that is too small to hold every digit only keeps its own apart.
    small = [(group.cells, 0) for group in groups if 0 < len(group.cells) < size]
    pairs = [
        (row * size + column, (row + down) * size + column + across)
        for flag in variant.flags
        for down, across in _MOVES.get(flag, ())
        for row in range(size - down)
        for column in range(max(-across, 0), min(size - across, size))
    ]
    rules = Rules(size, houses, pairs, list(variant.cages) + small)
    rules.variant = variant
    return rules


def faults(rules: Rules) -> "list[Fault]":
    """The regions and cages that no digits could satisfy, plainly so."""
    variant, size = variant_of(rules), rules.size
    found: list[Fault] = []
    for number, cells in enumerate(variant.boxes() if variant.regions else (), 1):
        if len(cells) != size:
            found.append(
                (Message("variant.region", number=number, count=len(cells), size=size), cells)
            )
    for cells, total in variant.cages + tuple((cells, 0) for cells in variant.extras):
        count, place = len(cells), rules.cell_name(cells[0])
        least = count * (count + 1) // 2
        most = least + count * (size - count)
        if count > size:
            found.append((Message("variant.too_large", cell=place, count=count, size=size), cells))
        elif total and not least <= total <= most:
            words = Message(
                "variant.total", cell=place, count=count, total=total, least=least, most=most
            )
            found.append((words, cells))
    return found or _tiling_faults(rules)


def _tiling_faults(rules: Rules) -> "list[Fault]":
    """Cages that exactly fill a house, or the grid, must add up to what it holds."""
    cages = [cage for cage in rules.cages if cage[1]]
    each = rules.size * (rules.size + 1) // 2
    areas = [(house.name, house.cells, each) for house in (rules.houses if cages else ())]
    areas.append((Message("variant.grid"), tuple(range(rules.cell_count)), each * rules.size))
    for name, cells, needed in areas:
        area = set(cells)
        inside = [cage for cage in cages if area.issuperset(cage[0])]
        total = sum(cage[1] for cage in inside)
        if total != needed and sorted(c for cage in inside for c in cage[0]) == sorted(cells):
            return [(Message("variant.tiling", area=name, total=total, needed=needed), cells)]
    return []


def checked(rules: Rules) -> Rules:
    """The rules, or `PuzzleError` with their first fault."""
    for message, _ in faults(rules):
        raise PuzzleError(message)
    return rules
