"""The Picture dialog: a reading to check against its picture, or the grid's corners to place."""

from solver.formats import pictures
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC
from ui.app.arrival import Arrival
from ui.app.state import Dialog, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.app.state import Handlers, Json, State, View, Words

_SIZE = CLASSIC.size
_NUDGE = 0.005
_SIGNS = {"doubtful": "?", "repaired": "!"}


class Picture(Dialog):
    """The browser decodes the file, and the worker reads the pixels."""

    name = "picture"
    template = "dialogs/picture"
    image: "Json" = {}  # noqa: RUF012 (never changed in place)
    reading: "Json" = {}  # noqa: RUF012
    typed: "dict[int, int]" = {}  # noqa: RUF012 (the user's corrections)
    problem: "Words | None" = None
    corners: "Sequence[Sequence[float]]" = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))
    is_placing = False
    cursor = 0

    def __init__(self, file: object) -> None:
        super().__init__()
        self.file = file  # until it is decoded

    def actions(self) -> "Handlers":
        return {
            "decoded": self._decoded,
            "read": self._read,
            "select": self._select,
            "move": self._move,
            "digit": self._digit,
            "drag": self._drag,
            "nudge": self._nudge,
            "place": self._place,
            "cancel": self._cancel,
            "confirm": self._confirm,
        }

    def results(self) -> "Handlers":
        return {"picture": self._was_read}

    def _decoded(self, state: "State", image: "Json") -> None:
        if image["file"] is not self.file:
            return
        self.file = None
        if image["problem"]:
            limits = {"megabytes": pictures.MOST_MEGABYTES, "megapixels": pictures.MOST_MEGAPIXELS}
            self.problem = phrase("picture." + image["problem"], **limits).translations()
        else:
            self.image = image
            self._read(state, None)

    def _read(self, state: "State", _: None) -> None:
        image, corners = self.image, self.corners if self.is_placing else None
        args = {"width": image["width"], "height": image["height"], "corners": corners}
        self.problem = None
        self.ask(state, "picture", args).attachment = image["pixels"]

    def _was_read(self, state: "State", result: "Json") -> None:
        if "problem" in result:
            self.problem = result["problem"]
            self._place(state, None)
            return
        if self.reading.get("givens") != result["givens"]:
            self.typed = {}
        self.reading, self.is_placing, self.corners = result, False, result["corners"]
        marks = self._marks()
        self._select(state, min(marks) if marks else 0)

    def _givens(self) -> bytes:
        """The reading with the corrections."""
        return bytes([self.typed.get(cell, it) for cell, it in enumerate(self.reading["givens"])])

    def _marks(self) -> "dict[int, str]":
        return {
            cell: kind for kind in _SIGNS for cell in self.reading[kind] if cell not in self.typed
        }

    def _select(self, state: "State", cell: "int | str") -> None:
        self.cursor = int(cell)
        state.cause("focus_on", f"picture-cells-{cell}")

    def _move(self, state: "State", step: "tuple[int, int]") -> None:
        place = divmod(self.cursor, _SIZE)
        row, column = [min(max(place[axis] + step[axis], 0), _SIZE - 1) for axis in (0, 1)]
        self._select(state, row * _SIZE + column)

    def _digit(self, state: "State", digit: "int | str") -> None:
        if int(digit) <= _SIZE:
            self.typed = dict(self.typed)
            self.typed[self.cursor] = int(digit)
            self._select(state, self.cursor)

    def _drag(self, state: "State", move: "tuple[int, float, float]") -> None:
        corners = list(self.corners)
        corners[move[0]] = [min(max(fraction, 0), 1) for fraction in move[1:]]
        self.corners = corners

    def _nudge(self, state: "State", move: "tuple[int, int, int]") -> None:
        index, down, right = move
        x, y = self.corners[index]
        self._drag(state, (index, x + right * _NUDGE, y + down * _NUDGE))

    def _place(self, state: "State", _: None) -> None:
        self.is_placing = True
        state.cause("focus_on", "picture-handles-0")

    def _cancel(self, state: "State", _: None) -> None:
        """One step back: from reading again to the corners, from those to the reading, or out."""
        if self.is_placing and self.pending(state, "picture"):
            self.drop(state, "picture")
        elif self.is_placing and self.reading:
            self.is_placing, self.problem, self.corners = False, None, self.reading["corners"]
            self._select(state, self.cursor)
        else:
            state.dialog = None

    def _confirm(self, state: "State", _: None) -> None:
        position = Position(Puzzle(self._givens()))
        state.then("arrive", Arrival(position, phrase("picture.opened").translations()))

    def view(self, state: "State") -> "View":
        """The reading or the corners, and how the work is going."""
        is_busy = self.file is not None or bool(self.pending(state, "picture"))
        is_checking = bool(self.reading) and not self.is_placing
        problem = self.problem or (state.notice[1] if state.notice else {})
        note = state.say("reading") if is_busy else problem.get(state.language, "")
        if is_checking and not note and self.reading["unreliable"] and not self.typed:
            note = state.say("picture.unreliable")
        elements: View = {
            "picture-note": {"text": note, "data-tone": "" if is_busy else "bad"},
            "picture-progress": {"hidden": not is_busy},
            "picture-checking": {"hidden": not is_checking},
            "picture-placing": {"hidden": not self.is_placing},
            "picture-confirm": {"hidden": not is_checking},
            "picture-read": {"hidden": not self.is_placing, "disabled": is_busy},
        }
        if is_checking:
            elements.update(self._reading_view(state))
        elif self.is_placing:
            elements.update(self._corners_view(state))
        return elements

    def _reading_view(self, state: "State") -> "View":
        givens, marks, cursor = self._givens(), self._marks(), self.cursor
        clashes = CLASSIC.clashes(givens)
        summary = "picture.marked" if marks else "picture.compare"
        elements: View = {
            "picture-straight": {"src": self.reading["url"]},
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

    def _corners_view(self, state: "State") -> "View":
        image, corners = self.image, self.corners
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
