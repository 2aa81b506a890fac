"""A step of logic, and its proof."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from solver.messages import Message
from solver.rules.clue import Clue

Candidate = tuple[int, int]
"""A cell and a digit."""

CellRole = Literal["house", "pattern", "target"]
#: "on" is true or belongs to the pattern, "off" is false, and "other" is a second colour or a fin.
CandidateRole = Literal["on", "off", "other", "remove", "place"]
LinkRole = Literal["strong", "weak"]


@dataclass(frozen=True, slots=True)
class Frame:
    """A sentence of a proof, enough by itself for a screen reader, and what to draw with it."""

    words: Message
    cells: Mapping[CellRole, Sequence[int]] = field(default_factory=dict)
    candidates: Mapping[CandidateRole, Sequence[Candidate]] = field(default_factory=dict)
    links: Mapping[LinkRole, Sequence[tuple[Candidate, Candidate]]] = field(default_factory=dict)
    clues: Sequence[Clue] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """What a technique places and removes.

    Its name and idea are the messages "technique.<technique>" and "idea.<technique>". `rating` is
    in tenths, and None for a named pattern. `prove` is put off because rating never needs it; it
    must work after the board has moved on. Its first frame only says where to look, and a reason
    must stand between that and the conclusion.
    """

    technique: str
    rating: int | None
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]
    prove: Callable[[], Sequence[Frame]]
