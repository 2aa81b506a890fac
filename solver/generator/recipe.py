"""What kind of puzzle to make."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from solver.generator.beginners import MOST_BLANKS
from solver.generator.offers import OFFERS, TECHNIQUES, VARIANTS
from solver.generator.symmetry import SYMMETRIES
from solver.generator.variants import KINDS, kinds_in
from solver.messages import Message, PuzzleError
from solver.model.levels import LEVELS


@dataclass(frozen=True)
class Recipe:
    """The size, variant and level to make. One not on offer raises `PuzzleError`.

    A technique decides the level, so the two don't go together. With neither, the level is medium,
    or else the easiest on offer. A list of variants or kinds becomes their usual name.
    `blanks` asks for a beginner's puzzle, which is classic, easy and without symmetry.
    """

    size: int = 9
    variant: str = "classic"
    level: str = ""
    symmetry: str = ""
    technique: str = ""
    blanks: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "variant", _canonical_name(self.variant))
        usual = "rotational" if self.blanks is None else "none"
        object.__setattr__(self, "symmetry", self.symmetry or usual)
        _require_known("symmetry", self.symmetry, SYMMETRIES)
        if self.blanks is not None:
            self._check_blanks()
            object.__setattr__(self, "level", LEVELS[0])
        elif self.technique:
            _require_known("technique", self.technique, TECHNIQUES)
            if (self.size, self.variant, self.level) != (9, "classic", ""):
                raise PuzzleError(Message("generate.technique_alone"))
        else:
            object.__setattr__(self, "level", self._offered_level())

    @property
    def key(self) -> str:
        """Text that is mixed into the seed, so that two recipes don't share solutions."""
        hardness = self.blanks or self.technique or self.level
        return f"{self.size} {self.variant} {hardness} {self.symmetry}"

    @property
    def names(self) -> list[str]:
        """The variant's name, or the names of the two that it combines."""
        return self.variant.split(",")

    def _check_blanks(self) -> None:
        others = (self.variant, self.level or LEVELS[0], self.symmetry, self.technique)
        if others != ("classic", LEVELS[0], "none", ""):
            raise PuzzleError(Message("generate.blanks_alone"))
        if not isinstance(self.size, int) or self.size not in MOST_BLANKS:
            sizes = sorted(MOST_BLANKS)
            raise PuzzleError(Message("generate.blanks_size", size=repr(self.size), sizes=sizes))
        most = MOST_BLANKS[self.size]
        if type(self.blanks) is not int or not 1 <= self.blanks <= most:
            raise PuzzleError(
                Message("generate.blanks_range", size=self.size, most=most, value=repr(self.blanks))
            )

    def _offered_level(self) -> str:
        name = _in_words(self.names)
        sizes = sorted(size for size, variant in OFFERS if variant == self.variant)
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


def recipe_of(form: dict[str, Any]) -> Recipe:
    """Build a recipe from a form, ignoring fields that blanks or a technique override."""
    symmetry = form.get("symmetry", "")
    if form.get("blanks"):
        return Recipe(int(form["size"]), blanks=form["blanks"])
    if form.get("technique"):
        return Recipe(symmetry=symmetry, technique=form["technique"])
    variant = ",".join(filter(None, [form["variant"], form.get("second")]))
    return Recipe(int(form["size"]), variant, form["level"], symmetry)


def _canonical_name(variant: str) -> str:
    """Return the name on offer for a list of variants or kinds, in whatever order they come."""
    offered = list(dict.fromkeys(name for _, name in OFFERS))
    if variant in offered:
        return variant
    names = [name.strip() for name in str(variant).split(",")]
    for name in names:
        if name not in KINDS and not any(name in kinds for kinds in KINDS.values()):
            _require_known("variant", name, VARIANTS)
    wanted = kinds_in(variant)
    for name in offered:
        if kinds_in(name) == wanted:
            return name
    # Say what the first of them does go with.
    pairs = [name.split(",") for name in offered if "," in name]
    partners = [pair[1 - pair.index(names[0])] for pair in pairs if names[0] in pair]
    key = "generate.no_mix_but" if partners else "generate.no_mix"
    raise PuzzleError(Message(key, value=",".join(names), first=names[0], partners=partners))


def _in_words(names: list[str]) -> Message:
    first, *others = [Message(f"generate.variant_{name}") for name in names]
    return Message("generate.pair", first=first, second=others[0]) if others else first


def _require_known(kind: str, value: str, known: Collection[str]) -> None:
    if value not in list(known):
        raise PuzzleError(Message(f"generate.unknown_{kind}", value=str(value), known=list(known)))
