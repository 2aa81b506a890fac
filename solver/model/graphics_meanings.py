"""What drawn marks could stand for, and the puzzle once the user has said so.

Nothing here applies a meaning by itself. Also runs under MicroPython.
"""

from solver.model.graphics import CELL, STROKES, colour_name, with_graphics
from solver.model.graphics_items import loose_items
from solver.model.graphics_lines import with_lines_joined
from solver.rules import conventions
from solver.rules.clue import Clue
from solver.rules.constraints import Distinct
from solver.rules.digits import SYMBOLS
from solver.rules.impossible import is_impossible
from solver.rules.registry import kind_names, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.graphics_items import Item
    from solver.model.puzzle import Puzzle
    from solver.rules.geometry import Geometry

    Choice = tuple[str, int | None]  # a kind, DECORATION or UNDECIDED; a value for unmarked clues

UNDECIDED, DECORATION = "", "decoration"
_SIGNS = ("<", ">", "^", "\u2227", "\u2228")
# The shapes of the kinds that an item may stand for, by its place.
_SHAPES = {"cells": ("marks", "group"), "cage": ("marks", "group"), "diagonal": ("switch",)}


class Group:
    """Items of one look, which are given one meaning."""

    is_alone = True  # no other group stands in the same sort of place

    def __init__(self, items: "list[Item]", puzzle: "Puzzle") -> None:
        self.items, self.first = items, items[0]
        self._grid, self._solution = puzzle.rules, puzzle.details.solution
        self.is_decoration = self.first.graphic.is_decoration
        self.label = _label(self.first)

    def kinds(self) -> "list[str]":
        """List the kinds that at least one of its items can stand for."""
        shapes = _SHAPES.get(self.first.place, (self.first.place,))
        names = [name for name in sorted(kind_names()) if kind_of(name).SHAPE.name in shapes]
        return [
            name
            for name in names
            if any(self._clues(cluster, name, None) for cluster in self._clusters(name))
        ]

    def suggestion(self, kinds: "list[str]", words: str) -> str:
        """Suggest the conventional one of these kinds, unless the setter's words name another."""
        usual = [kind for kind in conventions.BY_LOOK.get(self._look(), ()) if kind in kinds]
        named = [kind for kind in kinds if conventions.is_mentioned(kind, words)]
        likely = [kind for kind in usual if kind in named]
        # A name in the words can only be tied to these marks if no others could bear it.
        is_free = not any(clue.kind in named for clue in self._grid.drawn)
        if not likely and len(named) == 1 and is_free and self.is_alone:
            likely = [] if usual and self.first.rings else named
        return next((kind for kind in likely + usual if self._can_be(kind)), UNDECIDED)

    def _can_be(self, kind: str) -> bool:
        """Tell whether the kind fits the stored solution or, without one, is possible at all."""
        clues = self.read((kind, None))[0]
        if self._solution:
            return not self._grid.only(clues).broken(self._solution)
        return not any(is_impossible(clue, self._grid) for clue in clues)

    def _look(self) -> str:
        item, graphic = self.first, self.first.graphic
        if item.rings:
            ring = item.start
            if len(item.rings) > 1 and ring.graphic.form != "circle":
                return "diamonds"
            if len(item.rings) > 1:
                return "rings" if ring.is_hollow else "bulbs"
            return "ring" if ring.is_hollow or graphic.form == "arrow" else "bulb"
        if item.place == "line":
            return colour_name(graphic.colour) + " " + graphic.form
        if item.place not in ("edge", "cells"):
            return item.place
        if self.label:
            return ("sign" if self.label in _SIGNS else self.label.upper()) + " " + item.place
        if graphic.width >= CELL:
            return "shading"
        fill = "white" if item.is_hollow else colour_name(graphic.fill)
        return f"{fill} {graphic.form} {item.place}"

    def read(self, choice: "Choice") -> "tuple[list[Clue], list[Item]]":
        """Return the clues that the group makes as a kind, and the items that don't fit it."""
        clues: list[Clue] = []
        misfits: list[Item] = []
        for cluster in self._clusters(choice[0]):
            made = self._clues(cluster, choice[0], choice[1])
            clues += made
            misfits += [] if made else cluster
        return clues, misfits

    def _clusters(self, kind: str) -> "list[list[Item]]":
        """Split the items into one list for each clue.

        Marks on single cells make a clue together: all of them, or else those that touch.
        """
        items, grid = self.items, self._grid
        is_group = kind_of(kind).SHAPE.name == "group" and self.first.place == "cells"
        if not is_group or any(len(item.cells) > 1 for item in items):
            return [[item] for item in items]
        if kind in conventions.POOLED or len(items) <= grid.size:
            return [items]
        left: dict[int, list[Item]] = {}
        for item in items:
            left.setdefault(item.cells[0], []).append(item)
        clusters = []
        while left:
            cluster = left.pop(min(left))
            for item in cluster:
                for cell in grid.neighbours(item.cells[0]):
                    cluster.extend(left.pop(cell, []))
            clusters.append(cluster)
        return clusters

    def _clues(self, cluster: "list[Item]", kind: str, value: "int | None") -> "list[Clue]":
        """Make the clues for some items, or [] unless the kind accounts for all that they show."""
        item, shape, grid = cluster[0], kind_of(kind).SHAPE, self._grid
        digits: list[int] = []
        if shape.digits:
            digits = [SYMBOLS.find(it) for it in item.text if it not in " ,\n"]
        elif _is_number(item.text):
            value = int(item.text)
        elif any(symbol.isdigit() for it in cluster for symbol in it.text):
            return []
        if shape.digits and grid.size > 9 and len(digits) > 1:  # "12" may be one digit or two
            return []
        if shape.name == "line":
            head = len(item.start.cells) if shape.head and item.rings else 1
            runs = _runs(item, kind)
            clues = [Clue(kind, it, value, digits, head if head > 1 else None) for it in runs]
        elif _is_placed_for(cluster, kind):
            cells = item.cells if len(cluster) == 1 else sorted({it.cells[0] for it in cluster})
            clues = [Clue(kind, () if shape.name == "switch" else cells, value, digits)]
        else:
            return []
        return clues if all(_is_possible(clue, grid) for clue in clues) else []


