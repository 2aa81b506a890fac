"""Broken puzzles, and verdicts that don't come from the diagnosis."""

from random import Random

import solver
from solver.diagnose.probe import Probe, changed, given_cells
from solver.model.puzzle import from_line
from solver.rules.ruleset import CLASSIC
from solver.work import finish
from tests.engine.grids import FOLDER

MINIMAL = [from_line(line) for line in (FOLDER / "minimal.txt").read_text().split()]
#: It has 76,215 solutions, and one with 7 in r4c9.
MISSED_SEVEN = ".......1.4.........2...........5.4....8...3....1.9....3..4..2...5.1........8.6..."


def run(part, givens, *args, rules=CLASSIC, time_limit=None):
    return finish(part(Probe(rules, time_limit), givens, *args))


def status(givens, changes=()):
    return solver.solve(solver.Puzzle(changed(givens, changes))).status


def typos(count):
    """(broken givens, cell, true digit). Every other typo avoids a plain clash."""
    random, found = Random(4), []
    while len(found) < count:
        givens = random.choice(MINIMAL)
        cell = random.choice(given_cells(givens))
        typed = changed(givens, [(cell, random.randint(1, 9))])
        if status(typed) != "unique" and not (len(found) % 2 and CLASSIC.clashes(typed)):
            found.append((typed, cell, givens[cell]))
    return found
