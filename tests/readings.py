"""Readings with every optional part, for testing what users see of them apart from any reader."""

from solver import Puzzle
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.position import Position
from tests.grids import EASY, FOUR_SOLUTIONS, HARD


def _words(text):
    return Message("job.from_file", name=text)


ASSUMED = _words("The last row is empty.")


def stand_in(*rows):
    """A reader that gives these of three rows, or all: a good one, a bad one and a doubtful one."""

    def read(*_, **__):
        meanings = (
            (_words("the first way"), Position(Puzzle(HARD))),
            (_words("the second way"), Position(Puzzle(FOUR_SOLUTIONS))),
        )
        readings = [
            Reading(
                Position(Puzzle(EASY)),
                _words("row 2"),
                source={"level": "easy", "id": "7", "name": "<b>Ann</b>"},
                assumed=(ASSUMED,),
            ),
            Reading(_words("Too short."), source={"id": "8", "name": ""}, text="12345"),
            Reading(_words("Two meanings."), choices=meanings),
        ]
        return iter([readings[row] for row in rows] or readings)

    return read