def _is_number(text: str) -> bool:
    return 0 < len(text) < 7 and all("0" <= symbol <= "9" for symbol in text)


def _is_placed_for(cluster: "list[Item]", kind: str) -> bool:
    item, shape = cluster[0], kind_of(kind).SHAPE
    if shape.name == "switch":
        return kind == conventions.DIAGONALS[item.cells[0] != 0]
    if shape.name == "edge":
        return item.is_pointed or not shape.ordered
    if shape.name != "group":
        return True
    if item.place == "cage":  # Its cells have no order, which matters only where there is no total.
        return kind not in conventions.POOLED and (bool(shape.value) or not shape.ordered)
    is_several = len(cluster) > 1 or len(item.cells) > 1
    return is_several and not (shape.value or shape.ordered or any(it.text for it in cluster))


def _runs(item: "Item", kind: str) -> "list[list[int]]":
    """Return the cells of each clue that a line makes."""
    cells, rings = item.cells, item.rings
    if kind_of(kind).SHAPE.head:
        head = item.start.cells if item.ends == 1 else []
        shaft = [cell for cell in cells if cell not in head]
        return [head + shaft] if head and shaft == cells[-len(shaft) :] else []
    if _uses_rings(kind) and any(len(ring.cells) > 1 for ring in rings.values()):
        return []
    if kind in conventions.FROM_BULB:
        if len(rings) != 1 or cells[0] == cells[-1]:
            return []
        bulb = cells.index(item.start.cells[0])
        return [run for run in (cells[bulb:], cells[: bulb + 1][::-1]) if len(run) > 1]
    if kind in conventions.STEPWISE:
        return [cells]
    if item.is_branched:
        return []
    if kind in conventions.BETWEEN_RINGS:
        stops = [at for at, cell in enumerate(cells) if cell in rings and item.ends == 2]
        return [cells[start : end + 1] for start, end in zip(stops, stops[1:])]
    if kind in conventions.UNORDERED:
        return [[cell for at, cell in enumerate(cells) if cell not in cells[:at]]]
    return [] if cells[0] == cells[-1] else [cells]


