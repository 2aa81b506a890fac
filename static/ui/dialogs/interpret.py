"""The dialog in which the user says what a file's marks mean, and which rules its words state."""

from solver.messages import PuzzleError
from solver.model.graphics import unshown
from solver.model.graphics_meanings import DECORATION, UNDECIDED, groups_of, interpreted, parts_of
from solver.render import marks
from solver.render.graphics import margins
from solver.rules.clue import Clue
from solver.rules.conventions import is_mentioned
from solver.rules.registry import kind_names, kind_of
from solver.rules.words import clue_sentence, kind_name
from ui.app.state import Dialog, phrase, pressed
from ui.board import graphics
from ui.board.clue_words import kind_label
from ui.board.drawing import grid_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.messages import Message
    from solver.model.graphics_items import Item
    from solver.model.graphics_meanings import Choice
    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State, View
    from ui.board.drawing import Node

_MOST_NAMED = 6


class Interpret(Dialog):
    """The choices, which change nothing until Apply hands the screen one new puzzle."""

    name = "interpret"
    template = "dialogs/interpret"
    current = 0  # the group that is being chosen for

    def __init__(self, puzzle: "Puzzle") -> None:
        super().__init__()
        details, rules = puzzle.details, puzzle.rules
        self.puzzle, self.groups = puzzle, groups_of(puzzle)
        self.words = "\n".join((details.rules_text,) + details.remarks + unshown(details)).strip()
        self.kinds = [group.kinds() for group in self.groups]
        self.suggestions = [
            group.suggestion(kinds, self.words) for group, kinds in zip(self.groups, self.kinds)
        ]
        self.choices: list[Choice] = [
            (DECORATION if group.is_decoration else UNDECIDED, None) for group in self.groups
        ]
        switches = [
            (not is_mentioned(kind, self.words), kind)
            for kind in kind_names()
            if kind_of(kind).SHAPE.name == "switch"
            and not kind_of(kind).SHAPE.fault(Clue(kind), rules)
        ]
        self.switches = [kind for _, kind in sorted(switches)]
        self.mentioned = [kind for kind in self.switches if is_mentioned(kind, self.words)]
        self.switched = [kind for kind in self.switches if Clue(kind) in rules.clues]
        self._opened_with = (self.choices, self.switched)
        self._nodes = graphics.nodes(details.graphics, puzzle.size)

    def actions(self) -> "Handlers":
        return {
            "pick": self._pick,
            "kind": lambda _, kind: self._choose((kind, None)),
            "value": self._set_value,
            "switch": self._switch,
            "suggested": self._take_suggestions,
            "apply": self._apply,
        }

    def _pick(self, state: "State", index: str) -> None:
        self.current = int(index)

    def _choose(self, choice: "Choice") -> None:
        self.choices = list(self.choices)
        self.choices[self.current] = choice

    def _set_value(self, state: "State", text: str) -> None:
        kind, text = self.choices[self.current][0], text.strip()
        if text and all("0" <= symbol <= "9" for symbol in text):
            self._choose((kind, int(text)))
        else:
            state.notify("bad", "interpret.not_number")
            state.add_effect("set_value", ("interpret-value", self._value()))

    def _switch(self, state: "State", index: str) -> None:
        chosen = self.switches[int(index)]
        self.switched = [it for it in self.switches if (it in self.switched) != (it == chosen)]

    def _suggested(self) -> "list[Choice]":
        pairs = zip(self.choices, self.suggestions)
        return [(kind, None) if choice[0] == UNDECIDED else choice for choice, kind in pairs]

    def _take_suggestions(self, state: "State", _: None) -> None:
        self.choices = self._suggested()

    def _apply(self, state: "State", _: None) -> None:
        try:
            puzzle = interpreted(self.puzzle, self.groups, self.choices)
            turned_off = [it for it in self._opened_with[1] if it not in self.switched]
            clues = [clue for clue in puzzle.clues if clue.kind not in turned_off]
            clues += [Clue(kind) for kind in self.switched if Clue(kind) not in clues]
            puzzle = puzzle.but(rules=puzzle.rules.with_clues(clues))
        except PuzzleError as error:
            state.notice = ("bad", error.message.translations())
            return
        state.dialog = None
        state.then("interpreted", (self.puzzle, puzzle))
        self._report(state, puzzle)

    def _report(self, state: "State", puzzle: "Puzzle") -> None:
        misfits = [item for at in range(len(self.groups)) for item in self._read(at)[1]]
        left = [group for group in groups_of(puzzle) if not group.is_decoration]
        if misfits:
            state.notify("warn", "interpret.done_misfits", misfits=self._misfit_words(misfits))
        elif left:
            state.notify("warn", "interpret.done_partly", count=len(left))
        else:
            state.notify("good", "interpret.done")

    def _read(self, index: int) -> "tuple[list[Clue], list[Item]]":
        choice = self.choices[index]
        return ([], []) if choice[0] in (UNDECIDED, DECORATION) else self.groups[index].read(choice)

    def _misfit_words(self, misfits: "list[Item]") -> "Message":
        names = [graphics.place_name(item, self.puzzle) for item in misfits[:_MOST_NAMED]]
        places = names + ["…"] * (len(misfits) > _MOST_NAMED)
        return phrase("interpret.misfits", count=len(misfits), places=", ".join(places))

    def _value(self) -> str:
        """Return the number for this group's clues that show none, or "" if its kind takes none."""
        kind, value = self.choices[self.current]
        if kind in (UNDECIDED, DECORATION):
            return ""
        default = kind_of(kind).SHAPE.default(self.puzzle.rules)
        return str(default if value is None else value) if default else ""

    # The view

    def view(self, state: "State") -> "View":
        is_changed = (self.choices, self.switched) != self._opened_with
        elements: View = {
            "interpret-words": {"text": self.words or state.say("interpret.no_words")},
            "interpret-picture": self._picture(),
            "interpret-marks": {"hidden": not self.groups},
            "interpret-note": state.note(),
            "interpret-suggested": {
                "hidden": not any(self.suggestions),
                "disabled": self._suggested() == self.choices,
            },
            "interpret-apply": {"disabled": not is_changed},
        }
        if self.groups:
            elements.update(self._groups_view(state))
            elements.update(self._choice_view(state))
        elements.update(self._switches_view(state))
        return elements

    def _picture(self) -> "Json":
        """Draw the grid, with the current group's cells tinted and all the other marks faint."""
        if not self.groups:
            return {"hidden": True}
        size = self.puzzle.size
        left, top, right, low = [it + 0.1 for it in margins(self.puzzle.details.graphics, size)]
        chosen = parts_of(self.groups[self.current].items)
        others = [node for index, node in enumerate(self._nodes) if index not in chosen]
        cells = sorted({cell for item in self.groups[self.current].items for cell in item.cells})
        wash = "".join([f"M{cell % size} {cell // size}h1v1h-1z" for cell in cells])
        nodes: list[Node] = [("path", [("class", "wash"), ("d", wash)], "")]
        nodes += grid_lines(self.puzzle.rules) + [
            ("g", [("class", "faint")], others),
            ("g", [], [self._nodes[index] for index in sorted(chosen)]),
        ]
        box = marks.numbers(-left, -top, left + size + right, top + size + low)
        return {"viewBox": box, "nodes": nodes}

    def _groups_view(self, state: "State") -> "View":
        elements: View = {"interpret-groups": {"count": len(self.groups)}}
        for index, group in enumerate(self.groups):
            kind, suggestion = self.choices[index][0], self.suggestions[index]
            meaning = _meaning(state, kind)
            if kind == UNDECIDED and suggestion:
                meaning = state.say("interpret.maybe", kind=_meaning(state, suggestion))
            name = f"interpret-groups-{index}"
            elements[name] = pressed(index == self.current)
            elements[name + "-name"] = {"text": graphics.group_name(group).text(state.language)}
            elements[name + "-meaning"] = {"text": meaning, "class": "chosen" if kind else ""}
        return elements

    def _choice_view(self, state: "State") -> "View":
        index, rules = self.current, self.puzzle.rules
        chosen, suggestion = self.choices[index][0], self.suggestions[index]
        others = [kind for kind in self.kinds[index] if kind != suggestion]
        options = [UNDECIDED] + [suggestion] * bool(suggestion) + [DECORATION]
        options += [kind for _, kind in sorted([(_meaning(state, it), it) for it in others])]
        clues, misfits = self._read(index)
        words = [clue_sentence(clue, rules).text(state.language) for clue in clues[:1]]
        if misfits:
            words.insert(0, self._misfit_words(misfits).text(state.language))
        if chosen == DECORATION:
            words = [state.say("interpret.decoration_detail")]
        elif chosen == UNDECIDED:
            words = [state.say("interpret.choose" if self.kinds[index] else "interpret.no_kinds")]
        label = state.say("interpret.meaning_of", marks=graphics.group_name(self.groups[index]))
        elements: View = {
            "interpret-kind": {"count": len(options), "aria-label": label},
            "interpret-value": {"hidden": not self._value(), "value": self._value()},
            "interpret-rule": {"text": " ".join(words), "data-tone": "warn" if misfits else ""},
        }
        for at, kind in enumerate(options):
            text = _meaning(state, kind)
            if kind and kind == suggestion:
                text = state.say("interpret.suggestion", kind=text)
            option = {"value": kind, "text": text, "selected": kind == chosen}
            elements[f"interpret-kind-{at}"] = option
        return elements

    def _switches_view(self, state: "State") -> "View":
        rules, language = self.puzzle.rules, state.language
        sentences = [clue_sentence(Clue(kind), rules).text(language) for kind in self.switched]
        missing = [kind_name(kind) for kind in self.mentioned if kind not in self.switched]
        summary = state.say("interpret.whole", count=len(self.switched))
        if missing:
            summary = state.say("interpret.whole_mentioned", kinds=missing)
        elements: View = {
            "interpret-whole": {"open": None if self.groups else ""},
            "interpret-summary": {"text": summary, "data-tone": "warn" if missing else ""},
            "interpret-switches": {"count": len(self.switches)},
            "interpret-sentences": {"text": " ".join(sentences)},
        }
        for index, kind in enumerate(self.switches):
            button = dict(pressed(kind in self.switched), text=_meaning(state, kind))
            elements[f"interpret-switches-{index}"] = button
        return elements


def _meaning(state: "State", kind: str) -> str:
    if kind in (UNDECIDED, DECORATION):
        return state.say("interpret.decoration" if kind else "interpret.undecided")
    return kind_label(kind, state.language)
