"""The jobs that help a setter. Each takes {"position"}; see docs/contributing/architecture.md."""

from solver.diagnose.clue_checks import find_redundant_clues, find_wrong_values
from solver.diagnose.given_checks import find_redundant
from solver.diagnose.probe import Probe
from solver.jobs.job import Job, Json, position_of
from solver.jobs.solve import TIME_LIMIT
from solver.messages import Message
from solver.rules.words import clue_name

_MOST_NAMED = 6
_MOST_SUSPECTS = 2


def spare(args: Json) -> Job:
    """Find the redundant givens and clues of a unique puzzle."""
    puzzle = position_of(args).puzzle
    rules, probe = puzzle.rules, Probe(puzzle.rules, TIME_LIMIT)
    verdict = yield from probe.find(puzzle.givens, 2)
    if not verdict.unique:
        key = "setting.not_unique" if verdict.finished else "setting.none_so_far"
        return {"cells": [], "clues": [], "words": Message(key).translations()}
    givens = yield from find_redundant(probe, puzzle.givens)
    clues = yield from find_redundant_clues(probe, puzzle.givens, verdict.solutions[0])
    names = [clue_name(rules.clues[index], rules) for index in clues.clues]
    names += [Message("setting.given", cell=rules.cell_name(cell)) for cell in givens.cells]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [Message("setting.more", count=len(names) - _MOST_NAMED)]
    if givens.complete and clues.complete:
        key = "setting.spare" if names else "setting.nothing_spare"
    else:
        key = "setting.spare_so_far" if names else "setting.none_so_far"
    words = Message(key, names=names).translations()
    return {"cells": givens.cells, "clues": clues.clues, "words": words}


def wrong_values(args: Json) -> Job:
    """Find the clues whose number is likeliest to be mistyped, in an unsolvable puzzle."""
    puzzle = position_of(args).puzzle
    rules = puzzle.rules
    found = yield from find_wrong_values(Probe(rules, TIME_LIMIT), puzzle.givens)
    named = found[:_MOST_SUSPECTS]
    changes = [
        Message("setting.change", clue=clue_name(rules.clues[it.clue], rules), value=it.value)
        for it in named
    ]
    key = "setting.one_of" if len(found) > len(named) else "setting.likely"
    if len(changes) > 1:
        changes = [Message("setting.either", one=changes[0], other=changes[1])]
    words = Message(key, change=changes[0]).translations() if changes else {}
    return {"clues": [it.clue for it in named], "words": words}
