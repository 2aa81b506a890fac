"""What the readers of other programs' rules share: regions, cells, numbers and refusals.

A reader passes on whatever it has not used and doesn't know to be decoration. To support a rule,
add it to the program's table; its key then no longer arrives here.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import NoReturn

from solver.messages import Message, PuzzleError
from solver.rules.clue import Clue
from solver.rules.faults import faults, refuse
from solver.rules.geometry import Geometry, box_shape, usual_regions
from solver.rules.registry import kind_of
from solver.rules.ruleset import CLASSIC, Rules, rules_for
from solver.rules.validate import LONGEST_CLUE, MOST_CLUES, quote

OFF = {"", "0", "false", "no", "off", "null", "none", "nil"}
#: Names of variants, in lower case and without spaces.
VARIANT_NAME = re.compile(
    r"killer|cages?$|diagonal|^(sudokux|xsudoku|x)$|jigsaw|irregular|windoku|hyper(sudoku)?$"
    r"|extraregion|disjoint|antiknight|antiking|thermo|arrows?$|kropki|sandwich|consecutive"
    r"|whisper|renban|palindrome|oddeven|evenodd|greaterthan|inequalit|杀手|对角线|锯齿"
)

_MOST_NAMED = 8
# Our name for a rule that other formats do carry, and a pattern for the programs' names.
_CARRIED_ELSEWHERE = {
    "diagonal": r"diagonal.*|sudokux",
    "killer": r"killer.*|cages?",
    "jigsaw": r"jigsaw.*",
    "extra_regions": r"extraregions?|windoku",
    "disjoint": r"disjoint.*",
    "antiknight": r"anti-?knight",
    "antiking": r"anti-?king",
}


def keys_in_force(data: Mapping[str, object], known: Collection[str]) -> list[str]:
    """The other keys that are switched on. We can't tell that they aren't rules."""
    return [key for key, value in data.items() if value and key not in known]


def is_on(value: object) -> bool:
    """Whether a rule's switch is on, however it is spelt."""
    return bool(value) and str(value).lower() not in OFF


def check_size(size: int, app: str) -> None:
    """Refuse a grid of another size, from a program of which we read only 9×9 puzzles."""
    if size != CLASSIC.size:
        raise PuzzleError(Message("apps.size", size=size, app=app))


def cell_at(row: int, column: int, size: int) -> int:
    """A cell of a clue or a region, by its row and column from 0."""
    if not (0 <= row < size and 0 <= column < size):
        cell = quote(f"r{row + 1}c{column + 1}")
        raise PuzzleError(Message("apps.outside", cell=cell, size=size))
    return row * size + column


def within_limit(names: list[str]) -> list[str]:
    """The names of a clue's cells, unless there are too many to go through."""
    if len(names) > LONGEST_CLUE:
        raise PuzzleError(Message("clue.too_long", field="cells", limit=LONGEST_CLUE))
    return names


def ray(row: int, column: int, down: int, across: int, size: int) -> list[int]:
    """The cells from this one to the edge of the grid."""
    grid, start = Geometry(size, b""), cell_at(row, column, size)
    cells = [grid.moved(start, down * step, across * step) for step in range(size)]
    return [cell for cell in cells if cell is not None]


def read_number(clue: object) -> int | None:
    """A clue's number, if it has one. Any other clue, such as "<10", is a rule of its own."""
    text = "" if clue is None else str(clue).strip()
    if not re.fullmatch("[0-9]{0,9}", text):
        raise PuzzleError(Message("apps.clue", clue=quote(text)))
    return int(text) if text else None


def read_regions(labels: Sequence[object], size: int) -> tuple[bytes, list[Clue]]:
    """The regions, from each cell's label. If some cells have None, the rest are extra regions."""
    groups: dict[str, list[int]] = {}
    for cell, label in enumerate(labels):
        if label is not None:
            groups.setdefault(str(label), []).append(cell)
    if len(groups) > size:
        raise PuzzleError(Message("apps.regions", count=len(groups), size=size))
    if None in labels or not labels:
        if any(len(cells) != size for cells in groups.values()):
            raise PuzzleError(Message("apps.no_region"))
        return b"", [Clue("different", cells) for cells in groups.values()]
    boxes = Geometry(size, usual_regions(size)).boxes()
    if box_shape(size)[0] > 1 and boxes == list(map(tuple, groups.values())):
        return usual_regions(size), []
    names = sorted(groups, key=lambda name: (len(name), name))
    return bytes(names.index(str(label)) for label in labels), []


def as_extra_regions(kind: str, size: int) -> list[Clue]:
    """The groups that windoku or disjoint groups make under the usual boxes, as clues."""
    grid, clue = Geometry(size, usual_regions(size)), Clue(kind)
    groups = [] if kind_of(kind).SHAPE.fault(clue, grid) else kind_of(kind).constraints(clue, grid)
    return [Clue("different", sorted(group.cells)) for group in groups]


def build_rules(size: int, regions: bytes, clues: Iterable[Clue]) -> Rules:
    """The rules, unless they are plainly impossible. A full set of windows is windoku."""
    found = list(islice(clues, MOST_CLUES + 1))
    extras = {Clue(it.kind, sorted(it.cells)): it for it in found if it.kind == "different"}
    windows = as_extra_regions("windoku", size) if extras else []
    if windows and all(window in extras for window in windows):
        folded = {extras[window] for window in windows}
        found = [Clue("windoku"), *(clue for clue in found if clue not in folded)]
    rules = rules_for(size, regions, found)
    refuse(faults(rules))
    return rules


def refuse_rules(keys: Iterable[str]) -> None:
    """Refuse the puzzle if there are any `keys`, which are a program's names for rules."""
    if names := list(dict.fromkeys(map(_name, islice(dict.fromkeys(keys), _MOST_NAMED)))):
        refusal = Message("apps.rules", rules=names, count=len(names))
        if all(name.key != "apps.rule_other" for name in names):
            refusal = Message("apps.elsewhere", refusal=refusal)
        raise PuzzleError(refusal)


def refuse_form(key: str) -> NoReturn:
    """Refuse a rule that we have, but not with the meaning that it takes here."""
    raise PuzzleError(Message("apps.form", name=quote(key)))


def _name(key: str) -> Message:
    for name, pattern in _CARRIED_ELSEWHERE.items():
        if re.fullmatch(pattern, key, re.IGNORECASE):
            return Message(f"apps.rule_{name}")
    return Message("apps.rule_other", name=quote(key))
