"""What kind of puzzle to make."""

from collections.abc import Collection
from dataclasses import dataclass

from solver.generator.offers import LEVELS, OFFERS, TECHNIQUES, VARIANTS
from solver.generator.symmetry import SYMMETRIES
from solver.messages import Message, PuzzleError


@dataclass(frozen=True)
class Recipe:
    """One that is not on offer raises `PuzzleError`, which says what is.

    A technique decides the level, so the two don't go together. With neither, the level is medium,
    or easy where nothing else is on offer.
    """

    size: int = 9
    variant: str = "classic"
    level: str = ""
    symmetry: str = "rotational"
    technique: str = ""

    def __post_init__(self) -> None:
        _require_known("variant", self.variant, VARIANTS)
        _require_known("symmetry", self.symmetry, SYMMETRIES)
        if self.technique:
            _require_known("technique", self.technique, TECHNIQUES)
            if (self.size, self.variant, self.level) != (9, "classic", ""):
                raise PuzzleError(Message("generate.technique_alone"))
        else:
            object.__setattr__(self, "level", self._offered_level())

    @property
    def key(self) -> str:
        """Goes into the seed, so that two recipes don't share their solutions."""
        return f"{self.size} {self.variant} {self.technique or self.level} {self.symmetry}"

    def _offered_level(self) -> str:
        name = Message(f"generate.variant_{self.variant}")
        sizes = [size for size, variant in OFFERS if variant == self.variant]
        if not isinstance(self.size, int) or self.size not in sizes:
            size = repr(self.size)
            raise PuzzleError(Message("generate.no_size", variant=name, size=size, sizes=sizes))
        levels = OFFERS[self.size, self.variant]
        if not self.level:
            return "medium" if "medium" in levels else levels[0]
        _require_known("level", self.level, LEVELS)
        if self.level not in levels:
            asked, *offered = [Message(f"hint.level_{level}") for level in (self.level, *levels)]
            raise PuzzleError(
                Message(
                    "generate.no_level", variant=name, size=self.size, level=asked, levels=offered
                )
            )
        return self.level


def _require_known(kind: str, value: str, known: Collection[str]) -> None:
    if value not in list(known):
        raise PuzzleError(Message(f"generate.unknown_{kind}", value=str(value), known=list(known)))
