"""Correcting a picture's reading, and finding out whether it is reliable now."""

from solver.model.game import fragment_of
from ui.app.state import Dialog
from ui.board.keys import character_action
from ui.board.selection import moved
from ui.dialogs.review import Review, other_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State, Words

_LONGEST_TOTAL = 2


class ReviewDialog(Dialog):
    """The base of the Picture dialog: it holds the readings and takes corrections."""

    problem: "Words | None" = None  # why the picture, or a part of it, was not read
    stage = ""  # then "checking" the reading, "placing" the corners or "picking" a grid
    grid = 0  # the index of the one that was read
    reviews: "dict[int, Review]" = {}  # noqa: RUF012 (by grid)
    cursor = 0
    is_zoomed = False
    is_unreliable = False
    _judged: "Puzzle | None" = None  # the puzzle that this was last found out for

    @property
    def review(self) -> Review:
        """The reading of the chosen grid."""
        return self.reviews[self.grid]

    def refresh(self, state: "State") -> None:
        """Check the reading again after a correction, which may make it reliable or spoil it."""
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

    def _warning(self, state: "State") -> str:
        review = self.review
        if review.faults:
            return review.faults[0][0].text(state.language)
        if review.givens_clash:
            return state.say("picture.clash")
        return state.say("picture.unreliable") if self.is_unreliable else ""

    def correcting_actions(self) -> "Handlers":
        """Return the actions that the user may take while the reading shows."""
        review, cursor, keep = self.review, self.cursor, self._keep
        switched = other_kind(review.kinds[cursor])
        return {
            "select": self._select,
            "move": self._move,
            "digit": self._digit,
            "note": self._note,
            "kind": lambda state, kind: keep(state, review.with_kind(cursor, kind or switched)),
            "group": lambda state, _: keep(state, review.with_group_switched(cursor)),
            "total": self._total,
            "boxes": lambda state, _: keep(state, review.with_boxes_turned()),
            "zoom": self._zoom,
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
        state.add_effect("focus_on", f"picture-cells-{cell}")

    def _move(self, state: "State", step: "tuple[int, int]") -> None:
        self._select(state, moved(self.cursor, step, self.review.read.puzzle.size))

    def _digit(self, state: "State", digit: "int | str") -> None:
        if int(digit) <= self.review.read.puzzle.size:
            self._keep(state, self.review.with_digit(self.cursor, int(digit)))

    def _note(self, state: "State", digit: int) -> None:
        if 0 < digit <= self.review.read.puzzle.size:
            self._keep(state, self.review.with_note(self.cursor, digit))

    def _total(self, state: "State", text: str) -> None:
        """Set the cage's total from the text's digits, which a Chinese IME may have widened."""
        actions = [character_action(it) for it in text if not it.isalpha() and it != "."]
        digits = [str(it[1]) for it in actions if it and it[0] == "digit"]
        total = int("0" + "".join(digits[:_LONGEST_TOTAL]))
        self._store(self.review.with_total(self.cursor, total or None))
        if text != str(total or ""):
            state.add_effect("set_value", ("picture-total", str(total or "")))

    def _zoom(self, state: "State", _: None) -> None:
        self.is_zoomed = not self.is_zoomed
