"""Bringing a puzzle in: pasted text, a file, a link or an example."""

from solver.formats.link import read_fragment
from solver.formats.plain import read_plain
from solver.messages import PuzzleError
from solver.puzzle import Puzzle, from_line
from ui import history, verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

EXAMPLES = {
    "easy": "..35....9291....8..74..21..42..19...3.9.2.6.5...35..92..29..34..4....7261....49..",
    "sparse": "...6...8...51...6...67.915.1.....5.3.3.....2.4.9.....6.918.56...6...29...4...7...",
    "hard": "4........7....456...2.684..81....6.....859.....5....83..179.3...261....5........6",
}


def _open(state: "State", puzzle: Puzzle, key: str, **args: object) -> None:
    """Show a puzzle unsolved, so that it can be checked first."""
    history.replace(state, puzzle)
    state.drop("solve", "read")
    state.outcome = None
    state.cursor = 0
    state.dialog = ""
    state.notify("", key, **args)
    state.effects += (("focus", None),)


def _read(state: "State", args: "Json", file: object = None) -> None:
    state.drop("solve")
    state.solve_when_read = False
    state.ask("read", args, file)


def _example(state: "State", name: str) -> None:
    _open(state, Puzzle(from_line(EXAMPLES[name])), "opened_example")


def _text(state: "State", text: str) -> None:
    puzzle = read_plain(text)
    if puzzle:
        _open(state, puzzle, "opened_text")
    else:
        _read(state, {"text": text})


def _file(state: "State", named: "tuple[str, object]") -> None:
    name, file = named
    state.dialog = ""
    _read(state, {"name": name}, file)


def _long_text(state: "State", blob: object) -> None:
    _read(state, {"name": ""}, blob)


def _link(state: "State", fragment: str) -> None:
    try:
        puzzle = read_fragment(fragment)
    except PuzzleError as error:
        state.notice = ("bad", error.message.translations())
        return
    if puzzle:
        _open(state, puzzle, "opened_link")


def _choose(state: "State", _: None) -> None:
    state.effects += (("choose", None),)


def _was_read(state: "State", result: "Json") -> None:
    name = result["args"].get("name")
    puzzle = Puzzle(from_line(result["puzzle"]))
    _open(state, puzzle, "opened_file" if name else "opened_text", name=name)
    if state.solve_when_read:
        state.notice = None
        verdict.solve(state)


ACTIONS: "Handlers" = {
    "example": _example,
    "text": _text,
    "long_text": _long_text,
    "file": _file,
    "link": _link,
    "choose": _choose,
}
RESULTS: "Handlers" = {"read": _was_read}


def view(state: "State") -> "View":
    """The Open dialog."""
    tone, text = "", ""
    if state.pending("read"):
        text = state.say("reading" if state.engine == "ready" else "waiting")
    elif state.notice and state.dialog == "open":
        tone, text = state.notice[0], state.notice[1][state.language]
    return {
        "dialog-open": {"open": state.dialog == "open"},
        "open-note": {"text": text, "data-tone": tone},
    }
