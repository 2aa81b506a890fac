"""Find positions for the lessons among our own puzzles, and write solver/learn/positions.json.

python -m tools.drills [DRILL ...]   # every drill, or just these
"""

import json
import sys
from collections.abc import Iterator
from functools import partial
from itertools import count, islice

import solver
from solver.generator.daily import quick_puzzle
from solver.hints.moves import after_step
from solver.learn.course import LESSONS, Lesson
from solver.learn.instances import instances_of
from solver.logic import ladder, singles
from solver.logic.board import Board
from solver.logic.path import walk
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.work import finish
from tools import ROOT

TABLE = ROOT / "solver" / "learn" / "positions.json"
POSITIONS = 7
#: More removals are tedious to mark, and more stages or empty cells are hard to take in.
MOST_REMOVED, MOST_STAGES, MOST_EMPTY = 4, 14, 46
_FEWEST_EMPTY = 24
_VARIANTS = {"killer_45": "killer"}
_HARDEST_STEP = 74


def suits_drill(lesson: Lesson, drill: str, position: Position) -> bool:
    """Check whether no easier step is left, and the first instance is small enough for a drill."""
    board = Board(position, unique=True)
    if lesson.task == "remove" and next(singles.naked_single(board), None):
        return False
    if lesson.task == "remove" and next(singles.hidden_single_line(board), None):
        return False
    if finish(ladder.next_step(board, lesson.floor - 1)):
        return False
    steps = finish(instances_of(lesson, drill, board))
    if not steps or len(steps[0].remove) > MOST_REMOVED or len(steps[0].prove()) > MOST_STAGES:
        return False
    if lesson.chapter != "variants" and steps[0].technique != drill:
        return False
    return drill != "last_cell" or len(steps) > 1


def _puzzles(lesson: Lesson, drill: str) -> Iterator[Puzzle]:
    if lesson.chapter == "variants":
        variant = _VARIANTS.get(drill, drill)
        level = "easy" if lesson.task == "remove" else "medium"
        for index in count():
            yield solver.generate(variant=variant, level=level, seed="drills", index=index).puzzle
    levels = ["easy", "medium"] if lesson.chapter == "first" else ["hard", "expert"]
    for index in count(lesson.number * 10):
        yield quick_puzzle(levels[index % 2], index // 2)
        if index > 500:  # The bank has come round again.
            yield solver.generate(level="hard", seed=drill, index=index).puzzle


def _along_the_path(lesson: Lesson, puzzle: Puzzle) -> Iterator[Position]:
    """Yield the positions on the solving path, with notes only if the drill removes candidates."""
    position = Position(puzzle)
    board = Board(position, unique=True)
    for step in filter(None, walk(board, _HARDEST_STEP)):
        if _FEWEST_EMPTY <= board.empty.bit_count() <= (81 if puzzle.clues else MOST_EMPTY):
            notes = board.candidates if lesson.task == "remove" else ()
            yield Position(puzzle, position.entries, notes)
        position = after_step(position, step)


def _with_one_cell_noted(position: Position) -> Position:
    masks = Board(position, unique=True).candidates
    cell = max(range(len(masks)), key=lambda it: masks[it].bit_count() == 3)
    notes = [mask * (other == cell) for other, mask in enumerate(masks)]
    return Position(position.puzzle, position.entries, notes)


def _positions(lesson: Lesson, drill: str) -> Iterator[Position]:
    """Yield positions for a drill, at most one from each puzzle."""
    seen = set()
    for puzzle in _puzzles(lesson, drill):
        path = _along_the_path(lesson, puzzle)
        if lesson.task == "watch":
            found: Iterator[Position] = (Position(Puzzle(it.digits)) for it in path)
        elif lesson.task == "notes":
            found = map(_with_one_cell_noted, path)
        else:
            found = (it for it in path if suits_drill(lesson, drill, it))
        for position in islice(found, 1):
            # A bank's puzzle in another disguise has the same counts.
            shape = (
                sorted(map(position.digits.count, range(10))),
                sum(map(int.bit_count, position.notes)),
            )
            if str(shape) not in seen:
                seen.add(str(shape))
                yield position


def _is_poor_example(lesson: Lesson, drill: str, position: Position) -> bool:
    """Check whether the proof cites a step that the learner never saw, or cuts its own chain."""
    if lesson.task != "remove":
        return False
    step = finish(instances_of(lesson, drill, Board(position, unique=True)))[0]
    frames = step.prove()
    pattern = {cell for frame in frames for cell in frame.cells.get("pattern", ())}
    cuts_itself = drill.endswith("_chain") and any(cell in pattern for cell, _ in step.remove)
    return cuts_itself or any("earlier" in frame.words.text("en") for frame in frames)


def main(wanted: list[str]) -> None:
    """Find positions for the drills, saving after each, since the rare patterns take a while."""
    table = json.loads(TABLE.read_text("utf-8")) if TABLE.exists() else {}
    for lesson in LESSONS:
        for drill in lesson.drills:
            if drill in wanted or not wanted:
                found = islice(
                    _positions(lesson, drill), 1 if lesson.task == "watch" else POSITIONS
                )
                ranked = sorted(found, key=partial(_is_poor_example, lesson, drill))
                table[drill] = list(map(write_fragment, ranked))
                TABLE.write_text(json.dumps(table, indent=1) + "\n", "utf-8")
                print(drill, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
