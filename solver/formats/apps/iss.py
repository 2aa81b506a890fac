"""Interactive Sudoku Solver's text: one `.Name~argument~cell…` for each constraint."""

import re
from collections.abc import Iterator
from itertools import chain, combinations

from solver.formats.apps import variants
from solver.formats.apps.digits import damaged, read_digit
from solver.formats.apps.packed import LARGEST_UNPACKED, check_length
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.geometry import Geometry, box_shape, usual_regions
from solver.rules.ruleset import CLASSIC
from solver.rules.validate import checked_size

APP = "Interactive Sudoku Solver"

_FLAGS = {
    "AntiKnight": ["anti_knight"],
    "AntiKing": ["anti_king"],
    "AntiConsecutive": ["non_consecutive"],
    "StrictKropki": ["non_consecutive", "non_ratio"],
    "StrictXV": ["non_xv"],
    "GlobalEntropy": ["global_entropy"],
    "Windoku": ["windoku"],
    "DisjointSets": ["disjoint"],
}
_CELLS = {"Thermo": "thermo", "Arrow": "arrow", "DoubleArrow": "double_arrow", "Renban": "renban"}
_CELLS |= {"Between": "between", "Palindrome": "palindrome", "Zipper": "zipper"}
_CELLS |= {"Entropic": "entropic", "RegionSumLine": "region_sum", "AllDifferent": "different"}
_CELLS |= {"CountingCircles": "counting_circles"}
_VALUE_AND_CELLS = {"Cage": "cage", "Sum": "sum", "Whisper": "whisper", "Modular": "modular"}
_VALUE_AND_CELLS |= {"Lockout": "lockout", "SumLine": "sum_line"}
# These hold between every two of their cells that are neighbours.
_EDGES = {"WhiteDot": "white_dot", "BlackDot": "black_dot", "X": "x", "V": "v"}
_EDGES |= {"GreaterThan": "greater"}
_BOTH_ENDS = {"XSum": "x_sum", "Skyscraper": "skyscraper", "NumberedRoom": "numbered_room"}
# The first argument chooses the kind.
_CHOICES = {
    "Diagonal": {"1": "diagonal_up", "-1": "diagonal_down"},
    "Indexing": {"R": "row_index", "C": "column_index"},
}
_GIVENS = ("", "Given")
_OTHERS = {"Sandwich", "LittleKiller", "PillArrow", "Quad", "ContainAtLeast", "SameValues"}
# These shape the grid, group constraints, steer the search or say what always holds.
_NO_CLUE = {
    "Shape",
    "Jigsaw",
    "NoBoxes",
    "RegionSize",
    "RegionSameValues",
    "And",
    "End",
    "Priority",
}
_KNOWN = {*_FLAGS, *_CELLS, *_VALUE_AND_CELLS, *_EDGES, *_BOTH_ENDS, *_CHOICES, *_GIVENS}
_KNOWN |= _OTHERS | _NO_CLUE

#: How the text begins. A line of a large puzzle has dots and letters too, but no "~".
START = rf"(?=(?:\.[A-Z][A-Za-z]*+\s*+){{0,20}}?\.(?:[A-Za-z]*+\s*+~|(?:{'|'.join(_FLAGS)})\b))"
_COMMENT = re.compile(r"^[ \t]*+(#|//).*", re.MULTILINE)
# Rows and columns past 9 are letters.
_CELL = re.compile("R([1-9a-g])C([1-9a-g])", re.IGNORECASE | re.ASCII)
_BASE = 17
_GERMAN_WHISPER = "5"


def is_iss(head: str) -> bool:
    """Whether the text opens with constraints."""
    return bool(re.match(START, _COMMENT.sub("", head).lstrip()))


def find_puzzles(text: str) -> list[tuple[int, str]]:
    """All lines are one puzzle, unless two of them state a shape or differ in a given."""
    lines = [it for it in enumerate(_COMMENT.sub("", text).split("\n"), 1) if it[1].strip()]
    stated: dict[str, tuple[int, str]] = {}
    for number, line in lines:
        for shape, cell, digit in re.findall(r"(\.Shape~)|~(R\wC\w)_(\d+)\b", line):
            earlier, value = stated.setdefault(shape or cell, (number, digit))
            if earlier != number and (shape or value != digit):
                return lines
    return [(lines[0][0], "".join(line for _, line in lines))]


