"""Split a hint into stages, each of which reveals a little more."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice, product

from solver.hints.mistakes import Mistake
from solver.hints.solving_path import Grade
from solver.logic.peer_reason import peer_reasons
from solver.logic.step import Candidate, Frame, Hatch, Step
from solver.logic.wording import house_list
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import Rules
from solver.rules.word_lists import any_of

# These are left out, since the result says as much.
_BARE_CONCLUSIONS = ("proof.so_place", "proof.so_remove")
_MOST_REPEATS = 3


def name_of(technique: str) -> Message:
    """Return a technique's name, such as "X-Wing"."""
    return Message(f"technique.{technique}")


def name_hardest(grade: Grade) -> Message:
    """Name the technique that decides a rating, or say why none does."""
    if grade.technique:
        return name_of(grade.technique)
    return Message("hint.off_ladder" if grade.tenths is None else "hint.done_title")


def result_of(step: Step, rules: Rules) -> Message:
    """Say what a step places and removes, as instructions."""
    return _effects(step, rules, "place", "remove")


def step_stages(step: Step, rules: Rules) -> list[Frame]:
    """Return a step's stages: where to look, the technique, the proof, and the result."""
    look, *proof = step.prove()
    idea = Message(f"idea.{step.technique}")
    named = Message("hint.named", name=name_of(step.technique), idea=idea)
    last = proof[-1]
    changed = {*step.place, *step.remove}
    marks = {
        role: [mark for mark in marked if mark not in changed]
        for role, marked in last.candidates.items()
    }
    result = Frame(
        Message("hint.result", result=_effects(step, rules, "is", "is_not")),
        {**last.cells, "target": sorted({cell for cell, _ in changed})},
        {**marks, "place": step.place, "remove": step.remove},
        last.links,
        last.clues,
        last.hatching,
    )
    return [
        look,
        Frame(named, look.cells, clues=look.clues),
        *_with_peer_reasons_once(proof, rules),
        result,
    ]


def _with_peer_reasons_once(proof: Sequence[Frame], rules: Rules) -> list[Frame]:
    """Say once why the ends of a weak link, or a removal and its cause, see each other."""
    frames: list[Frame] = []
    told: set[tuple[int, int]] = set()
    for frame in proof:
        marks = frame.candidates
        causes = [*marks.get("on", ()), *marks.get("other", ())]
        links = [*frame.links.get("weak", ()), *product(causes, marks.get("remove", ()))]
        pairs = {(one[0], two[0]) for one, two in links if one[1] == two[1]} - told
        told |= pairs
        if frame.words.key not in _BARE_CONCLUSIONS:
            frames.append(frame)
        if not frames[-1].words.args.keys() & {"house", "cover"}:  # A named house is the reason.
            frames += [replace(frames[-1], words=why) for why in peer_reasons(rules, pairs)]
    return frames


def _effects(step: Step, rules: Rules, placed: str, removed: str) -> Message:
    parts = [*_clauses(placed, step.place, rules), *_clauses(removed, step.remove, rules)]
    return reduce(lambda first, rest: Message("proof.in_turn", first=first, rest=rest), parts)


def mistake_stages(mistake: Mistake, rules: Rules) -> list[Frame]:
    """Return a mistake's stages: where to look, its kind, the cells, and the fix."""
    kind, cells = mistake.kind, mistake.cells
    rows = {cell // rules.size for cell in cells}
    houses = [house for house in rules.houses if house.kind == "row" and house.number - 1 in rows]
    area = [cell for house in houses for cell in house.cells]
    look = Message("hint.mistake_look", count=len(rows), rows=house_list(houses))
    named = Message(
        "hint.named", name=Message(f"hint.{kind}_title"), idea=Message(f"hint.{kind}_idea")
    )
    return [
        Frame(look, {"house": area}),
        Frame(named, {"house": area}),
        Frame(describe_mistake(mistake, rules), {"target": cells}),
        *islice(_repeats(mistake, rules), _MOST_REPEATS),
        Frame(_about(f"hint.{kind}_fix", cells, rules), {"target": cells}),
    ]


def _repeats(mistake: Mistake, rules: Rules) -> Iterator[Frame]:
    """Show the wrong digits that a house already has, since the player can check those by eye."""
    digits = mistake.fixed.digits
    for cell, digit in mistake.entered:
        twins = (
            (house, twin)
            for house in rules.houses
            if cell in house.cells
            for twin in house.cells
            if digits[twin] == digit
        )
        for house, twin in islice(twins, 1):
            words = Message(
                "hint.digit_repeats",
                cell=rules.cell_name(cell),
                digit=SYMBOLS[digit],
                twin=rules.cell_name(twin),
                house=house.name,
            )
            yield Frame(
                words,
                {"house": house.cells, "pattern": [twin], "target": [cell]},
                hatching=[Hatch(twin, [cell], house)],
            )


def describe_mistake(mistake: Mistake, rules: Rules) -> Message:
    """Name the cells, and any wrong digits in them."""
    entries = [
        Message("hint.entry", cell=rules.cell_name(cell), digit=SYMBOLS[digit])
        for cell, digit in mistake.entered
    ]
    return _about(f"hint.{mistake.kind}_cells", mistake.cells, rules, entries=entries)


def _about(key: str, cells: Sequence[int], rules: Rules, **more: object) -> Message:
    return Message(key, count=len(cells), cells=rules.cell_names(cells), **more)


def _clauses(verb: str, candidates: Iterable[Candidate], rules: Rules) -> list[Message]:
    """Return a clause for each set of cells that gain or lose the same digits."""
    digits: dict[int, list[str]] = {}
    for cell, digit in sorted(candidates):
        digits.setdefault(cell, []).append(SYMBOLS[digit])
    cells: dict[tuple[str, ...], list[int]] = {}
    for cell, symbols in digits.items():
        cells.setdefault(tuple(symbols), []).append(cell)
    return [
        _about(f"hint.{verb}", group, rules, digit=any_of(symbols) if verb == "is_not" else symbols)
        for symbols, group in cells.items()
    ]
