"""The job "fillings": {"position", "cell"} gives the "words" for the clues at that cell."""

from solver.hints.fillings import describe_fillings
from solver.jobs.job import Job, Json, position_of
from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.ruleset import Rules
from solver.rules.word_lists import joined
from solver.rules.words import kind_name
from solver.work import reporting

#: What fits under the board on a phone.
_MOST_CLUES, _MOST_LISTED = 2, 9


def fillings(args: Json) -> Job:
    """Say what can still fill the clues that are drawn on a cell, the shortest first."""
    position, cell = position_of(args), args["cell"]
    rules, said = position.puzzle.rules, []
    clues = sorted(
        dict.fromkeys(it.clue for it in rules.relations if cell in it.clue.cells),
        key=lambda clue: len(clue.cells),
    )[:_MOST_CLUES]
    for clue in clues:
        work = describe_fillings(position, clue, cell, _MOST_LISTED // len(clues))
        ways = yield from reporting(work, dict)
        said.append(Message("filling.fits", kind=_name(clue, clues, rules), ways=ways))
    words = joined("proof.in_turn", said) if said else None
    texts = words.translations() if isinstance(words, Message) else {}
    return {"words": {language: text[:1].upper() + text[1:] for language, text in texts.items()}}


def _name(clue: Clue, shown: list[Clue], rules: Rules) -> Message:
    """Name a clue. Two of one kind are told apart by a cell that only one of them has."""
    twins = [other for other in shown if other != clue and other.kind == clue.kind]
    own = [cell for twin in twins for cell in clue.cells if cell not in twin.cells]
    kind = kind_name(clue.kind)
    return Message("filling.fits_to", kind=kind, cell=rules.cell_name(own[-1])) if own else kind
