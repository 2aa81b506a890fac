"""A hint as it unfolds: frames that each give away a little more."""

from collections.abc import Iterable, Sequence

from solver.hints.mistakes import Mistake
from solver.hints.route import Grade
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import cell_names
from solver.messages import Message
from solver.puzzle import SYMBOLS
from solver.rules import Rules


def name_of(technique: str) -> Message:
    """Such as "X-Wing"."""
    return Message(f"technique.{technique}")


def name_hardest(grade: Grade) -> Message:
    """The technique that decides a rating, or why none does."""
    if grade.technique:
        return name_of(grade.technique)
    return Message("hint.off_ladder" if grade.tenths is None else "hint.done_title")


def result_of(step: Step, rules: Rules) -> Message:
    """What a step places and removes, in brief."""
    parts = [*_by_digit("place", step.place, rules), *_by_digit("remove", step.remove, rules)]
    words = parts[0]
    for part in parts[1:]:
        words = Message("hint.also", first=words, second=part)
    return words


def tell_step(step: Step, rules: Rules) -> list[Frame]:
    """Where to look, the technique, the proof, and the result."""
    look, *proof = step.prove()
    idea = Message(f"idea.{step.technique}")
    named = Message("hint.named", name=name_of(step.technique), idea=idea)
    frames = [look, Frame(named, look.cells), *proof]
    shown = frames[-1].candidates
    if {*step.place, *step.remove} <= {*shown.get("place", ()), *shown.get("remove", ())}:
        return frames  # The proof ends by stating all of it.
    result = Frame(
        Message("hint.result", result=result_of(step, rules)),
        {"target": sorted({cell for cell, _ in step.place + step.remove})},
        {"place": step.place, "remove": step.remove},
    )
    return [*frames, result]


def tell_mistake(mistake: Mistake, rules: Rules) -> list[Frame]:
    """Where to look, what kind of mistake it is, the cells, and what mending does."""
    kind, cells = mistake.kind, mistake.cells
    rows = sorted({cell // rules.size for cell in cells})
    area = [row * rules.size + column for row in rows for column in range(rules.size)]
    look = Message("hint.mistake_look", count=len(rows), rows=[row + 1 for row in rows])
    named = Message(
        "hint.named", name=Message(f"hint.{kind}_title"), idea=Message(f"hint.{kind}_idea")
    )
    return [
        Frame(look, {"house": area}),
        Frame(named, {"house": area}),
        Frame(describe_mistake(mistake, rules), {"target": cells}),
        Frame(_about(f"hint.{kind}_mend", cells, rules), {"target": cells}),
    ]


def describe_mistake(mistake: Mistake, rules: Rules) -> Message:
    """Names the cells."""
    return _about(f"hint.{mistake.kind}_cells", mistake.cells, rules)


def _about(key: str, cells: Sequence[int], rules: Rules, digit: int = 0) -> Message:
    return Message(key, count=len(cells), cells=cell_names(rules, cells), digit=SYMBOLS[digit])


def _by_digit(verb: str, candidates: Iterable[Candidate], rules: Rules) -> list[Message]:
    cells: dict[int, list[int]] = {}
    for cell, digit in sorted(candidates):
        cells.setdefault(digit, []).append(cell)
    return [_about(f"hint.{verb}", cells[digit], rules, digit) for digit in sorted(cells)]
