"""The Picture dialog: a reading to check against its picture, or the grid to find on it."""

from solver.formats import picture_types
from solver.messages import LANGUAGES
from solver.model.details import Details
from solver.model.position import Position
from ui.app.arrival import Arrival
from ui.app.state import phrase, pressed
from ui.dialogs import outlines, review_view
from ui.dialogs.review import Review
from ui.dialogs.review_dialog import ReviewDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.app.state import Handlers, Json, State, View, Words
    from ui.dialogs.outlines import Corners

_NUDGE = 0.005


class Picture(ReviewDialog):
    """The dialog for one picture. The browser decodes the file, and the worker reads the pixels."""

    name = "picture"
    template = "dialogs/picture"
    is_remembered = True  # so that Escape or Back by mistake costs no corrections
    image: "Json" = {}  # noqa: RUF012 (never changed in place)
    corners: "Corners" = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))
    grids: "Sequence[Corners]" = ()

    def __init__(self, file: object) -> None:
        super().__init__()
        self.file = file  # until it is decoded

    def actions(self) -> "Handlers":
        handlers: Handlers = {"decoded": self._decoded, "cancel": self._cancel}
        if self.stage == "checking":
            handlers.update(self.correcting_actions())
            handlers.update(place=self._adjust, others=self._others, confirm=self._confirm)
        elif self.stage:
            handlers.update(drag=self._drag, nudge=self._nudge, pick=self._pick)
            handlers["read"] = lambda state, _: self._read(state, self.corners)
        return handlers

    def results(self) -> "Handlers":
        return {"picture": self._was_read, "solve": self._was_judged}

    # Reading

    def _decoded(self, state: "State", image: "Json") -> None:
        if image["file"] is not self.file:
            return
        self.file = None
        if image["problem"]:
            limits = {
                "megabytes": picture_types.MOST_MEGABYTES,
                "megapixels": picture_types.MOST_MEGAPIXELS,
            }
            self.problem = phrase("picture." + image["problem"], **limits).translations()
        else:
            self.image = image
            self._read(state, None)

    def _read(self, state: "State", corners: "Corners | None") -> None:
        args = {"width": self.image["width"], "height": self.image["height"], "corners": corners}
        self.problem = None
        self.ask(state, "picture", args).attachment = self.image["pixels"]

    def _was_read(self, state: "State", result: "Json") -> None:
        if "problem" in result:
            self.problem, self.corners = (
                result["problem"],
                result["args"]["corners"] or self.corners,
            )
            self._place(state, None)
            return
        reading = {key: value for key, value in result.items() if key != "attachment"}
        grids = self.grids or outlines.in_reading_order([reading["corners"]] + reading["others"])
        self.grids, self.grid = outlines.with_grid(grids, reading["corners"])
        review = Review(reading, {})
        earlier = self.reviews.get(self.grid) or _left_unfinished(state, reading)
        self.is_unreliable, self._judged = reading["unreliable"], review.position.puzzle
        self.drop(state, "solve")
        if earlier and earlier.corrections and earlier.read.puzzle.size == review.read.puzzle.size:
            review = Review(reading, earlier.corrections)
            state.notify("", "picture.kept")
        self.cursor = min(review.marks) if review.marks else 0
        self._keep(state, review)

    def _cancel(self, state: "State", _: None) -> None:
        """Go back one step: stop reading again, or return to the reading, or close the dialog."""
        if self.stage and self.pending(state, "picture"):
            self.drop(state, "picture")
        elif self.stage != "checking" and self.reviews:
            self._keep(state, self.review)
        else:
            state.dialog = None
            state.remembered = {k: v for k, v in state.remembered.items() if k != self.name}

    def _confirm(self, state: "State", _: None) -> None:
        """Open the puzzle, with what was seen but not read, since that bears on any verdict."""
        position, reading = self.review.position, self.review.reading
        unread = Details(drawings=[words[state.language] for words in reading["unread"]])
        position = Position(position.puzzle.but(details=unread), position.entries, position.notes)
        arrival = Arrival(position, phrase("picture.opened").translations())
        if reading["assumed"]:
            assumed = {it: _joined(reading["assumed"], it) for it in LANGUAGES}
            arrival.origin = {"position": reading["position"], "assumed": assumed}
        if position.has_progress:
            arrival.then = ("answer", None)
        state.then("arrive", arrival)

    # Finding the grid

    def _adjust(self, state: "State", _: None) -> None:
        self.corners = self.review.reading["corners"]
        self._place(state, None)

    def _place(self, state: "State", _: None) -> None:
        self.stage = "placing"
        state.add_effect("focus_on", "picture-handles-0")

    def _drag(self, state: "State", move: "tuple[int, float, float]") -> None:
        corners = list(self.corners)
        corners[move[0]] = [min(max(fraction, 0), 1) for fraction in move[1:]]
        self.corners = corners

    def _nudge(self, state: "State", move: "tuple[int, int, int]") -> None:
        index, down, right = move
        x, y = self.corners[index]
        self._drag(state, (index, x + right * _NUDGE, y + down * _NUDGE))

    def _others(self, state: "State", _: None) -> None:
        self.stage = "picking"
        state.add_effect("focus_on", f"picture-grids-{self.grid}")

    def _pick(self, state: "State", index: str) -> None:
        if int(index) == self.grid:
            self.drop(state, "picture")
            self._keep(state, self.review)
        else:
            self._read(state, self.grids[int(index)])

    # The view

    def view(self, state: "State") -> "View":
        """Describe the reading or the whole picture, and the progress."""
        is_busy = self.file is not None or bool(self.pending(state, "picture"))
        is_checking, language = self.stage == "checking", state.language
        problem = self.problem[language] if self.problem else ""
        problem = self._warning(state) if is_checking else problem
        note = {"text": problem, "data-tone": "bad"} if problem else state.note()
        elements: View = {
            "dialog-picture": {"data-stage": self.stage or None},
            "picture-note": {"text": state.say("reading"), "data-tone": ""} if is_busy else note,
            "picture-remarks": {"text": ""},
            "picture-progress": {"hidden": not is_busy},
            "picture-checking": {"hidden": True},
            "picture-tools": {"hidden": not is_checking},
            "picture-how": {"text": ""},
            "picture-placing": {"hidden": is_checking or not self.stage},
            "picture-confirm": {"hidden": True},
            "picture-read": {"hidden": self.stage != "placing", "disabled": is_busy},
        }
        if is_checking:
            elements.update(self._checking_view(state))
        elif self.stage:
            image = self.image
            elements["picture-frame"] = {"style": f"--shape:{image['width'] / image['height']}"}
            elements["picture-whole"] = {"src": image["url"]}
            elements.update(
                outlines.corners_view(state, self.corners)
                if self.stage == "placing"
                else outlines.grids_view(state, self.grids, self.grid)
            )
        return elements

    def _checking_view(self, state: "State") -> "View":
        review, count = self.review, len(self.grids)
        remarks = review.reading["unread"] + review.reading["assumed"]
        confirm = "picture.carry_on" if review.position.has_progress else "picture.confirm"
        others = state.say("picture.others", number=self.grid + 1, count=count)
        elements: View = {
            "picture-remarks": {"text": _joined(remarks, state.language)},
            "picture-view": pressed(self.is_zoomed),
            "picture-others": {"hidden": count < 2, "text": others},
            "picture-confirm": {"hidden": False, "text": state.say(confirm)},
        }
        elements.update(review_view.view(state, review, self.cursor))
        return elements


def _joined(sentences: "list[Words]", language: str) -> str:
    return " ".join([words[language] for words in sentences])


def _left_unfinished(state: "State", reading: "Json") -> "Review | None":
    """Return the review of this same reading if the dialog was closed during it, or None."""
    closed = state.remembered.get(Picture.name)
    reviews = closed.reviews.values() if isinstance(closed, Picture) else ()
    same = [it for it in reviews if it.reading["position"] == reading["position"]]
    return same[0] if same else None
