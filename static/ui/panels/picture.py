"""The Picture dialog: a reading to check against its picture, or the grid's corners to place."""

from solver.formats import pictures
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC
from ui import opening
from ui.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

_JOB = "picture.picture"
_SIZE = CLASSIC.size
_CORNERS = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))
_NUDGE = 0.005
_SIGNS = {"doubtful": "?", "repaired": "!"}


def _keep(state: "State", **fields: object) -> None:
    state.keep_lasting("picture", **fields)


def leave(state: "State") -> None:
    """Closing cancels, and lets go of the pixels."""
    state.drop(_JOB)
    _keep(state, file=None, image=None, result=None, problem=None, placing=False, corners=_CORNERS)


def begin(state: "State", file: object) -> None:
    """Have the browser decode a file."""
    leave(state)
    _keep(state, file=file)
    state.dialog = "picture"
    state.cause("decode", file)


def _decoded(state: "State", image: "Json") -> None:
    if image["file"] is not state.kept("picture")["file"]:
        return
    _keep(state, file=None)
    if image["problem"]:
        limits = {"megabytes": pictures.MOST_MEGABYTES, "megapixels": pictures.MOST_MEGAPIXELS}
        _keep(state, problem=phrase("picture." + image["problem"], **limits).translations())
    else:
        _keep(state, image=image)
        _read(state, None)


def _read(state: "State", _: None) -> None:
    kept = state.kept("picture")
    image, corners = kept["image"], kept["corners"] if kept["placing"] else None
    args = {"width": image["width"], "height": image["height"], "corners": corners}
    _keep(state, problem=None)
    state.ask(_JOB, args, image["grey"])


def _was_read(state: "State", result: "Json") -> None:
    if "problem" in result:
        _keep(state, problem=result["problem"], placing=True)
        state.cause("focus_on", "picture-handles-0")
        return
    kept = state.kept("picture")
    same = kept["result"] and kept["result"]["givens"] == result["givens"]
    _keep(state, result=result, typed=kept["typed"] if same else {})
    _keep(state, placing=False, corners=result["corners"])
    marks = _marks(state.kept("picture"))
    _select(state, min(marks) if marks else 0)


def _givens(kept: "Json") -> bytes:
    """The reading with the corrections."""
    read = kept["result"]["givens"]
    return bytes([kept["typed"].get(cell, digit) for cell, digit in enumerate(read)])


def _marks(kept: "Json") -> "dict[int, str]":
    result, typed = kept["result"], kept["typed"]
    return {cell: kind for kind in _SIGNS for cell in result[kind] if cell not in typed}


def _select(state: "State", cell: "int | str") -> None:
    _keep(state, cursor=int(cell))
    state.cause("focus_on", f"picture-cells-{cell}")


def _move(state: "State", step: "tuple[int, int]") -> None:
    place = divmod(state.kept("picture")["cursor"], _SIZE)
    row, column = [min(max(place[axis] + step[axis], 0), _SIZE - 1) for axis in (0, 1)]
    _select(state, row * _SIZE + column)


def _digit(state: "State", digit: "int | str") -> None:
    kept = state.kept("picture")
    if int(digit) <= _SIZE:
        typed = dict(kept["typed"])
        typed[kept["cursor"]] = int(digit)
        _keep(state, typed=typed)
        _select(state, kept["cursor"])


def _drag(state: "State", move: "tuple[int, float, float]") -> None:
    corners = list(state.kept("picture")["corners"])
    corners[move[0]] = [min(max(fraction, 0), 1) for fraction in move[1:]]
    _keep(state, corners=corners)


def _nudge(state: "State", move: "tuple[int, int, int]") -> None:
    index, down, right = move
    x, y = state.kept("picture")["corners"][index]
    _drag(state, (index, x + right * _NUDGE, y + down * _NUDGE))


def _place(state: "State", _: None) -> None:
    _keep(state, placing=True)
    state.cause("focus_on", "picture-handles-0")


