"""Interactive Sudoku Solver's text: one `.Name~argument~cell…` for each constraint."""

import re
from collections import Counter

from solver.formats.apps import decoding, variant_rules
from solver.formats.apps.decoding import read_digit, require
from solver.formats.apps.variant_rules import CELL_NAME, Draft, refuse_form, refuse_rules
from solver.model.position import Position
from solver.rules.geometry import box_shape, usual_regions
from solver.rules.ruleset import CLASSIC

APP = "Interactive Sudoku Solver"

_FLAGS = {"AntiKnight": ["anti_knight"], "AntiKing": ["anti_king"], "StrictXV": ["non_xv"]}
_FLAGS |= {"AntiConsecutive": ["non_consecutive"], "StrictKropki": ["non_consecutive", "non_ratio"]}
_FLAGS |= {"GlobalEntropy": ["global_entropy"], "Windoku": ["windoku"]}
_FLAGS |= {"DisjointSets": ["disjoint"]}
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
_CHOICES = {"Diagonal": {"1": "diagonal_up", "-1": "diagonal_down"}}
_CHOICES |= {"Indexing": {"R": "row_index", "C": "column_index"}}
_OTHERS = {"Sandwich", "LittleKiller", "PillArrow", "Quad", "ContainAtLeast", "SameValues"}
_CLUES = {*_FLAGS, *_CELLS, *_VALUE_AND_CELLS, *_EDGES, *_BOTH_ENDS, *_CHOICES, *_OTHERS}
_GIVENS = {"", "Given"}
_GRID = {"Shape", "Jigsaw", "NoBoxes", "RegionSize"}
# These group constraints, steer the search or say what always holds.
_IGNORED = {"And", "End", "Priority", "RegionSameValues"}
_KNOWN = _CLUES | _GIVENS | _GRID | _IGNORED

#: How the text begins. A line of a large puzzle has dots and letters too, but no "~".
START = rf"(?=(?:\.[A-Z][A-Za-z]*+\s*+){{0,20}}?\.(?:[A-Za-z]*+\s*+~|(?:{'|'.join(_FLAGS)})\b))"
_COMMENT = re.compile(r"^[ \t]*+(#|//).*", re.MULTILINE)
_GERMAN_WHISPER = "5"


def is_iss(head: str) -> bool:
    """Tell whether the text opens with constraints."""
    return bool(re.match(START, _COMMENT.sub("", head).lstrip()))


def find_puzzles(text: str) -> list[tuple[int, str]]:
    """Split lines into puzzles. They are one, unless two state a shape or differ in a given."""
    lines = [it for it in enumerate(_COMMENT.sub("", text).split("\n"), 1) if it[1].strip()]
    stated: dict[str, tuple[int, str]] = {}
    for number, line in lines:
        for shape, cell, digit in re.findall(r"(\.Shape~)|~(R\wC\w)_(\d+)\b", line):
            earlier, value = stated.setdefault(shape or cell, (number, digit))
            if earlier != number and (shape or value != digit):
                return lines
    return [(lines[0][0], "".join(line for _, line in lines))]


def read_iss(text: str) -> Position:
    """Read one puzzle, ignoring white space and the "+" that a link has for it."""
    decoding.check_limit(len(text))
    head, *parts = re.sub(r"[\s+]", "", text).rstrip("_").split(".")
    require(not head, APP)
    items = [(name, args) for name, *args in (part.split("~") for part in parts if part)]
    refuse_rules(name for name, _ in items if name not in _KNOWN)
    draft = _read_grid(items)
    for name, args in items:
        if name in _CLUES:
            _read_clue(name, args, draft)
    # Its non-consecutive rule also holds across a dot, where ours doesn't.
    if ("AntiConsecutive", []) in items:
        for dot in [clue for clue in draft.clues if clue.kind in ("white_dot", "black_dot")]:
            draft.add("whisper", dot.cells, 2)
    givens = [arg for name, args in items if name in _GIVENS for arg in args]
    return draft.position(_read_givens(givens, draft))


def _read_grid(items: list[tuple[str, list[str]]]) -> Draft:
    """Read the grid, which must be square with digits from 1 to its size."""
    shapes = {"~".join(args) for name, args in items if name == "Shape"} or {"9x9"}
    square = re.fullmatch(r"([0-9]{1,2})x\1(~(1-)?\1)?", min(shapes))
    if not square or len(shapes) > 1:
        refuse_form("Shape~" + max(shapes))
    if any(name == "RegionSize" and args != [square[1]] for name, args in items):
        refuse_form("RegionSize")
    draft, size = Draft(int(square[1]), APP), int(square[1])
    if layouts := {"".join(args[-1:]) for name, args in items if name == "Jigsaw"}:
        layout = layouts.pop()
        # In an unfinished layout, the cells that are left over share one label.
        unfinished = {label for label, count in Counter(layout).items() if count != size}
        if layouts or len(layout) != draft.cell_count or len(unfinished) > 1:
            refuse_form("Jigsaw")
        draft.set_regions([None if label in unfinished else label for label in layout])
    # A jigsaw's pieces come on top of the boxes, unless those are switched off.
    if box_shape(size)[0] > 1 and all(name != "NoBoxes" for name, _ in items):
        for piece in draft.boxes():
            draft.add("different", piece)
        draft.regions = usual_regions(size)
    return draft


