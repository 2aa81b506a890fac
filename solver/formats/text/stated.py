"""Rules that JSON and other literals state beside a puzzle, such as "type": "killer"."""

from collections.abc import Sequence

from solver.formats.apps.variants import refuse_rules, rule_named
from solver.formats.text.brackets import Bracket
from solver.formats.text.sequels import Find
from solver.messages import Message, PuzzleError
from solver.rules.geometry import SIZES, usual_regions


class StatedRules:
    """Follows the open brackets by depth. A rule holds for every puzzle in its object."""

    def __init__(self, stack: Sequence[Bracket]) -> None:
        self._stack = stack
        self._rules: dict[int, dict[str, None]] = {}
        self._with_finds = 0  # How many of the outermost brackets have given a puzzle.
        self._with_accepted = 0

    def note(self, value: str) -> None:
        """Look at a value before the innermost bracket takes it."""
        inner = self._stack[-1]
        if inner.opening == "{":
            self._keep(len(self._stack), rule_named(inner.key, value))
        if inner.name and (inner.opening != "{" or inner.key):
            self._keep(len(self._stack), rule_named(inner.name, "" if inner.key else value))
            # A cage or an arrow may be an object, whose own keys say nothing.
            if inner.key and rule_named(inner.name, "classic"):
                self._keep(len(self._stack), rule_named(inner.name, value))

    def refuse(self, finds: list[Find], closed: Bracket | None, line: int) -> None:
        """Turn the puzzles that a rule covers into faults. `closed` has just left the stack."""
        if closed and self._stack[-1].opening == "{" and _is_jigsaw(closed):
            self._keep(len(self._stack), "jigsaw")
        brackets = [*self._stack, closed] if closed else self._stack
        depth = len(brackets)
        held = [rules for at, rules in self._rules.items() if _is_object(brackets, at)]
        try:
            refuse_rules(rule for rules in held for rule in rules)
        except PuzzleError as error:
            fault = Message("read.on_line", line=line, reason=error.message)
            if closed and closed.opening == "{" and self._with_accepted >= depth:
                raise PuzzleError(fault) from None  # Too late to refuse them one by one.
            for _, reading in finds:
                reading.found = fault
        else:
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

    def _keep(self, depth: int, rule: str) -> None:
        if rule and depth > 1:
            self._rules.setdefault(depth, {})[rule] = None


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
