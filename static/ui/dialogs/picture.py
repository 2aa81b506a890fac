"""The Picture dialog: a reading to check against its picture, or the grid to find on it."""

from solver.formats import pictures
from solver.messages import LANGUAGES
from solver.model.details import Details
from solver.model.game import fragment_of
from solver.model.position import Position
from ui.app.arrival import Arrival
from ui.app.state import Dialog, phrase, pressed
from ui.board.keys import character_action
from ui.dialogs import outlines, review_view
from ui.dialogs.review import Review, other_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State, View, Words
    from ui.dialogs.outlines import Corners

_NUDGE = 0.005
_LONGEST_TOTAL = 2


class Picture(Dialog):
    """The browser decodes the file, and the worker reads the pixels."""

    name = "picture"
    template = "dialogs/picture"
    is_remembered = True  # so that Escape or Back by mistake costs no corrections
    image: "Json" = {}  # noqa: RUF012 (never changed in place)
    problem: "Words | None" = None
    stage = ""  # then "checking" the reading, "placing" the corners or "picking" a grid
    corners: "Corners" = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))
    grids: "Sequence[Corners]" = ()
    grid = 0  # the index of the one that was read
    reviews: "dict[int, Review]" = {}  # noqa: RUF012 (by grid)
    cursor = 0
    is_zoomed = False
    is_unreliable = False
    _judged: "Puzzle | None" = None  # the puzzle that this was last found out for

    def __init__(self, file: object) -> None:
        super().__init__()
        self.file = file  # until it is decoded

    @property
    def review(self) -> Review:
        """The reading of the chosen grid."""
        return self.reviews[self.grid]

    def actions(self) -> "Handlers":
        handlers: Handlers = {"decoded": self._decoded, "cancel": self._cancel}
        if self.stage == "checking":
            handlers.update(self._checking_actions())
        elif self.stage:
            handlers.update(drag=self._drag, nudge=self._nudge, pick=self._pick)
            handlers["read"] = lambda state, _: self._read(state, self.corners)
        return handlers

    def results(self) -> "Handlers":
        return {"picture": self._was_read, "solve": self._was_judged}

    def refresh(self, state: "State") -> None:
        """Corrections may make the reading reliable, or spoil it."""
        if self.stage != "checking" or self.review.position.puzzle == self._judged:
            return
        self._judged = self.review.position.puzzle
        self.drop(state, "solve")
        if self.review.givens_clash or self.review.faults:
            self.is_unreliable = True
        else:
            self.ask(state, "solve", {"position": fragment_of(self._judged)})

    def _was_judged(self, state: "State", outcome: "Json") -> None:
        if outcome["status"] != "unfinished":
            self.is_unreliable = outcome["status"] != "unique"

    # Reading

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
        self.grids, self.grid = outlines.placed(grids, reading["corners"])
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
        """One step back: from reading again to the picture, from that to the reading, or out."""
        if self.stage and self.pending(state, "picture"):
            self.drop(state, "picture")
        elif self.stage != "checking" and self.reviews:
            self._keep(state, self.review)
        else:
            state.dialog = None
            state.remembered = {k: v for k, v in state.remembered.items() if k != self.name}

    def _confirm(self, state: "State", _: None) -> None:
        """What was seen but not read goes with the puzzle, so that it bears on any verdict."""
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

    # Correcting

    def _checking_actions(self) -> "Handlers":
        review, cursor, keep = self.review, self.cursor, self._keep
        switched = other_kind(review.kinds[cursor])
        return {
            "select": self._select,
            "move": self._move,
            "digit": self._digit,
            "note": self._note,
            "kind": lambda state, kind: keep(state, review.switched(cursor, kind or switched)),
            "group": lambda state, _: keep(state, review.group_switched(cursor)),
            "total": self._total,
            "boxes": lambda state, _: keep(state, review.turned()),
            "zoom": self._zoom,
            "place": self._adjust,
            "others": self._others,
            "confirm": self._confirm,
        }

    def _store(self, review: Review) -> None:
        self.reviews = dict(self.reviews)
        self.reviews[self.grid] = review

    def _keep(self, state: "State", review: Review) -> None:
        """Show a review, with the focus on its chosen cell."""
        self._store(review)
        self.stage, self.problem = "checking", None
        self._select(state, self.cursor)

    def _select(self, state: "State", cell: "int | str") -> None:
        self.cursor = int(cell)
        state.cause("focus_on", f"picture-cells-{cell}")

    def _move(self, state: "State", step: "tuple[int, int]") -> None:
        size = self.review.read.puzzle.size
        place = divmod(self.cursor, size)
        row, column = [min(max(place[axis] + step[axis], 0), size - 1) for axis in (0, 1)]
        self._select(state, row * size + column)

    def _digit(self, state: "State", digit: "int | str") -> None:
        if int(digit) <= self.review.read.puzzle.size:
            self._keep(state, self.review.typed(self.cursor, int(digit)))

    def _note(self, state: "State", digit: int) -> None:
        if 0 < digit <= self.review.read.puzzle.size:
            self._keep(state, self.review.noted(self.cursor, digit))

    def _total(self, state: "State", text: str) -> None:
        """The field takes only digits, which a Chinese IME may have widened."""
        actions = [character_action(it) for it in text if not it.isalpha() and it != "."]
        digits = [str(it[1]) for it in actions if it and it[0] == "digit"]
        total = int("0" + "".join(digits[:_LONGEST_TOTAL]))
        self._store(self.review.totalled(self.cursor, total or None))
        if text != str(total or ""):
            state.cause("set_value", ("picture-total", str(total or "")))

    def _zoom(self, state: "State", _: None) -> None:
        self.is_zoomed = not self.is_zoomed

    # Finding the grid

    def _adjust(self, state: "State", _: None) -> None:
        self.corners = self.review.reading["corners"]
        self._place(state, None)

    def _place(self, state: "State", _: None) -> None:
        self.stage = "placing"
        state.cause("focus_on", "picture-handles-0")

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
        state.cause("focus_on", f"picture-grids-{self.grid}")

    def _pick(self, state: "State", index: str) -> None:
        if int(index) == self.grid:
            self.drop(state, "picture")
            self._keep(state, self.review)
        else:
            self._read(state, self.grids[int(index)])

    # The view

    def _warning(self, state: "State") -> str:
        review = self.review
        if review.faults:
            return review.faults[0][0].text(state.language)
        if review.givens_clash:
            return state.say("picture.clash")
        return state.say("picture.unreliable") if self.is_unreliable else ""

    def view(self, state: "State") -> "View":
        """The reading or the whole picture, and how the work is going."""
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
    """The review of this very reading, if the dialog was last closed in the middle of it."""
    closed = state.remembered.get(Picture.name)
    reviews = closed.reviews.values() if isinstance(closed, Picture) else ()
    same = [it for it in reviews if it.reading["position"] == reading["position"]]
    return same[0] if same else None
