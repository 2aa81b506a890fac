"""Bringing a puzzle in: pasted text, a file, a picture, a link or an example."""

from solver.formats.plain import read_plain
from solver.messages import PuzzleError
from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from ui import history, panels, unread, verdict
from ui.state import EMPTY, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State

EXAMPLES = {
    "easy": "..35....9291....8..74..21..42..19...3.9.2.6.5...35..92..29..34..4....7261....49..",
    "sparse": "...6...8...51...6...67.915.1.....5.3.3.....2.4.9.....6.918.56...6...29...4...7...",
    "hard": "4........7....456...2.684..81....6.....859.....5....83..179.3...261....5........6",
}


def under_chosen_rules(state: "State", position: Position) -> Position:
    """Bare digits that arrive while rules of their size are being set up belong to those rules."""
    puzzle, rules = position.puzzle, state.puzzle.rules
    is_bare = puzzle.rules.is_plain and not puzzle.details
    if state.panel != "rules" or puzzle.size != rules.size or not is_bare:
        return position
    return Position(state.puzzle.but(puzzle.givens), position.entries, position.notes)


def show(state: "State", position: Position, key: str = "", **args: object) -> None:
    """Show a puzzle unsolved, so that it can be checked first."""
    rules = state.puzzle.rules
    history.replace(state, position)
    state.rules_lost = not rules.is_plain and state.puzzle.rules.is_plain
    unread.forget(state)
    state.drop("solve", "read")
    state.outcome = None
    state.cursor = 0
    history.settle_lock(state)
    state.dialog = state.panel = state.covered = ""
    state.cause("focus")
    if key and not (state.faults or state.clashes(state.puzzle.givens)):
        state.notify("", key, **args)


def show_row(state: "State", row: "Json", key: str = "", **args: object) -> None:
    """Show a row that the worker has described. A bad one leaves no other puzzle in its place."""
    position = read_fragment(row.get("position", ""))
    if position:
        show(state, under_chosen_rules(state, position), key, **args)
    else:
        show(state, EMPTY)
        state.notice = ("bad", row["words"])
    state.origin = row


def _read(state: "State", args: "Json", file: object = None) -> None:
    state.drop("solve")
    state.solve_when_read = False
    state.ask("read", args, file)


def _example(state: "State", name: str) -> None:
    show(state, Position(Puzzle(from_line(EXAMPLES[name]))), "opened_example")


def _text(state: "State", text: str) -> None:
    puzzle = read_plain(text)
    if puzzle:
        show(state, under_chosen_rules(state, Position(puzzle)), "opened_text")
    else:
        _read(state, {"text": text})


def _file(state: "State", named: "tuple[str, object]") -> None:
    name, file = named
    state.dialog = ""
    _read(state, {"names": [name]}, file)


def _files(state: "State", named: "tuple[list[str], object]") -> None:
    names, files = named
    state.dialog = ""
    _read(state, {"names": names}, files)


def _long_text(state: "State", blob: object) -> None:
    _read(state, {"names": [""]}, blob)


def _link(state: "State", fragment: str) -> None:
    try:
        position = read_fragment(fragment)
    except PuzzleError as error:
        state.notice = ("bad", error.message.translations())
        return
    if position and state.locked and position in (state.position, Position(state.puzzle)):
        puzzle = state.puzzle.but(details=position.puzzle.details or None)
        history.change(state, Position(puzzle, state.position.entries, state.position.notes))
        state.notify("", "progress_kept")
    elif position:
        show(state, position, "opened_link")


def _was_read(state: "State", result: "Json") -> None:
    if "picture" in result:
        panels.load("picture").begin(state, result["attachment"])
        return
    if "ask" in result:
        state.keep_lasting("symbols", question=result)
        state.dialog = "symbols"
        return
    row = result["first"]
    if not row["listed"] and "position" not in row:
        panels.load("choices").ask(state, row)
        return
    show_row(state, row)
    if row["listed"]:
        panels.load("batch").begin(state, result)
    if "position" in row and state.solve_when_read:
        verdict.solve(state)
    elif "position" in row:
        key = "opened_first" if row["listed"] else "opened_file"
        state.notice = ("", _from_source(key, result["source"]))


def _from_source(key: str, source: "dict[str, str]") -> "dict[str, str]":
    return {language: phrase(key, source=name).text(language) for language, name in source.items()}


ACTIONS: "Handlers" = {
    "example": _example,
    "text": _text,
    "long_text": _long_text,
    "file": _file,
    "files": _files,
    "link": _link,
    "choose": lambda state, source: state.cause("choose", source),
}
RESULTS: "Handlers" = {"read": _was_read}