def _uses_rings(kind: str) -> bool:
    return kind in conventions.FROM_BULB + conventions.BETWEEN_RINGS or kind_of(kind).SHAPE.head


def _is_possible(clue: Clue, grid: "Geometry") -> bool:
    kind = kind_of(clue.kind)
    if kind.SHAPE.fault(clue, grid):
        return False
    constraints = kind.constraints(clue, grid) if len(clue.cells) > grid.size else []
    return not any(isinstance(it, Distinct) and len(it.cells) > grid.size for it in constraints)


def _label(item: "Item") -> str:
    """Return a text that is part of the look, such as X. One with digits is a value instead."""
    if any(symbol.isdigit() for symbol in item.text):
        return ""
    return _SIGNS[0] if item.text in _SIGNS else item.text


def _look_of(item: "Item") -> "tuple[object, ...]":
    graphic = item.graphic
    look: tuple[object, ...] = (graphic.form, graphic.colour, graphic.fill, graphic.is_decoration)
    look += (item.place, _label(item), item.ends == 2, min(graphic.width, graphic.height) // 10)
    if graphic.form in STROKES:
        ring = item.start if item.rings else None
        is_falling = item.place == "diagonal" and item.cells[0] == 0
        return look + (graphic.width, is_falling, ring and (ring.graphic.form, ring.is_hollow))
    is_diamond = graphic.form == "rectangle" and graphic.angle % 90 != 0
    return look + (is_diamond, item.place == "outside" and _is_diagonal(item.cells))


def _is_diagonal(cells: "list[int]") -> bool:
    """Tell whether an outside clue's cells run along a diagonal, not a row or a column."""
    return len(cells) < 4 or abs(cells[1] - cells[0]) not in (1, len(cells))


def groups_of(puzzle: "Puzzle") -> "list[Group]":
    """Group the puzzle's marks by look, in the order they are drawn, with decorations last."""
    looks: dict[object, list[Item]] = {}
    numbered = list(enumerate(puzzle.details.graphics))
    for is_decoration in (False, True):  # A decoration never combines with an undecided mark.
        graphics = [pair for pair in numbered if pair[1].is_decoration == is_decoration]
        for item in with_lines_joined(loose_items(graphics, puzzle.rules)):
            looks.setdefault(_look_of(item), []).append(item)
    groups = [Group(items, puzzle) for items in looks.values()]
    places = [group.first.place for group in groups]
    for group in groups:
        group.is_alone = places.count(group.first.place) == 1
    return sorted(groups, key=lambda group: (group.is_decoration, group.first.parts[0]))


def parts_of(items: "list[Item]") -> "set[int]":
    """Return the indexes of the items' graphics, including their rings'."""
    rings = [ring for item in items for ring in item.rings.values()]
    return {index for item in items + rings for index in item.parts}


def interpreted(puzzle: "Puzzle", groups: "list[Group]", choices: "list[Choice]") -> "Puzzle":
    """Return the puzzle with clues in place of the marks that were given a kind.

    An item that doesn't fit its kind stays a mark. So does a ring that the kind has no use for, or
    that an undecided line still needs.
    """
    clues, seen = list(puzzle.clues), set(puzzle.clues)
    used: set[int] = set()
    undecided: set[int] = set()
    decorative: set[int] = set()
    for group, choice in zip(groups, choices):
        kind = choice[0]
        if kind in (UNDECIDED, DECORATION):
            (decorative if kind else undecided).update(parts_of(group.items))
            continue
        made, misfits = group.read(choice)
        for clue in made:
            clues += [] if clue in seen else [clue]
            seen.add(clue)
        undecided.update(parts_of(misfits))
        fitting = [item for item in group.items if item not in misfits]
        own = {index for item in fitting for index in item.parts}
        used.update(parts_of(fitting) if _uses_rings(kind) else own)
    graphics = [
        graphic.as_decoration(index in decorative and index not in undecided)
        for index, graphic in enumerate(puzzle.details.graphics)
        if index in undecided or index not in used
    ]
    details = with_graphics(puzzle.details, graphics, puzzle.details.solution)
    return puzzle.but(rules=puzzle.rules.with_clues(clues), details=details)
