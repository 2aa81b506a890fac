"""A result as one flat row. Grids are lines, cells are names, and what doesn't apply is None."""

from collections.abc import Iterable
from typing import Any

from solver.diagnose.diagnosis import Diagnosis
from solver.diagnose.report import likeliest_fixes
from solver.diagnose.words import describe_fix
from solver.engine.tracing import SearchStep
from solver.formats.writers.record import line_or_link
from solver.generator.result import NewPuzzle
from solver.hints.results import Explanation, Hint, Rating, proof_of
from solver.model.outcome import Outcome
from solver.model.puzzle import Grid, Puzzle
from solver.rules.clue import Rule, own_rules
from solver.rules.geometry import Geometry

Record = dict[str, Any]


def to_record(result: Outcome | Diagnosis | Rating | NewPuzzle | Hint | SearchStep) -> Record:
    """Flatten a result into a row. Results of one type always have the same keys."""
    if isinstance(result, Hint):
        return _hint(result)
    if isinstance(result, SearchStep):
        return _search_step(result)
    if isinstance(result, NewPuzzle):
        made = _members(result, "level", "rating", "seed")
        return _puzzle(result.puzzle) | {"solution": str(result.solution)} | made
    caveats = {"unread": result.unread, "assumed": result.assumed}
    return (
        _puzzle(result.puzzle)
        | {"status": result.status.value}
        | _findings(result)
        | {key: "\n".join(texts) or None for key, texts in caveats.items()}
    )


def _puzzle(puzzle: Puzzle) -> Record:
    """Return the puzzle's columns. A variant is a link, or None if it has a user's own rule."""
    kinds = [clue.name if isinstance(clue, Rule) else clue.kind for clue in puzzle.clues]
    return {
        "puzzle": None if own_rules(puzzle.clues) else line_or_link(puzzle),
        "title": puzzle.title or None,
        "clues": ", ".join(dict.fromkeys(kinds)) or None,
    }


def _findings(result: Outcome | Diagnosis | Rating) -> Record:
    rules = result.puzzle.rules
    if isinstance(result, Rating):
        steps = {"steps": len(result.steps)} if isinstance(result, Explanation) else {}
        return {
            "solution": _line(result.solution),
            **_members(result, "rating", "level", "technique"),
            "mistakes": _names(result.mistakes, rules),
            **steps,
        }
    solution = {"solution": _line(result.solutions[0] if result.solutions else None)}
    if isinstance(result, Outcome):
        return solution | _members(result, "nodes", "seconds")
    fixes = likeliest_fixes(result)
    return {
        **solution,
        **_members(result, "count", "count_exact"),
        "conflict": _names(result.conflict, rules),
        "conflict_clues": " ".join(map(str, result.conflict_clues)) or None,
        "fix": describe_fix(result.puzzle, fixes[0]).text() if fixes else None,
        "open": _names(result.open, rules),
        "redundant": _names(result.redundant, rules),
        "incomplete": " ".join(result.incomplete) or None,
    }


def _hint(hint: Hint) -> Record:
    name = proof_of(hint).position.puzzle.rules.cell_name
    return {
        **_members(hint, "technique", "rating"),
        "place": " ".join(f"{name(cell)}={digit}" for cell, digit in hint.place) or None,
        "remove": " ".join(f"{name(cell)}<>{digit}" for cell, digit in hint.remove) or None,
        "text": hint.text(),
    }


def _search_step(step: SearchStep) -> Record:
    cells = [] if step.cell is None else [step.cell]
    return {
        "kind": step.kind,
        "cell": _names(cells, Geometry(len(step.grid), b"")),
        **_members(step, "digit", "tries", "backtracks"),
        "grid": str(step.grid),
    }


def _members(result: object, *names: str) -> Record:
    return {name: getattr(result, name) for name in names}


def _names(cells: Iterable[int], grid: Geometry) -> str | None:
    return " ".join(grid.cell_names(cells)) or None


def _line(grid: Grid | None) -> str | None:
    return str(grid) if grid else None