def _read_givens(args: list[str], draft: Draft) -> list[int]:
    """Read the givens. A cell that is allowed several digits gets a clue instead."""
    size, givens = draft.size, [0] * draft.cell_count
    parities = {frozenset(range(1, size + 1, 2)): "odd", frozenset(range(2, size + 1, 2)): "even"}
    for name, *values in (arg.split("_") for arg in args):
        [cell], digits = draft.cells([name]), [read_digit(value, APP, size) for value in values]
        if len(digits) == 1 and digits[0] and givens[cell] in (0, digits[0]):
            givens[cell] = digits[0]
        elif parity := parities.get(frozenset(digits)):
            draft.add(parity, [cell])
        else:
            draft.add("candidates", [cell], digits=digits)
    return givens


def _read_clue(name: str, args: list[str], draft: Draft) -> None:
    if name == "Whisper" and args and CELL_NAME.fullmatch(args[0]):
        args = [_GERMAN_WHISPER, *args]
    first, *rest = args or [""]
    # Its thirds are always 1-3, 4-6 and 7-9, and a line that ends in LOOP has no start.
    if ("Entrop" in name and draft.size != CLASSIC.size) or "LOOP" in args:
        refuse_form(name)
    if name == "DisjointSets" and not draft.has_usual_boxes:
        size = draft.size if box_shape(draft.size)[0] > 1 else refuse_form(name)
        for group in variant_rules.as_extra_regions("disjoint", size):
            draft.add(group.kind, group.cells)
    elif name in _FLAGS:
        for kind in refuse_form(name) if args else _FLAGS[name]:
            draft.add(kind)
    elif name in _CELLS:
        draft.add(_CELLS[name], draft.cells(args))
    elif name in _VALUE_AND_CELLS:
        value = _number(first, name) or (None if name == "Cage" else 0)
        draft.add(_VALUE_AND_CELLS[name], draft.cells(rest), value)
    elif name in _EDGES:
        for edge in _edges(draft.cells(args), draft):
            draft.add(_EDGES[name], edge)
    elif name in _CHOICES:
        draft.add(_CHOICES[name].get(first) or refuse_form(name), draft.cells(rest))
    elif name in _BOTH_ENDS and len(rest) in (1, 2):
        for text, step in zip(rest, (1, -1), strict=False):
            if text:
                draft.add(_BOTH_ENDS[name], _line(first, draft)[::step], _number(text, name))
    else:
        _read_other(name, first, rest, draft)


def _read_other(name: str, first: str, rest: list[str], draft: Draft) -> None:
    if name == "Sandwich" and len(rest) == 1:
        draft.add("sandwich", _line(rest[0], draft), _number(first, name))
    elif name == "LittleKiller" and len(rest) == 1:
        # Each side of the grid has one direction.
        (row, column), last = draft.place(rest[0]), draft.size - 1
        down = 1 if row == 0 or (column == 0 and row < last) else -1
        across = 1 if column == 0 or (row == last and column < last) else -1
        draft.add("little_killer", draft.ray(row, column, down, across), _number(first, name))
    elif name == "Quad":
        row, column = draft.place(first)
        cells = [draft.cell(row + n // 2, column + n % 2) for n in range(4)]
        draft.add("quadruple", cells, digits=[_number(it, name) for it in rest])
    else:
        cells = draft.cells(rest)
        offsets = [cell - min(cells) for cell in sorted(cells)] if len(cells) == 4 else []
        if name == "PillArrow":
            head = _number(first, name)
            draft.add("arrow", sorted(cells[:head]) + cells[head:], head=head)
        elif name == "SameValues" and _number(first, name) == len(cells) > 1:
            draft.add("clone", cells[:-1] + cells[1:])
        elif name == "ContainAtLeast" and offsets == [0, 1, draft.size, draft.size + 1]:
            draft.add("quadruple", cells, digits=[_number(it, name) for it in first.split("_")])
        else:
            refuse_form(name)


def _edges(cells: list[int], draft: Draft) -> list[list[int]]:
    """List each pair of neighbours among the cells, in order; with none, the cells themselves."""
    order = {cell: index for index, cell in enumerate(dict.fromkeys(cells))}
    pairs = [[a, b] for a in order for b in draft.neighbours(a) if order.get(b, -1) > order[a]]
    return sorted(pairs, key=lambda pair: [order[cell] for cell in pair]) or [cells]


def _number(text: str, name: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else refuse_form(f"{name}~{text}")


def _line(name: str, draft: Draft) -> list[int]:
    """List the cells of a row such as "R3", or of a column such as "C3"."""
    if name.upper().startswith("R"):
        return draft.ray(*draft.place(name + "C1"), 0, 1)
    return draft.ray(*draft.place("R1" + name), 1, 0)
