"""`python -m tools.diagrams` draws the diagrams of the docs, from our own puzzles."""

from collections.abc import Iterator
from dataclasses import replace

from solver.formats import to_position
from solver.hints.moves import after_step, candidates_of
from solver.hints.stages import result_of
from solver.hints.step_choice import easiest_step
from solver.hints.uniqueness import check_uniqueness
from solver.logic.board import Board
from solver.logic.step import Frame, Step
from solver.model.position import Position
from solver.render.proof_diagram import write_diagram
from solver.work import finish
from tools import ROOT

TECHNIQUES = (
    "hidden_single_box",
    "pointing",
    "hidden_pair",
    "xy_wing",
    "unique_rectangle_1",
    "skyscraper",
    "xy_chain",
)


def main() -> None:
    """Draw the first hint of each technique."""
    wanted = set(TECHNIQUES)
    for position, step in _hints():
        if step.technique in wanted:
            wanted.remove(step.technique)
            notes = candidates_of(position) if step.remove else ()
            noted = Position(position.puzzle, position.entries, notes)
            picture = write_diagram(noted, _overview(step, position), "en")
            (ROOT / "docs" / "images" / f"{step.technique}.svg").write_bytes(picture)
        if not wanted:
            return
    raise SystemExit(f"No puzzle shows {', '.join(sorted(wanted))}.")


def _hints() -> Iterator[tuple[Position, Step]]:
    for name in ("minimal", "hard"):
        for line in (ROOT / "tests" / "data" / "puzzles" / f"{name}.txt").read_text().split():
            position = to_position(line)
            solution = finish(check_uniqueness(position, None)).solution
            while not all(position.digits):
                step = finish(easiest_step(Board(position, unique=True), solution))
                yield position, step
                position = after_step(position, step)


def _overview(step: Step, position: Position) -> Frame:
    """Return the proof's frame with the most candidates and links, with the step's result added."""
    frame = max(
        reversed(step.prove()),
        key=lambda frame: sum(map(len, [*frame.candidates.values(), *frame.links.values()])),
    )
    candidates = {**frame.candidates} if step.remove else {}  # A single is drawn without notes.
    candidates["remove"] = step.remove
    return replace(frame, words=result_of(step, position.puzzle.rules), candidates=candidates)


if __name__ == "__main__":
    main()
