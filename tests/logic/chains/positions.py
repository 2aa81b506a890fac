"""Positions from random puzzles of our own, named after the easiest step in them.

Each is the digits so far, then candidates already struck: "633" is digit 6 in row 3, column 3.
"""

from solver.logic.board import Board
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.ruleset import CLASSIC

POSITIONS = {
    "x_cycle": ".813....7293.578.6.742...3.73...2.5.91256.7.345.7.3..2147635..8.65.2..71.29.7..6."
    " 917 918 935 936 987",
    "y_cycle": ".5247.3..461382957.73..14..248137695315698274697245183.84...7....67..84.7.98145.6",
    "forcing_x_chain": "..17.65..6.52.....2..3.5.46.245..96...946...556.9.243.712659384453827619"
    "9861...5.",
    "mixed_cycle": "3..14589212987635485432976191.6324.54.295761....481.....1793........"
    "..377.3...... 899",
    "forcing_chain": "8372561499261..587514.9.2631635..928795382614248...375.7.4..85145....7.6.8."
    "..54.2",
    "nishio": "1...528.932.1.9547......1.296.2.83..78......62.3..6..8..2....8161.8....3837.2169."
    " 633 635 474 774",
    "cell_forcing_chains": "1...528.932.1.9547......1.296.2.83..78......62.3..6..8..2...78161.8..."
    ".3837.2169. 633 635 474 475",
    "region_forcing_chains": "5..47.89.......451...8.572...854.31.2.....58..5....64.4127539683.526"
    ".174.76..4235 322 323 335 154 166",
    "dynamic_chains": "379512846.2.8..91...894..2.8....153...3.5.178...3...69.816...5.....35.8153."
    "1..69. 626 632 244 245 745 456 461 462 463 471 971 279 481 681 487",
}


def board_of(position, rules=CLASSIC):
    line, *struck = position.split()
    board = Board(Position(Puzzle(from_line(line), rules)), unique=False)
    for digit, row, column in (map(int, candidate) for candidate in struck):
        board.remove((row - 1) * rules.size + column - 1, digit)
    return board


def steps_of(technique, board):
    return (step for step in technique(board) if step)