def read_iss(text: str) -> Position:
    """The puzzle in a text. White space means nothing."""
    check_length(len(text), LARGEST_UNPACKED)
    head, *parts = "".join(text.split()).split(".")
    if head:
        raise damaged(APP)
    items = [(name, args) for name, *args in (part.split("~") for part in parts if part)]
    variants.refuse_rules(name for name, _ in items if name not in _KNOWN)
    size = _read_size(items)
    regions, extras = _read_regions(items, size)
    grid, givens = Geometry(size, regions), [0] * (size * size)
    marks = _read_givens(
        [it for name, args in items if name in _GIVENS for it in args], givens, size
    )
    stated = (it for it in items if it[0] not in _NO_CLUE and it[0] not in _GIVENS)
    clues: Iterator[Clue] = (it for name, args in stated for it in _read_clues(name, args, grid))
    if any(name == "AntiConsecutive" for name, _ in items):
        clues = _with_dots_apart(clues)
    rules = variants.build_rules(size, regions, chain(extras, clues, marks))
    return Position(Puzzle(givens, rules))


def _read_size(items: list[tuple[str, list[str]]]) -> int:
    """Only a square grid with the digits from 1 to its size is a Sudoku of ours."""
    shapes = {"~".join(args) for name, args in items if name == "Shape"} or {"9x9"}
    square = re.fullmatch(r"([0-9]{1,2})x\1(~(1-)?\1)?", min(shapes))
    if not square or len(shapes) > 1:
        variants.refuse_form("Shape~" + max(shapes))
    if any(name == "RegionSize" and args != [square[1]] for name, args in items):
        variants.refuse_form("RegionSize")
    return checked_size(int(square[1]))


def _read_regions(items: list[tuple[str, list[str]]], size: int) -> tuple[bytes, list[Clue]]:
    """A jigsaw's pieces come on top of the boxes, unless those are switched off."""
    layouts = {args[-1] if args else "" for name, args in items if name == "Jigsaw"}
    if len(layouts) > 1 or any(len(layout) != size * size for layout in layouts):
        variants.refuse_form("Jigsaw")
    layout = "".join(layouts)
    # In an unfinished layout, the cells that are left over share one label.
    pieces = {label for label in set(layout) if layout.count(label) == size}
    if len(set(layout) - pieces) > 1:
        variants.refuse_form("Jigsaw")
    regions, extras = variants.read_regions([it if it in pieces else None for it in layout], size)
    if box_shape(size)[0] == 1 or any(name == "NoBoxes" for name, _ in items):
        return regions, extras
    extras += [Clue("different", cells) for cells in Geometry(size, regions).boxes()]
    return usual_regions(size), extras


def _read_givens(args: list[str], givens: list[int], size: int) -> list[Clue]:
    """Fill in the givens, and return the clues of the cells that are allowed several digits."""
    clues, odd = [], frozenset(range(1, size + 1, 2))
    parities = {odd: "odd", frozenset(range(2, size + 1, 2)): "even"}
    for name, *values in (arg.split("_") for arg in args):
        cell, digits = _cell(name, size), [read_digit(value, APP, size) for value in values]
        if len(digits) == 1 and digits[0] and givens[cell] in (0, digits[0]):
            givens[cell] = digits[0]
        elif parity := parities.get(frozenset(digits)):
            clues.append(Clue(parity, [cell]))
        else:
            clues.append(Clue("candidates", [cell], digits=digits))
    return clues


