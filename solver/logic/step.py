"""A step of logic, and its proof."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.ruleset import House

Candidate = tuple[int, int]
"""A cell and a digit."""

CellRole = Literal["house", "pattern", "target"]
#: "on" is true or belongs to the pattern, "off" is false, and "other" is a second colour or a fin.
CandidateRole = Literal["on", "off", "other", "remove", "place"]
LinkRole = Literal["strong", "weak"]


class Hatch(NamedTuple):
    """The digit placed in `source` is ruled out of `cells`, through a house if they share one.

    With no cells, the digit is only pointed out. With no source, the cells lost it earlier.
    """

    source: int | None
    cells: Sequence[int] = ()
    house: House | None = None


@dataclass(frozen=True, slots=True)
class Frame:
    """A sentence of a proof, enough by itself for a screen reader, and what to draw with it."""

    words: Message
    cells: Mapping[CellRole, Sequence[int]] = field(default_factory=dict)
    candidates: Mapping[CandidateRole, Sequence[Candidate]] = field(default_factory=dict)
    links: Mapping[LinkRole, Sequence[tuple[Candidate, Candidate]]] = field(default_factory=dict)
    clues: Sequence[Clue] = ()
    hatching: Sequence[Hatch] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """What a technique places and removes.

    Its name and idea are the messages "technique.<technique>" and "idea.<technique>". `rating` is
    in tenths, and None for a named pattern. `prove` is lazy because rating never needs it, and it
    must work after the board has changed. Its first frame only says where to look, and a reason
    must stand between that and the conclusion.
    """

    technique: str
    rating: int | None
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]
    prove: Callable[[], Sequence[Frame]]
