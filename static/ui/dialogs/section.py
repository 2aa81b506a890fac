"""The dialog for one section of a worksheet."""

from solver.generator.beginners import MOST_BLANKS
from solver.model.levels import LEVELS
from solver.worksheets.document import LONGEST_NAME, MOST_IN_SECTION, MOST_POINTS, SECTION
from ui.dialogs.recipe import RecipeDialog
from ui.worksheet.sections import RECIPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.app.state import Handlers, Json, State, View


def _number(text: str, least: int, most: int) -> "int | None":
    is_whole = 0 < len(text) < 4 and all(it in "0123456789" for it in text)
    return int(text) if is_whole and least <= int(text) <= most else None


def _most_blanks(recipe: "Json") -> int:
    is_classic = recipe["variant"] == "classic" and not recipe["technique"]
    return MOST_BLANKS.get(recipe["size"], 0) if is_classic else 0


class SectionDialog(RecipeDialog):
    """A section's choices, which reach the sheet only when the button is pressed."""

    name = "section"
    template = "dialogs/section"
    is_remembered = False
    has_techniques = True

    def __init__(self, index: int, like: "Json | None", room: int) -> None:
        super().__init__()
        like = like or SECTION
        self._index, self._most = index, min(room, MOST_IN_SECTION)
        self.recipe = {key: like[key] for key in RECIPE}
        self._typed = {
            "name": like["name"] if index >= 0 else "",
            "count": str(min(like["count"], self._most)),
            "points": str(like["points"] or ""),
        }

    def actions(self) -> "Handlers":
        setters = {name: self._text_setter(name) for name in self._typed}
        return dict(super().actions(), blanks=self._blanks, done=self._done, **setters)

    def refresh(self, state: "State") -> None:
        super().refresh(state)
        self._blanks(state, str(self.recipe["blanks"]))  # another size or variant may have fewer

    def _text_setter(self, name: str) -> "Callable[[State, str], None]":
        def take(_: "State", text: str) -> None:
            self._typed = dict(self._typed, **{name: text})

        return take

    def _blanks(self, _: "State", choice: str) -> None:
        blanks = min(int(choice), _most_blanks(self.recipe))
        level = LEVELS[0] if blanks else self.recipe["level"]
        self.recipe = dict(self.recipe, blanks=blanks, level=level)

    def _with(self, name: str, value: object) -> "Json":
        """Return the recipe after a choice. Choosing a level clears the number of blanks."""
        recipe = super()._with(name, value)
        return dict(recipe, blanks=0) if name == "level" else recipe

    def _numbers(self) -> "tuple[int | None, int | None]":
        typed = self._typed
        return _number(typed["count"], 1, self._most), _number(
            typed["points"] or "0", 0, MOST_POINTS
        )

    def _done(self, state: "State", _: object) -> None:
        count, points = self._numbers()
        if count and points is not None:
            section = dict(SECTION, name=self._typed["name"][:LONGEST_NAME], **self.recipe)
            state.dialog = None
            state.then("sheet.put", (self._index, dict(section, count=count, points=points)))

    def view(self, state: "State") -> "View":
        elements, (count, points) = super().view(state), self._numbers()
        blanks, most = self.recipe["blanks"], _most_blanks(self.recipe)
        note = state.note(state.say("waiting") if state.engine == "loading" else "")
        if not count:
            note = {"text": state.say("sheet.bad_count", most=self._most), "data-tone": "bad"}
        elif points is None:
            note = {"text": state.say("sheet.bad_points", most=MOST_POINTS), "data-tone": "bad"}
        elements["section-note"] = note
        elements["section-done"] = {"disabled": not count or points is None}
        elements["section-blanks"] = {"count": most + 1, "unavailable": not most}
        for number in range(most + 1):
            text = (
                state.say("sheet.blanks", count=number) if number else state.say("sheet.by_level")
            )
            shown = {"value": str(number), "text": text, "selected": number == blanks}
            elements[f"section-blanks-{number}"] = shown
        if blanks:
            elements["recipe-symmetry"] = dict(elements["recipe-symmetry"], unavailable=True)
        for name, text in self._typed.items():
            elements["section-" + name] = {"value": text}
        return elements
