"""How a review looks: its cells as on the board, and the tools for the chosen one."""

from solver.render.figure import figure_of, note_grid
from solver.rules.geometry import box_shape
from ui.app.state import pressed
from ui.board.cells import CellDrawer
from ui.dialogs.review import KINDS, MARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.ruleset import Rules
    from ui.app.state import Json, State, View
    from ui.board.cells import Look
    from ui.dialogs.review import Review

_SIGNS = {"doubtful": "?", "repaired": "!"}


class _Drawing:
    """What changes only with the rules or the language, and the cells as they were last drawn."""

    def __init__(self, rules: "Rules", language: str) -> None:
        size, figure = rules.size, figure_of(rules)
        across, down, span = note_grid(rules)
        clues = []
        if rules.clues:
            from ui.board import drawing

            drawn = figure.under + figure.over
            clues = [drawing.node(mark) for each in drawn for mark in each.marks]
        self.drawer = CellDrawer(rules, language)
        self.cells: dict[int, tuple[object, Json]] = {}
        self.fixed: View = {
            "picture-checking": {
                "hidden": False,
                "style": f"--size:{size};--across:{across};--down:{down};--span:{span}",
            },
            "picture-paper": {"data-labels": "" if figure.has_labels else None},
            "picture-lines": {"viewBox": f"0 0 {size} {size}"},
            "picture-thin": {"d": figure.thin},
            "picture-thick": {"d": figure.thick},
            "picture-clues": {"nodes": clues},
            "picture-cells": {"count": rules.cell_count},
            "picture-boxes": {"hidden": box_shape(size)[0] ** 2 == size},
        }
        for digit in range(1, 10):
            self.fixed[f"picture-key-{digit}"] = {"hidden": digit > size}

    def cell(self, state: "State", cell: int, look: "Look", mark: str, is_chosen: bool) -> "Json":
        key = (look, mark, is_chosen)
        if cell not in self.cells or self.cells[cell][0] != key:
            shown = self.drawer.draw(cell, look)
            del shown["aria-selected"], shown["aria-invalid"]  # a button can have neither
            shown["aria-label"] += state.say("picture.cell_" + mark) if mark else ""
            shown["aria-current"] = "true" if is_chosen else None
            shown["tabindex"] = "0" if is_chosen else "-1"
            shown["data-sign"] = _SIGNS.get(mark)
            self.cells[cell] = (key, shown)
        return self.cells[cell][1]


_last: "list[_Drawing]" = []


def view(state: "State", review: "Review", cursor: int) -> "View":
    """Describe the reading beside its picture."""
    position, marks = review.position, review.marks
    rules, givens = position.puzzle.rules, position.puzzle.givens
    if not (
        _last and _last[0].drawer.rules is rules and _last[0].drawer.language == state.language
    ):
        _last[:] = [_Drawing(rules, state.language)]
    drawing, (group, kind) = _last[0], review.group(cursor)
    elements = _tools_view(review, cursor)
    elements.update(drawing.fixed)
    alike = set(group) if len(review.reading["groups"]) > 1 else set()
    for cell, digit in enumerate(position.digits):
        owner = "given" if givens[cell] else "entry" if digit else ""
        roles = " clash" if cell in review.clashes else " alike" if cell in alike else ""
        look = (digit, owner, position.notes[cell], 0, 0, roles)
        shown = drawing.cell(state, cell, look, marks.get(cell, ""), cell == cursor)
        elements[f"picture-cells-{cell}"] = shown
    for mark in MARKS:
        elements["picture-" + mark] = {"hidden": mark not in marks.values()}
    elements["picture-legend"] = {"hidden": not any(position.entries)}
    summary = "picture.marked" if marks else "picture.compare"
    elements["picture-summary"] = {"text": state.say(summary, count=len(marks))}
    elements["picture-straight"] = {"src": review.reading["url"]}
    elements["picture-lens"] = {"style": "--row:{};--column:{}".format(*divmod(cursor, rules.size))}
    elements["picture-group"] = {
        "disabled": len(group) < 2,
        "text": state.say("picture.all_" + (kind if len(group) > 1 else "alike"), count=len(group)),
    }
    return elements


def _tools_view(review: "Review", cursor: int) -> "View":
    cage = review.cage(cursor)
    elements: View = {
        "picture-cage": {"hidden": not cage},
        "picture-total": {"value": str(cage.value or "") if cage else ""},
    }
    for kind in KINDS:
        elements["picture-" + kind] = pressed(kind == review.kinds[cursor])
    return elements
