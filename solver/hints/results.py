"""What the library returns. Kept apart so that `import solver` loads no technique."""

from dataclasses import dataclass, field

from solver.messages import Message
from solver.model.outcome import Caveats, Status
from solver.model.puzzle import Grid, Puzzle


@dataclass(frozen=True, slots=True)
class Rating(Caveats):
    """An SE-style rating. Only a puzzle whose status is unique has one.

    `technique` is the hardest one. It and `rating` are None off the ladder, and `rating` also
    under any rules but the classic 9×9's. `mistakes` are the cells of wrong digits, and of notes
    without the true digit, which were mended first.
    """

    puzzle: Puzzle
    status: Status
    solution: Grid | None = None
    rating: float | None = None
    level: str | None = None
    technique: str | None = None
    mistakes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    """One step: `(cell, digit)` for what it places and removes, and its reason in words."""

    technique: str
    rating: float | None
    place: tuple[tuple[int, int], ...]
    remove: tuple[tuple[int, int], ...]
    _sentences: tuple[Message, ...] = field(repr=False)

    def text(self, language: str = "en") -> str:
        """The technique and its idea, the proof, and the result: a line for each sentence."""
        return "\n".join(sentence.text(language) for sentence in self._sentences)


@dataclass(frozen=True, slots=True)
class Explanation(Rating):
    """A rating, and steps."""

    steps: tuple[Hint, ...] = ()
