"""Choosing the kind of clue to draw."""

from solver.rules.clue import Clue
from solver.rules.registry import kind_names, kind_of
from ui.app.state import Dialog, pressed
from ui.board.clue_words import kind_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from solver.rules.ruleset import Rules
    from ui.app.state import Handlers, State, View

#: The dialog's sections, and the shapes in each.
SECTIONS = {
    "cells": ("group", "marks"),
    "line": ("line",),
    "edge": ("edge", "corner"),
    "outside": ("outside",),
}
# What a shape says of a grid that can't have the kind at all.
_UNFIT = ("clue.needs_regions", "clue.needs_thirds")


class Kinds(Dialog):
    """Every kind that is drawn, by shape, with the commonest first."""

    name = "kinds"
    template = "dialogs/kinds"

    def __init__(self, rules: "Rules", chosen: str) -> None:
        super().__init__()
        self.rules, self.chosen = rules, chosen
        names = kind_names()
        self.kinds = {
            section: [kind for kind in names if kind_of(kind).SHAPE.name in shapes]
            for section, shapes in SECTIONS.items()
        }

    def actions(self) -> "Handlers":
        return {section: self._chooser(section) for section in SECTIONS}

    def _chooser(self, section: str) -> "Callable[[State, str], None]":
        return lambda state, index: state.then("kind", self.kinds[section][int(index)])

    def view(self, state: "State") -> "View":
        elements: View = {}
        for section, kinds in self.kinds.items():
            elements["kinds-" + section] = {"count": len(kinds)}
            for index, kind in enumerate(kinds):
                fault = kind_of(kind).SHAPE.fault(Clue(kind, (0, 1, 2)), self.rules)
                elements[f"kinds-{section}-{index}"] = dict(
                    pressed(kind == self.chosen),
                    text=kind_label(kind, state.language),
                    unavailable=fault is not None and fault.key in _UNFIT,
                    **{"data-kind": kind},
                )
        return elements
