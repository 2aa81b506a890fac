"""The keys of a link that carry rules and details. docs/reference/stored.md lists them.

Version 2 has a key for each of the first few kinds, and is still written for a puzzle that needs no
more. Version 3 lists clues by the name of their kind, so a new kind changes nothing here.
Version 4 adds drawn marks.
"""

from solver.messages import Message, PuzzleError
from solver.model.details import Details
from solver.model.graphics import unshown, with_graphics
from solver.model.link_fields import pack, pack_text, read_number, require, unpack, unpack_text
from solver.model.link_graphics import read_graphics, write_graphics
from solver.rules.clue import Clue, refuse_code
from solver.rules.geometry import SIZES, Geometry, usual_regions
from solver.rules.registry import constraints_of, is_kind
from solver.rules.ruleset import rules_for
from solver.rules.validate import checked_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from solver.rules.ruleset import Rules

    Fields = list[tuple[str, str]]

_FLAG_LETTERS = "dajnk"
_FLAG_KINDS = ("diagonal_down", "diagonal_up", "disjoint", "anti_knight", "anti_king")
_VERSION_2_KINDS = _FLAG_KINDS + ("windoku", "different", "cage")
_VERSION_2_TOTALS = 1024
_NO_REGIONS = "-"


def version_for(puzzle: "Puzzle") -> int:
    """Return the earliest version, from 2, that can carry the puzzle."""
    rules = puzzle.rules
    refuse_code(rules.clues)
    if puzzle.details.graphics:
        return 4
    if puzzle.details or rules.size not in SIZES or not rules.regions:
        return 3
    for clue in rules.clues:
        if clue.kind not in _VERSION_2_KINDS or (clue.value or 0) >= _VERSION_2_TOTALS:
            return 3
        if clue.kind == "disjoint" and not rules.has_usual_boxes:
            return 3
    return 2


def write_rules(puzzle: "Puzzle", version: int) -> "list[str]":
    """Write the rules and details as a list of `key=value`."""
    rules = puzzle.rules
    regions = "" if rules.has_usual_boxes else pack(rules.regions, 1) or _NO_REGIONS
    fields = [("v", str(version)), ("s", str(rules.size)), ("r", regions)]
    if version == 2:
        fields += _write_version_2(rules)
    else:
        fields += [("k", _write_clues(rules.clues))] + _write_details(puzzle.details)
    return [f"{key}={value}" for key, value in fields if value]


def read_rules(values: "dict[str, str]") -> "Rules":
    """Read the rules, which may be half drawn: see `rules/faults.py`."""
    size = checked_size(read_number(values.get("s", "9")))
    regions = None
    if "r" in values:
        regions = [] if values["r"] == _NO_REGIONS else unpack(values["r"], 1, size)
        require(values["r"] == _NO_REGIONS or len(regions) == size * size)
    clues = _read_version_2(values, size, regions) + _read_clues(_parts(values, "k", "-"), size)
    return rules_for(size, regions, clues)


def read_details(values: "dict[str, str]", size: int) -> Details:
    """Read the title, the author, and what is unread."""
    title, author, words = [unpack_text(values.get(key, "")) for key in "taw"]
    remarks, drawings = [[unpack_text(it) for it in _parts(values, key, ".")] for key in "ud"]
    solution = bytes(unpack(values.get("o", ""), 1, size + 1))
    require(len(solution) in (0, size * size))
    details = Details(title, author, words, remarks, drawings, solution)
    if "g" in values:
        return with_graphics(details, read_graphics(values["g"]), solution)
    return details


def _write_details(details: Details) -> "Fields":
    return [
        ("t", pack_text(details.title)),
        ("a", pack_text(details.author)),
        ("w", pack_text(details.rules_text)),
        ("u", ".".join([pack_text(text) for text in details.remarks])),
        ("d", ".".join([pack_text(text) for text in unshown(details)])),
        ("o", pack(details.solution, 1)),
        ("g", write_graphics(details.graphics)),
    ]


def _write_clues(clues: "tuple[Clue, ...]") -> str:
    """Write each clue as kind.cells, then .v, .d and .h with any value, digits and head.

    The kind is left out if it is that of the clue before.
    """
    written, last = [], ""
    for clue in clues:
        fields = ["" if clue.kind == last and clue.cells else clue.kind]
        fields += [pack(clue.cells, 2)] if clue.cells else []
        extras = (("v", clue.value), ("d", pack(clue.digits, 1) or None), ("h", clue.head))
        written.append(".".join(fields + [f"{tag}{it}" for tag, it in extras if it is not None]))
        last = clue.kind
    return "-".join(written)


