"""Positions in a line: "r1c2:5" is a given, "r1c23=12" is notes, and "r12c3-7" strikes a digit."""

import re

from solver.logic.board import Board
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.ruleset import CLASSIC


def marks(text):
    """The (cell, sign, digit) of each mark in a sketch."""
    for word in text.split():
        rows, columns, sign, digits = re.fullmatch(r"r(\d+)c(\d+)([:=-])(\d+)", word).groups()
        for row in rows:
            for column in columns:
                for digit in digits:
                    yield (int(row) - 1) * 9 + int(column) - 1, sign, int(digit)


def sketch(text, *, unique=True, rules=CLASSIC):
    givens, notes, struck = bytearray(81), [0] * 81, []
    for cell, sign, digit in marks(text):
        if sign == ":":
            givens[cell] = digit
        elif sign == "=":
            notes[cell] |= 1 << digit
        else:
            struck.append((cell, digit))
    board = Board(Position(Puzzle(bytes(givens), rules), notes=notes), unique=unique)
    for cell, digit in struck:
        board.remove(cell, digit)
    return board


def board_of(line, *, unique=True):
    return Board(Position(Puzzle(from_line(line))), unique=unique)


def effect(step):
    """What a step does, as `marks` would give it."""
    placed = {(cell, ":", digit) for cell, digit in step.place}
    return placed | {(cell, "-", digit) for cell, digit in step.remove}


def words(step, language="en"):
    return [frame.words.text(language) for frame in step.prove()]
