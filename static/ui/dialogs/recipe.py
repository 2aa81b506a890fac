"""What kind of new puzzle is wanted. The New and Print dialogs both ask."""

from solver.rules.geometry import SIZES
from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.app.state import Handlers, Json, State, View

_VARIANTS = "classic diagonal jigsaw killer windoku disjoint antiknight antiking".split()  # noqa: SIM905
_LEVELS = ("easy", "medium", "hard", "expert", "extreme")
_SYMMETRIES = ("rotational", "mirror", "diagonal", "quarter", "none")
_CHOICES = {"size": SIZES, "variant": _VARIANTS, "level": _LEVELS, "symmetry": _SYMMETRIES}
_USUAL = {
    "size": 9,
    "variant": "classic",
    "level": "easy",
    "symmetry": "rotational",
    "technique": "",
}


def _label(state: "State", name: str, value: object) -> str:
    if name == "size":
        return f"{value}×{value}"
    if name == "variant":
        return state.say("rule_diagonals" if value == "diagonal" else f"rule_{value}")
    return state.say(f"level_{value}" if name == "level" else f"recipe.{value}")


class RecipeDialog(Dialog):
    """A choice that isn't on offer is disabled, so the recipe can always be made."""

    is_remembered = True
    recipe: "Json" = _USUAL  # as the worker takes it
    offers: "Json | None" = None

    def refresh(self, state: "State") -> None:
        if not self.offers:
            self.need(state, "offers", {})

    def actions(self) -> "Handlers":
        return {name: self._chooser(name) for name in _USUAL}

    def results(self) -> "Handlers":
        return {"offers": self._offered}

    def _offered(self, state: "State", offers: "Json") -> None:
        self.offers = offers

    def _levels(self, size: int, variant: str) -> "list[str]":
        return list(self.offers["levels"].get(f"{size} {variant}", ()) if self.offers else ())

    def _chooser(self, name: str) -> "Callable[[State, str], None]":
        def choose(_: "State", value: str) -> None:
            recipe: Json = dict(self.recipe, **{name: int(value) if name == "size" else value})
            if name == "technique" and value:  # practice puzzles are classic
                recipe.update(size=9, variant="classic")
            levels = self._levels(recipe["size"], recipe["variant"])
            if levels:
                level = recipe["level"] if recipe["level"] in levels else levels[-1]
                self.recipe = dict(recipe, level=level)

        return choose

    def _is_offered(self, name: str, value: object) -> bool:
        recipe: Json = dict(self.recipe, **{name: value})
        levels = self._levels(recipe["size"], recipe["variant"])
        return value in levels if name == "level" else bool(levels)

    def view(self, state: "State") -> "View":
        """Five lists."""
        recipe = self.recipe
        lists = {
            name: [(it, _label(state, name, it)) for it in values]
            for name, values in _CHOICES.items()
        }
        techniques = self.offers["techniques"] if self.offers else ()
        lists["technique"] = [("", state.say("recipe.any"))]
        lists["technique"] += [(each["id"], each["title"][state.language]) for each in techniques]
        if recipe["technique"]:  # which decides the level
            lists["level"] = [(level, "–") for level in _LEVELS]
        elements: View = {}
        for name, options in lists.items():
            is_fixed = bool(recipe["technique"]) and name in ("size", "variant", "level")
            elements["recipe-" + name] = {
                "count": len(options),
                "unavailable": is_fixed or not self.offers,
            }
            for index, (value, text) in enumerate(options):
                elements[f"recipe-{name}-{index}"] = {
                    "value": str(value),
                    "text": text,
                    "selected": value == recipe[name],
                    "unavailable": bool(self.offers) and not self._is_offered(name, value),
                }
        return elements
