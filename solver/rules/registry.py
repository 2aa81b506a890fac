"""The kinds of clue. The English names in `locales/en/kind.json` are the list of them.

A kind's module is imported when a puzzle first uses it.
"""

import sys

from solver.messages import LANGUAGES, Message, PuzzleError, read_topic, topic_keys
from solver.rules.clue import OWN
from solver.rules.constraints import Allowed, Distinct, Pair, Sum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Protocol, TypeVar

    from solver.rules.clue import Clue
    from solver.rules.constraints import Constraint
    from solver.rules.drawing import Part
    from solver.rules.geometry import Geometry
    from solver.rules.shapes import Shape

    _Item = TypeVar("_Item")

    class RandomSource(Protocol):
        """The random choices that a kind's `propose` may make."""

        def pick(self, items: Sequence[_Item]) -> _Item:
            """Return one of the items."""

        def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
            """Return the items in a random order."""

    class Kind(Protocol):
        """What a module in `kinds/` holds."""

        SHAPE: Shape

        def holds(self, digits: bytes, clue: Clue, grid: Geometry) -> bool:
            """Return whether a full grid obeys the clue. This is the kind's definition."""

        def constraints(self, clue: Clue, grid: Geometry) -> list[Constraint]:
            """Return the same rule in the form that searches and hints work with."""

        def draw(self, clue: Clue, grid: Geometry) -> list[Part]:
            """Return the parts that show the clue, from the bottom up. There may be none."""

        def propose(self, solution: bytes, grid: Geometry, rng: RandomSource) -> list[Clue]:
            """Return clues that are true of a full grid, best first. Only some kinds have this."""


#: A listed cell can bring 25 constraints. Both indexing rules all over a 25×25 make 31,250.
MOST_CONSTRAINTS = 50_000


def kind_names() -> "list[str]":
    """List every kind. The commonest in published puzzles come first."""
    return topic_keys(LANGUAGES[0], "kind")


def is_kind(name: object) -> bool:
    """Return whether there is a kind of this name."""
    return isinstance(name, str) and name in read_topic(LANGUAGES[0], "kind")


def kind_of(name: str) -> "Kind":
    """Return a kind's module, importing it on first use. The kind must exist."""
    path = "solver.rules.own" if name == OWN else "solver.rules.kinds." + name
    if path not in sys.modules:
        __import__(path)
    return sys.modules[path]


def constraints_of(clues: "Iterable[Clue]", grid: "Geometry") -> "list[Constraint]":
    """Return the clues' constraints, each with its `clue` set. A repeated clue adds none."""
    found, seen = [], set()
    for clue in clues:
        for stated in () if clue in seen else kind_of(clue.kind).constraints(clue, grid):
            constraint = _simplified(stated, grid.size)
            if constraint:
                constraint.clue = clue
                found.append(constraint)
        seen.add(clue)
        if len(found) > MOST_CONSTRAINTS:
            raise PuzzleError(Message("clue.too_many_constraints", limit=MOST_CONSTRAINTS))
    return found


def _simplified(constraint: "Constraint", size: int) -> "Constraint | None":
    """Rewrite a constraint that repeats a cell or has none. Return None if it always holds."""
    cells = constraint.cells
    if isinstance(constraint, Sum) and not cells:
        return Allowed(0, ()) if constraint.total else None
    if isinstance(constraint, Distinct) and len(set(cells)) < len(cells):
        return Allowed(max(cells, key=cells.count), ())
    if isinstance(constraint, Pair) and cells[0] == cells[1]:
        test, args = constraint.test, constraint.args
        return Allowed(cells[0], [d for d in range(1, size + 1) if test(d, d, *args)])
    return constraint if cells else None
