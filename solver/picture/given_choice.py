"""Choosing a screenshot's givens: each cue offers guesses, and the rules of Sudoku weigh them."""

from collections.abc import Generator
from typing import NamedTuple

from solver.model.outcome import Status
from solver.picture.cues import Cue
from solver.picture.evidence import Evidence

_CLEAR_LEAD = 1.5  # points
_UNSPLIT_POINTS = -2.0  # for ignoring a difference that can be seen
_HIDDEN_COST = 0.06  # a cell; with enough of them, any guess has one solution
_MOST_GIVENS = 0.6  # of the cells


class Choice(NamedTuple):
    """`cue` is the one that decided. It has no groups if none showed any entries."""

    givens: set[int]
    doubtful: set[int]
    cue: Cue


class _Guess(NamedTuple):
    """The cells that a cue shows as givens, and those that it hides. The others are entries."""

    points: float
    cue: Cue
    givens: set[int]
    hidden: set[int]


def choose_givens(
    cues: list[Cue], printed: set[int], red: set[int], evidence: Evidence
) -> Generator[None, None, Choice]:
    """Choose the likeliest givens among the printed cells. The first cue must be the ink's."""
    guesses = []
    for guess in _guesses(cues, printed):
        wrong = yield from evidence.mistakes(guess.givens, _rank_hidden(guess, red))
        points = yield from evidence.points(guess.givens, guess.hidden - wrong)
        points += guess.points - _HIDDEN_COST * len(guess.hidden)
        guesses.append(guess._replace(points=points))
    best, *rivals = sorted(guesses, key=lambda guess: -guess.points)
    givens, doubtful = yield from _resolve_hidden(
        _apply_other_cues(best, cues), printed, red, evidence
    )

    is_unique = (yield from evidence.status(givens)) is Status.UNIQUE
    for rival in rivals:
        # To take some entries for givens as well is always possible, and proves nothing.
        is_beaten = is_unique and best.givens <= rival.givens | rival.hidden
        if best.points - rival.points < _CLEAR_LEAD and not is_beaten:
            doubtful |= (best.givens ^ rival.givens) - best.hidden - rival.hidden
    # Whatever was chosen, givens in two inks are odd.
    inks = sorted((group & givens for group, _ in cues[0].groups), key=len)
    doubtful = doubtful.union(*inks[:-1])
    is_crowded = len(givens) > _MOST_GIVENS * evidence.rules.cell_count and not best.cue.groups
    is_odd = is_crowded or _contradicts_cue(best)
    if (is_odd and not evidence.symmetry(givens, set())) or len(doubtful) > 0.7 * len(printed):
        doubtful = set(printed)
    return Choice(givens, doubtful, best.cue)


def _guesses(cues: list[Cue], printed: set[int]) -> list[_Guess]:
    guesses = [
        _Guess(points, cue, givens, printed - cue.shown)
        for cue in cues
        if len(cue.groups) > 1
        for givens, points in cue.groups
    ]
    # Or there are no entries, but for those that a highlight hides.
    veiled = next((cue for cue in cues[1:] if len(cue.groups) == 1), cues[0])
    unsplit = veiled._replace(groups=[])
    return [*guesses, _Guess(_UNSPLIT_POINTS, unsplit, veiled.shown, printed - veiled.shown)]


def _contradicts_cue(guess: _Guess) -> bool:
    """Tell whether another of the cue's groups looks much more like givens."""
    own = [points for group, points in guess.cue.groups if group == guess.givens]
    return bool(own) and any(points > own[0] + _CLEAR_LEAD for _, points in guess.cue.groups)


def _rank_hidden(guess: _Guess, red: set[int]) -> list[int]:
    """Sort the hidden cells, with the likeliest mistakes first."""
    return sorted(
        guess.hidden, key=lambda cell: (cell not in red, cell not in guess.cue.suspects, cell)
    )


def _apply_other_cues(guess: _Guess, cues: list[Cue]) -> _Guess:
    """Settle the hidden cells that another cue shows, if it agrees about all the rest."""
    givens, hidden = set(guess.givens), set(guess.hidden)
    for cue in cues:
        for group, _ in cue.groups:
            shared = cue.shown - hidden
            if group & shared == givens & shared and shared - givens and shared & givens:
                givens |= group & hidden
                hidden -= cue.shown
    return guess._replace(givens=givens, hidden=hidden)


def _resolve_hidden(
    guess: _Guess, printed: set[int], red: set[int], evidence: Evidence
) -> Generator[None, None, tuple[set[int], set[int]]]:
    """Decide which hidden cells are givens. Return all the givens, and the doubtful cells."""
    givens, rules = set(guess.givens), evidence.rules
    wrong = yield from evidence.mistakes(givens, _rank_hidden(guess, red))
    hidden = guess.hidden - wrong
    is_proved = not wrong or (yield from evidence.status(givens)) is Status.UNIQUE
    doubtful = set() if is_proved or wrong == red & guess.hidden else set(wrong)
    if image := evidence.symmetry(givens, hidden):
        settled = {cell for cell in hidden if image[cell] not in hidden}
        givens |= {cell for cell in settled if image[cell] in givens}
        hidden -= settled
    played = len(printed - givens - hidden)
    # The more givens a puzzle has, the more of them it could do without.
    spare = min(max((len(givens | hidden) / rules.cell_count - 0.28) * 7, 0.1), 1)
    # Only a digit that clashes is red through no fault of its own.
    suspects = guess.cue.suspects | (red - rules.clashes(evidence.digits))
    is_unique = (yield from evidence.status(givens | hidden)) is Status.UNIQUE
    kept = givens | hidden
    for cell in sorted(hidden, key=lambda cell: (cell not in suspects, cell)):
        if (
            is_unique
            and (yield from evidence.status((givens | hidden) - {cell})) is Status.MULTIPLE
        ):
            continue
        doubtful.add(cell)
        if cell not in suspects and played <= spare * len(givens):
            continue
        if not is_unique or (yield from evidence.status(kept - {cell})) is Status.UNIQUE:
            kept.remove(cell)
    return kept, doubtful
