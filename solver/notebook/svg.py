"""The picture of each of the library's objects. Its white paper reads on any notebook's theme."""

import re

from solver.diagnose.diagnosis import Diagnosis
from solver.diagnose.report import likeliest_fixes
from solver.engine.tracing import SearchStep
from solver.generator.result import NewPuzzle
from solver.hints.results import Hint, Rating, proof_of
from solver.language import system_language
from solver.logic.board import Board
from solver.logic.step import CellRole, Frame
from solver.messages import Message
from solver.model.outcome import Outcome
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.render.proof_diagram import write_diagram
from solver.rules.geometry import box_shape

Showable = Puzzle | Grid | Outcome | Diagnosis | Rating | NewPuzzle | Hint | SearchStep

# Pixels on the screen for each unit of the picture. Candidates need more room than digits.
_SCALE, _SCALE_WITH_NOTES = 0.36, 0.5
_WIDEST = 720
_SIZE = re.compile(r'width="(\d+)" height="(\d+)"')


def to_svg(thing: Showable) -> str:
    """Draw the grid with its clues, and whichever digits and cells the object is about."""
    match thing:
        case Puzzle():
            return _draw(Position(thing))
        case Grid():
            return draw_grid(thing)
        case Outcome():
            return draw_solutions(thing)[0]
        case Diagnosis():
            return _draw(Position(thing.puzzle), _diagnosed_cells(thing))
        case Hint():
            _, position, frame = proof_of(thing)
            notes = Board(position, unique=True).candidates
            return _sized(Position(position.puzzle, position.entries, notes), frame)
        case SearchStep():
            role: CellRole = "target" if thing.kind == "back" else "pattern"
            return draw_grid(thing.grid, {role: [] if thing.cell is None else [thing.cell]})
    return _draw(Position(thing.puzzle))


def draw_solutions(outcome: Outcome) -> list[str]:
    """Draw each solution, tinted where they differ. With none, draw the clashing givens."""
    puzzle, grids = outcome.puzzle, outcome.solutions
    if not grids:
        # Asking the clues would run a user's predicate again.
        givens, peers = puzzle.givens, puzzle.rules.peers
        clashes = [c for c, d in enumerate(givens) if d and d in [givens[it] for it in peers[c]]]
        return [_draw(Position(puzzle), {"target": clashes})]
    first, last = grids[0].digits, grids[-1].digits
    differing = [cell for cell, digit in enumerate(first) if digit != last[cell]]
    return [_draw(Position(puzzle), {"pattern": differing}, grid) for grid in grids]


def draw_grid(grid: Grid, cells: dict[CellRole, list[int]] | None = None) -> str:
    """Draw the digits in their puzzle, or in plain boxes if they have none."""
    size = len(grid)
    regions = "" if box_shape(size)[0] == 1 else None
    puzzle = grid.puzzle or Puzzle(bytes(size * size), size=size, regions=regions)
    return _draw(Position(puzzle), cells, grid)


def _diagnosed_cells(found: Diagnosis) -> dict[CellRole, list[int]]:
    fixed = [cell for fix in likeliest_fixes(found)[:1] for cell, _ in fix]
    clues = [found.puzzle.clues[index] for index in found.conflict_clues]
    doubtful = {*found.conflict, *found.open, *(cell for clue in clues for cell in clue.cells)}
    return {"pattern": sorted(doubtful), "target": fixed}


def _draw(
    position: Position, cells: dict[CellRole, list[int]] | None = None, grid: Grid | None = None
) -> str:
    return _sized(position, Frame(Message("write.sudoku"), cells or {}), grid)


def _sized(position: Position, frame: Frame, grid: Grid | None = None) -> str:
    """Scale the picture down from 100 pixels a cell, which is too large beside code."""
    scale = _SCALE_WITH_NOTES if any(position.notes) else _SCALE

    def smaller(size: re.Match[str]) -> str:
        width, height = map(int, size.groups())
        factor = min(scale, _WIDEST / width)
        return f'width="{round(width * factor)}" height="{round(height * factor)}"'

    svg = write_diagram(position, frame, system_language(), grid).decode()
    return _SIZE.sub(smaller, svg, count=1)
