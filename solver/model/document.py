"""Our JSON document as Python values. `Puzzle.to_dict` writes what `from_dict` reads."""

from collections.abc import Mapping
from typing import Any

from solver.messages import Message, PuzzleError
from solver.model.details import Details
from solver.model.graphics import with_names
from solver.model.graphics_json import read_graphics
from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle, to_line
from solver.rules.digits import digits_in, mask_of
from solver.rules.faults import refuse, region_faults
from solver.rules.geometry import LARGEST, SMALLEST
from solver.rules.ruleset import CLASSIC, Rules, rules_for
from solver.rules.validate import quote

VERSION = 2
LINK_START = "jiugong#"

_RULE_KEYS = ("regions", "clues", "rules", "remarks", "drawings", "graphics")
_POSITION_KEYS = ("size", "title", "author", "unread", "stored_solution", "entries", "notes")
_RESULT_KEYS = ("solution", "status", "rating", "level", "place", "error")
_ROW_KEYS = ("source", "text", "assumed")
PUZZLE_KEYS = frozenset(("puzzle", *_RULE_KEYS, *_POSITION_KEYS, *_RESULT_KEYS, *_ROW_KEYS))


def progress_to_dict(position: Position) -> dict[str, object]:
    """Return the keys for the player's digits and notes, where there are any."""
    members: dict[str, object] = {}
    if any(position.entries):
        members["entries"] = to_line(position.entries)
    if any(position.notes):
        name = position.puzzle.rules.cell_name
        notes = enumerate(position.notes)
        members["notes"] = {name(cell): digits_in(mask) for cell, mask in notes if mask}
    return members


def is_document(data: object) -> bool:
    """Tell a whole document from one of its puzzles."""
    return isinstance(data, Mapping) and ("puzzles" in data or data.get("format") == "jiugong")


def puzzles_of(document: Mapping[str, Any]) -> list[object]:
    """Check a whole document's keys and version, and return its puzzles unparsed."""
    check_version(document.get("version", VERSION))
    _refuse_unknown(document, frozenset(("format", "version", "puzzles")))
    if document.get("format", "jiugong") != "jiugong":
        raise PuzzleError(Message("document.other_format", format=quote(document["format"])))
    if not isinstance(document.get("puzzles"), list):
        raise PuzzleError(Message("document.not_list", field="puzzles"))
    if not document["puzzles"]:
        raise PuzzleError(Message("document.empty"))
    return list(document["puzzles"])


def check_version(version: object) -> None:
    """Refuse a version that might hold something new."""
    if version not in range(1, VERSION + 1) and version not in ("1", str(VERSION)):
        raise PuzzleError(Message("read.version", version=quote(version)))


def from_dict(data: object) -> Position:
    """Read one puzzle of a document, or a record that holds one under "puzzle"."""
    if not isinstance(data, Mapping):
        raise PuzzleError(Message("document.not_object", value=quote(data)))
    if isinstance(data.get("puzzle"), Mapping):
        data = _unwrap(data)
    _refuse_unknown(data, PUZZLE_KEYS)
    givens = data.get("puzzle")
    if givens is None:
        raise PuzzleError(Message("document.no_givens"))
    if isinstance(givens, str) and givens.startswith(LINK_START):
        return _read_link(data)
    rules = _read_rules(data)
    puzzle = Puzzle(_read_grid(data, "puzzle", rules), rules)
    puzzle.details = _read_details(data, rules)
    return Position(puzzle, _read_grid(data, "entries", rules), _read_notes(data, rules))


