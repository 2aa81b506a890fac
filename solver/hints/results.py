"""What the library returns. Kept apart so that `import solver` loads no technique."""

from dataclasses import InitVar, dataclass
from typing import TYPE_CHECKING, NamedTuple

from solver.messages import Message
from solver.model.outcome import Caveats, Status, TabularResult
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle

if TYPE_CHECKING:
    from solver.logic.step import Frame


@dataclass(frozen=True, slots=True)
class Rating(Caveats):
    """An SE-style rating. Only a puzzle whose status is unique has one.

    `technique` is the hardest one. It and `rating` are None off the ladder, and `rating` also
    under any rules but the classic 9×9's. `mistakes` are the cells of wrong digits, and of notes
    without the true digit, which were fixed first.
    """

    puzzle: Puzzle
    status: Status
    solution: Grid | None = None
    rating: float | None = None
    level: str | None = None
    technique: str | None = None
    mistakes: tuple[int, ...] = ()

    def __repr__(self) -> str:
        steps = len(self.steps) if isinstance(self, Explanation) else None
        return self._brief(
            self.status, rating=self.rating, level=self.level, technique=self.technique, steps=steps
        )


class Proof(NamedTuple):
    """A hint's sentences, the position that it is for, and what to draw on that."""

    sentences: tuple[Message, ...]
    position: Position
    frame: "Frame"


@dataclass(frozen=True)
class Hint(TabularResult):
    """One step: `(cell, digit)` for what it places and removes, and its reason in words."""

    technique: str
    rating: float | None
    place: tuple[tuple[int, int], ...]
    remove: tuple[tuple[int, int], ...]
    _proof: InitVar[Proof | None] = None  # Not a field, or it would be a column in pandas.

    def __post_init__(self, _proof: Proof | None) -> None:
        vars(self)["_proof"] = _proof

    def text(self, language: str = "en") -> str:
        """Return the technique and its idea, the proof and the result, one sentence to a line."""
        return "\n".join(sentence.text(language) for sentence in proof_of(self).sentences)


def proof_of(hint: Hint) -> Proof:
    """Return a hint's proof, which is not one of its public fields."""
    proof: Proof = vars(hint)["_proof"]
    return proof


@dataclass(frozen=True, slots=True, repr=False)
class Explanation(Rating):
    """A rating, and steps."""

    steps: tuple[Hint, ...] = ()
