"""Rules that JSON and other literals state beside a puzzle, such as "type": "killer"."""

import re
from collections.abc import Sequence

from solver.formats.apps.about import About
from solver.formats.apps.variants import OFF, VARIANT_NAME, refuse_rules
from solver.formats.text.brackets import Bracket
from solver.formats.text.sequels import Find
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.rules.geometry import SIZES, usual_regions
from solver.rules.validate import quote

# What is stated is a rule's name, which is refused, or words, which are kept but not read.
_NAME, _WORDS = "name", "words"
_PLAIN_NAME = re.compile(
    "(normal|standard|classic|regular|usual|ordinary|basic|default|vanilla|traditional|plain"
    r"|sudoku|rules?|apply|9x9|标准|经典|普通|常规|数独|规则)*"
)


class StatedRules:
    """Follows the open brackets by depth. A rule holds for every puzzle in its object."""

    def __init__(self, stack: Sequence[Bracket]) -> None:
        self._stack = stack
        self._rules: dict[int, dict[tuple[str, str], None]] = {}
        self._with_finds = 0  # How many of the outermost brackets have given a puzzle.
        self._with_accepted = 0

    def note(self, value: str) -> None:
        """Look at a value before the innermost bracket takes it."""
        inner = self._stack[-1]
        if inner.opening == "{":
            self._keep(len(self._stack), _stated(inner.key, value))
        if inner.name and (inner.opening != "{" or inner.key):
            self._keep(len(self._stack), _stated(inner.name, "" if inner.key else value))
            # A cage or an arrow may be an object, whose own keys say nothing.
            if inner.key and _stated(inner.name, "classic"):
                self._keep(len(self._stack), _stated(inner.name, value))

    def refuse(self, finds: list[Find], closed: Bracket | None, line: int) -> None:
        """Turn the puzzles that a rule covers into faults. `closed` has just left the stack."""
        if closed and self._stack[-1].opening == "{" and _is_jigsaw(closed):
            self._keep(len(self._stack), (_NAME, "jigsaw"))
        brackets = [*self._stack, closed] if closed else self._stack
        depth = len(brackets)
        held = [rules for at, rules in self._rules.items() if _is_object(brackets, at)]
        stated = [rule for rules in held for rule in rules]
        words = [text for kind, text in stated if kind == _WORDS]
        is_late = closed and closed.opening == "{" and self._with_accepted >= depth
        try:
            refuse_rules(text for kind, text in stated if kind == _NAME)
        except PuzzleError as error:
            fault = Message("read.on_line", line=line, reason=error.message)
            if is_late:
                raise PuzzleError(fault) from None  # Too late to refuse them one by one.
            for _, reading in finds:
                reading.found = fault
        else:
            _attach(words, finds)
            self._with_accepted = depth if finds else self._with_accepted
        self._with_finds = depth if finds else self._with_finds
        if closed:
            self._leave(depth)

    def _leave(self, depth: int) -> None:
        rules = self._rules.pop(depth, {})
        if self._with_finds < depth:
            for rule in rules:
                self._keep(depth - 1, rule)
        self._with_finds = min(self._with_finds, depth - 1)
        self._with_accepted = min(self._with_accepted, depth - 1)

    def _keep(self, depth: int, rule: tuple[str, str] | None) -> None:
        if rule and depth > 1:
            # The object's puzzles have gone on without these words, so they can't be shown.
            if rule[0] == _WORDS and self._with_accepted >= depth and not _is_plain(rule[1]):
                raise PuzzleError(Message("apps.late_words", words=quote(rule[1])))
            self._rules.setdefault(depth, {})[rule] = None


def _stated(key: str, value: str) -> tuple[str, str] | None:
    """What a key and its value state in any program's data. Most keys are harmless."""
    if not key or value.lower() in OFF:
        return None
    name = re.sub(r"^(is|has)|[\W_]", "", key.lower())
    if name != "x" and VARIANT_NAME.match(name):
        return _NAME, name
    is_rules = re.fullmatch("constraints?|rules?", name)
    is_variant = re.fullmatch("variants?", name)
    if (is_variant or name.endswith(("type", "kind", "mode"))) and VARIANT_NAME.search(
        _bare(value)
    ):
        return _NAME, value
    if not (is_rules or is_variant):
        return None
    if not re.fullmatch(r"[\w-]+", value, re.ASCII):
        return _WORDS, value
    return None if _is_plain(value) else (_NAME, value)


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _is_plain(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(_bare(name)))


def _attach(words: list[str], finds: list[Find]) -> None:
    for _, reading in finds if words else ():
        if isinstance(found := reading.found, Position):
            about, old = About(), found.puzzle.details
            about.add({"title": old.title, "author": old.author, "rules": old.rules_text})
            about.add({"rules": words, "remarks": [*old.remarks], "drawings": [*old.drawings]})
            about.add({"solution": list(old.solution)})
            puzzle = found.puzzle.but(details=about.details(found.puzzle.size))
            reading.found = Position(puzzle, found.entries, found.notes)


def _is_jigsaw(bracket: Bracket) -> bool:
    """Whether the list names a region for each cell, and those aren't the usual boxes."""
    if bracket.name.lower() not in ("region", "regions"):
        return False
    values = [item.value for item in bracket.items if isinstance(item.value, (str, list))]
    labels = [label for value in values for label in ([value] if isinstance(value, str) else value)]
    size = len(set(labels))
    if size not in SIZES or len(labels) != size * size:
        return False
    return len(set(zip(labels, usual_regions(size), strict=True))) > size


def _is_object(brackets: Sequence[Bracket], depth: int) -> bool:
    return depth <= len(brackets) and brackets[depth - 1].opening == "{"