def _read_clues(name: str, args: list[str], grid: Geometry) -> Iterator[Clue]:
    size = grid.size
    if name == "Whisper" and args and _CELL.fullmatch(args[0]):
        args = [_GERMAN_WHISPER, *args]
    first, *rest = args or [""]
    # Its thirds are always 1-3, 4-6 and 7-9, and a line that ends in LOOP has no start.
    if ("Entrop" in name and size != CLASSIC.size) or "LOOP" in args:
        variants.refuse_form(name)
    if name == "DisjointSets" and not grid.has_usual_boxes:
        if box_shape(size)[0] == 1:
            variants.refuse_form(name)
        yield from variants.as_extra_regions("disjoint", size)
    elif name in _FLAGS:
        yield from map(Clue, variants.refuse_form(name) if args else _FLAGS[name])
    elif name in _CELLS:
        yield Clue(_CELLS[name], _cells(args, size))
    elif name in _VALUE_AND_CELLS:
        value = _number(first, name)
        yield Clue(
            _VALUE_AND_CELLS[name], _cells(rest, size), value if value or name != "Cage" else None
        )
    elif name in _EDGES:
        pairs = combinations(dict.fromkeys(_cells(args, size)), 2)
        edges = [list(pair) for pair in pairs if pair[1] in grid.neighbours(pair[0])]
        yield from (Clue(_EDGES[name], edge) for edge in edges or [_cells(args, size)])
    elif name in _CHOICES:
        yield Clue(_CHOICES[name].get(first) or variants.refuse_form(name), _cells(rest, size))
    elif name in _BOTH_ENDS and len(rest) in (1, 2):
        line = _line(first, size)
        for value_text, cells in zip(rest, (line, line[::-1]), strict=False):
            if value_text:
                yield Clue(_BOTH_ENDS[name], cells, _number(value_text, name))
    else:
        yield _read_other(name, first, rest, size)


def _read_other(name: str, first: str, rest: list[str], size: int) -> Clue:
    if name == "Sandwich" and len(rest) == 1:
        return Clue("sandwich", _line(rest[0], size), _number(first, name))
    if name == "LittleKiller" and len(rest) == 1:
        # Each side of the grid has one direction.
        row, column = divmod(_cell(rest[0], size), size)
        down = 1 if row == 0 or (column == 0 and row < size - 1) else -1
        across = 1 if column == 0 or (row == size - 1 and column < size - 1) else -1
        cells = variants.ray(row, column, down, across, size)
        return Clue("little_killer", cells, _number(first, name))
    if name == "Quad":
        row, column = divmod(_cell(first, size), size)
        cells = [variants.cell_at(row + n // 2, column + n % 2, size) for n in range(4)]
        return Clue("quadruple", cells, digits=[_number(it, name) for it in rest])
    cells = _cells(rest, size)
    if name == "PillArrow":
        head = _number(first, name)
        return Clue("arrow", sorted(cells[:head]) + cells[head:], head=head)
    if name == "SameValues" and _number(first, name) == len(cells) > 1:
        return Clue("clone", cells[:-1] + cells[1:])
    if name == "ContainAtLeast" and [it - min(cells) for it in sorted(cells)] == [
        0,
        1,
        size,
        size + 1,
    ]:
        return Clue("quadruple", cells, digits=[_number(it, name) for it in first.split("_")])
    return variants.refuse_form(name)


def _with_dots_apart(clues: Iterator[Clue]) -> Iterator[Clue]:
    """Its non-consecutive rule also holds across a dot, where ours doesn't."""
    for clue in clues:
        yield clue
        if clue.kind in ("white_dot", "black_dot"):
            yield Clue("whisper", clue.cells, 2)


def _number(text: str, name: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else variants.refuse_form(f"{name}~{text}")


def _line(name: str, size: int) -> list[int]:
    if not (line := re.fullmatch("([RC])([0-9]{1,2})", name.upper())):
        raise damaged(APP)
    index = int(line[2]) - 1
    return variants.ray(*((index, 0, 0, 1) if line[1] == "R" else (0, index, 1, 0)), size)


def _cells(names: list[str], size: int) -> list[int]:
    return [_cell(name, size) for name in variants.within_limit(names)]


def _cell(name: str, size: int) -> int:
    if not (cell := _CELL.fullmatch(name)):
        raise damaged(APP)
    return variants.cell_at(int(cell[1], _BASE) - 1, int(cell[2], _BASE) - 1, size)