def _unwrap(record: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return the puzzle inside a record. Refuse a record whose other keys state a rule."""
    _refuse_beside(record, _RULE_KEYS)
    return {"solution": record.get("solution"), **record["puzzle"]}


def _read_link(data: Mapping[str, Any]) -> Position:
    """Read a link in place of the givens, which is how version 1 held a variant."""
    _refuse_beside(data, _RULE_KEYS + _POSITION_KEYS)
    position = read_fragment(data["puzzle"].removeprefix(LINK_START))
    if position is None:
        raise PuzzleError(Message("document.no_givens"))
    refuse(region_faults(position.puzzle.rules))
    return position


def _refuse_unknown(data: Mapping[str, Any], known: frozenset[str]) -> None:
    for key in data:
        if key not in known:
            raise PuzzleError(Message("document.unknown_key", field=quote(key)))


def _refuse_beside(data: Mapping[str, Any], keys: tuple[str, ...]) -> None:
    for key in keys:
        if data.get(key):
            raise PuzzleError(Message("document.beside", field=key))


def _read_rules(data: Mapping[str, Any]) -> Rules:
    size, regions, clues = data.get("size"), data.get("regions"), _read_list(data, "clues")
    if size is None and regions is None and not clues:
        return CLASSIC
    if not isinstance(regions, str | list | None):
        raise PuzzleError(Message("puzzle.not_text", field="regions"))
    sizes = range(SMALLEST, LARGEST + 1)
    size = next((it for it in sizes if size in (it, str(it))), size)  # Files also say 6.0 or "6".
    rules = rules_for(CLASSIC.size if size is None else size, regions, clues)
    refuse(region_faults(rules))
    return rules


def _read_details(data: Mapping[str, Any], rules: Rules) -> Details:
    names = [data.get(key) for key in ("title", "author", "rules")]
    title, author, words = ["" if name is None else name for name in names]
    remarks, drawings, unread = [_read_texts(data, it) for it in ("remarks", "drawings", "unread")]
    graphics = read_graphics(_read_list(data, "graphics"))
    drawings = list(with_names(drawings, graphics))
    details = Details(title, author, words, remarks, drawings, b"", graphics)
    if not details.unread and not unread:
        return details
    # In results, "unread" repeats the other keys.
    known = set(details.unread)
    remarks += [text for text in unread if text not in known]
    key = "stored_solution" if "stored_solution" in data else "solution"
    solution = _read_grid(data, key, rules)
    if 0 in solution:
        raise PuzzleError(Message("document.has_blanks", field=key))
    return Details(title, author, words, remarks, drawings, solution, graphics)


def _read_list(data: Mapping[str, Any], key: str) -> list[Any]:
    items = data.get(key)
    if not isinstance(items, list | tuple | None):
        raise PuzzleError(Message("document.not_list", field=key))
    return list(items or ())


def _read_texts(data: Mapping[str, Any], key: str) -> list[str]:
    texts = [data[key]] if isinstance(data.get(key), str) else _read_list(data, key)
    if not all(isinstance(text, str) for text in texts):
        raise PuzzleError(Message("puzzle.not_text", field=key))
    return texts


def _read_grid(data: Mapping[str, Any], key: str, rules: Rules) -> bytes:
    grid = data.get(key)
    if grid is None or (key != "puzzle" and isinstance(grid, str) and not grid):
        return b""
    if not isinstance(grid, str | list | tuple) and not hasattr(grid, "shape"):
        raise PuzzleError(Message("puzzle.not_text", field=key))
    try:
        return Puzzle(grid, rules).givens
    except PuzzleError as error:
        cause = error.message
        if cause.key == "puzzle.cell_count" and key == "puzzle" and "size" not in data:
            cause = Message("document.needs_size", cause=cause)
        raise PuzzleError(Message("document.in_key", field=key, cause=cause)) from None


def _read_notes(data: Mapping[str, Any], rules: Rules) -> list[int]:
    notes = data.get("notes")
    if not notes:
        return []
    if not isinstance(notes, Mapping):
        raise PuzzleError(Message("document.notes", cell=quote(notes), size=rules.size))
    cells = {rules.cell_name(cell): cell for cell in range(rules.cell_count)}
    allowed = range(1, rules.size + 1)
    masks = [0] * rules.cell_count
    for name, digits in notes.items():
        are_digits = isinstance(digits, list | tuple) and all(it in allowed for it in digits)
        if name not in cells or not are_digits:
            raise PuzzleError(Message("document.notes", cell=quote(name), size=rules.size))
        masks[cells[name]] = mask_of(map(int, digits))
    return masks
