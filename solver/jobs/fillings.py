"""The job "fillings": {"position", "cell"} gives the "words" for the clues at that cell."""

from solver.hints.fillings import describe_fillings
from solver.jobs.job import Job, Json, position_of
from solver.logic.frames import joined
from solver.messages import Message

_MOST_CLUES = 2


def fillings(args: Json) -> Job:
    """Say what can still fill the clues that are drawn on a cell, the shortest first."""
    position, cell = position_of(args), args["cell"]
    rules, said = position.puzzle.rules, []
    clues = sorted(
        dict.fromkeys(it.clue for it in rules.relations if cell in it.clue.cells),
        key=lambda clue: len(clue.cells),
    )[:_MOST_CLUES]
    for clue in clues:
        said.append(describe_fillings(position, clue, cell))
        yield {}
    words = joined("proof.in_turn", said) if said else None
    return {"words": words.translations() if isinstance(words, Message) else {}}