def _read_clues(texts: "list[str]", size: int) -> "list[Clue]":
    clues, kind = [], ""
    for text in texts:
        fields = text.split(".")
        extras = {field[:1]: field[1:] for field in fields[2:]}
        require(len(extras) == len(fields[2:]) and all(tag in ("v", "d", "h") for tag in extras))
        kind = fields[0] or kind
        require(bool(kind))
        if not is_kind(kind):
            raise PuzzleError(Message("link.unknown_kind", kind=kind[:40]))
        clues.append(
            Clue(
                kind,
                unpack("".join(fields[1:2]), 2, size * size),
                read_number(extras["v"]) if "v" in extras else None,
                unpack(extras.get("d", ""), 1, size + 1),
                read_number(extras["h"]) if "h" in extras else None,
            )
        )
    return clues


def _write_version_2(rules: "Rules") -> "Fields":
    kinds = {clue.kind for clue in rules.clues}
    extras = {tuple(sorted(clue.cells)) for clue in rules.clues if clue.kind == "different"}
    if not rules.has_usual_boxes and extras.issuperset(_box_groups("disjoint", rules.size)):
        extras = extras.difference(_box_groups("disjoint", rules.size))
        kinds.add("disjoint")
    if "windoku" in kinds:
        extras.update(_box_groups("windoku", rules.size))
    cages = {(tuple(sorted(it.cells)), it.value or 0) for it in rules.clues if it.kind == "cage"}
    return [
        ("f", "".join([it for it, kind in zip(_FLAG_LETTERS, _FLAG_KINDS) if kind in kinds])),
        ("x", "-".join([pack(cells, 2) for cells in sorted(extras)])),
        ("c", "-".join([pack((total,) + cells, 2) for cells, total in sorted(cages)])),
    ]


def _read_version_2(
    values: "dict[str, str]", size: int, regions: "list[int] | None"
) -> "list[Clue]":
    letters = values.get("f", "")
    if any(letter not in _FLAG_LETTERS for letter in letters):
        raise PuzzleError(Message("link.newer"))
    kinds = [kind for letter, kind in zip(_FLAG_LETTERS, _FLAG_KINDS) if letter in letters]
    extras = {_cells(text, size) for text in _parts(values, "x", "-")}
    # In this version, disjoint groups follow the rectangular boxes even where regions are drawn.
    if "disjoint" in kinds and regions and bytes(regions) != usual_regions(size):
        kinds.remove("disjoint")
        extras.update(_box_groups("disjoint", size))
    cages = {
        (_cells(text[2:], size), unpack(text[:2], 2, _VERSION_2_TOTALS)[0])
        for text in _parts(values, "c", "-")
    }
    clues = [Clue(kind) for kind in kinds] + _extra_region_clues(sorted(extras), size)
    return clues + [Clue("cage", cells, total or None) for cells, total in sorted(cages)]


def _extra_region_clues(extras: "list[tuple[int, ...]]", size: int) -> "list[Clue]":
    """Make a clue of each extra region. A whole set of windows becomes one windoku clue."""
    windows = _box_groups("windoku", size) if extras else []
    if not windows or not {tuple(sorted(cells)) for cells in extras}.issuperset(windows):
        return [Clue("different", cells) for cells in extras]
    others = [cells for cells in extras if tuple(sorted(cells)) not in windows]
    return [Clue("windoku")] + [Clue("different", cells) for cells in others]


def _box_groups(kind: str, size: int) -> "list[tuple[int, ...]]":
    """Return the groups of cells that a rule for the whole grid makes with the usual boxes."""
    grid = Geometry(size, usual_regions(size))
    return [group.cells for group in constraints_of([Clue(kind)], grid)]


def _cells(text: str, size: int) -> "tuple[int, ...]":
    require(bool(text))
    return tuple(sorted(set(unpack(text, 2, size * size))))


def _parts(values: "dict[str, str]", key: str, separator: str) -> "list[str]":
    parts = values[key].split(separator) if key in values else []
    require(all(parts))
    return parts