def _cancel(state: "State", _: None) -> None:
    """One step back: from reading again to the corners, from those to the reading, or out."""
    kept = state.kept("picture")
    if kept["placing"] and state.pending(_JOB):
        state.drop(_JOB)
    elif kept["placing"] and kept["result"]:
        _keep(state, placing=False, problem=None, corners=kept["result"]["corners"])
        _select(state, kept["cursor"])
    else:
        state.dialog = ""


def _confirm(state: "State", _: None) -> None:
    givens = _givens(state.kept("picture"))
    position = opening.under_chosen_rules(state, Position(Puzzle(givens)))
    opening.show(state, position, "picture.opened")


ACTIONS: "Handlers" = {
    "decoded": _decoded,
    "read": _read,
    "select": _select,
    "move": _move,
    "digit": _digit,
    "drag": _drag,
    "nudge": _nudge,
    "place": _place,
    "cancel": _cancel,
    "confirm": _confirm,
}
RESULTS: "Handlers" = {"picture": _was_read}


def view(state: "State") -> "View":
    """The reading or the corners, and how the work is going."""
    kept = state.kept("picture")
    busy = kept["file"] is not None or bool(state.pending(_JOB))
    checking = bool(kept["result"]) and not kept["placing"]
    problem = kept["problem"] or (state.notice[1] if state.notice else {})
    note = state.say("reading") if busy else problem.get(state.language, "")
    if checking and not note and kept["result"]["unreliable"] and not kept["typed"]:
        note = state.say("picture.unreliable")
    elements: View = {
        "picture-note": {"text": note, "data-tone": "" if busy else "bad"},
        "picture-progress": {"hidden": not busy},
        "picture-checking": {"hidden": not checking},
        "picture-placing": {"hidden": not kept["placing"]},
        "picture-confirm": {"hidden": not checking},
        "picture-read": {"hidden": not kept["placing"], "disabled": busy},
    }
    if checking:
        elements.update(_reading_view(state, kept))
    elif kept["placing"]:
        elements.update(_corners_view(state, kept))
    return elements


def _reading_view(state: "State", kept: "Json") -> "View":
    givens, marks, cursor = _givens(kept), _marks(kept), kept["cursor"]
    clashes = CLASSIC.clashes(givens)
    summary = "picture.marked" if marks else "picture.compare"
    elements: View = {
        "picture-straight": {"src": kept["result"]["url"]},
        "picture-cursor": {"style": f"--row:{cursor // _SIZE};--column:{cursor % _SIZE}"},
        "picture-summary": {"text": state.say(summary, count=len(marks))},
        "picture-cells": {"count": len(givens)},
    }
    for kind in _SIGNS:
        elements["picture-" + kind] = {"hidden": kind not in marks.values()}
    for cell, digit in enumerate(givens):
        mark = marks.get(cell)
        label = state.say("cell", row=cell // _SIZE + 1, column=cell % _SIZE + 1)
        label += str(digit) if digit else state.say("cell_blank")
        label += state.say("picture.cell_" + mark) if mark else ""
        label += state.say("cell_clash") if cell in clashes else ""
        elements[f"picture-cells-{cell}"] = {
            "text": str(digit or ""),
            "aria-label": label,
            "aria-current": "true" if cell == cursor else None,
            "tabindex": "0" if cell == cursor else "-1",
            "data-sign": _SIGNS[mark] if mark else None,
            "class": "clash" if cell in clashes else "",
        }
    return elements


def _corners_view(state: "State", kept: "Json") -> "View":
    image, corners = kept["image"], kept["corners"]
    elements: View = {
        "picture-frame": {"style": f"--shape:{image['width'] / image['height']}"},
        "picture-whole": {"src": image["url"]},
        "picture-outline": {"points": " ".join([f"{x},{y}" for x, y in corners])},
        "picture-handles": {"count": len(corners)},
    }
    for index, (x, y) in enumerate(corners):
        elements[f"picture-handles-{index}"] = {
            "style": f"left:{100 * x}%;top:{100 * y}%",
            "aria-label": state.say("picture.corner", number=index + 1),
        }
    return elements
