"""A puzzle's solution or saved progress, which is no puzzle of its own."""

from collections import deque
from collections.abc import Iterable, Iterator

from solver.formats.reading import Reading
from solver.model.position import Position

# With fewer givens than any proper puzzle has, another grid may hold them all by chance.
_FEWEST_GIVENS = {16: 4, 36: 8, 64: 14}  # By the number of cells; 17 for the rest.
# How many puzzles back a page of solutions may reach.
REMEMBERED = 1000


def extends(digits: bytes, givens: bytes) -> bool:
    """Whether the digits are the givens and more."""
    return (
        digits != givens
        and len(digits) == len(givens)
        and len(givens) - givens.count(0) >= _FEWEST_GIVENS.get(len(givens), 17)
        and all(given == digit for given, digit in zip(givens, digits, strict=True) if given)
    )


def solves_any(digits: bytes, puzzles: Iterable[bytes]) -> bool:
    """Whether the digits are a filled grid for one of the puzzles."""
    return 0 not in digits and any(extends(digits, givens) for givens in puzzles)


def join_companions(readings: Iterable[tuple[Reading, str | None]]) -> Iterator[Reading]:
    """The puzzles among readings, each of which comes with the role that its title gives it."""
    held: Reading | None = None
    held_role = None
    earlier: deque[bytes] = deque(maxlen=REMEMBERED)
    for reading, role in readings:
        found = reading.found
        if held and role == "solution":
            continue
        if held and role != "puzzle" and isinstance(found, Position):
            digits = found.puzzle.givens
            if role != "progress" and solves_any(digits, reversed(earlier)):
                continue
            if isinstance(held.found, Position) and len(held.found.entries) == len(digits):
                puzzle = held.found.puzzle
                has_notes = digits == puzzle.givens and found.has_progress
                if role == "progress" or has_notes or extends(digits, puzzle.givens):
                    held.found = Position(puzzle, digits, found.notes)
                    continue
                if held_role != "puzzle" and solves_any(puzzle.givens, [digits]):
                    held = None
        if held:
            yield held
        held, held_role = reading, role
        if isinstance(found, Position):
            earlier.append(found.puzzle.givens)
    if held:
        yield held
