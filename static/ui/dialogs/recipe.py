"""What kind of new puzzle is wanted. The dialogs for a game and for a section both ask."""

from solver.generator.variants import WITH_ANY, why_not_combined
from solver.model.levels import LEVELS
from solver.rules.geometry import SIZES
from ui.app.state import Dialog
from ui.game.words import variant_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.app.state import Handlers, Json, State, View

_FIRST = "classic diagonal jigsaw killer windoku disjoint antiknight antiking".split()  # noqa: SIM905
_MARKED = (  # noqa: SIM905
    "thermo arrow kropki kropki_all consecutive xv xv_all greater odd_even high_low"
    " whisper renban palindrome sandwich skyscraper little_killer"
).split()
_VARIANTS = _FIRST + _MARKED
_SECONDS = [""] + _MARKED + list(WITH_ANY)
_SYMMETRIES = ("rotational", "mirror", "diagonal", "quarter", "none")
_CHOICES = {
    "size": SIZES,
    "variant": _VARIANTS,
    "second": _SECONDS,
    "level": LEVELS,
    "symmetry": _SYMMETRIES,
}
_DEFAULTS = {
    "size": 9,
    "variant": "classic",
    "second": "",
    "level": "easy",
    "symmetry": "rotational",
    "technique": "",
}


def _label(state: "State", name: str, value: object) -> str:
    if name == "size":
        return f"{value}×{value}"
    if name in ("variant", "second"):
        return variant_name(state, str(value)) if value else state.say("recipe.no_second")
    return state.say(f"level_{value}" if name == "level" else f"recipe.{value}")


class RecipeDialog(Dialog):
    """The choices for a new puzzle. One that isn't on offer is disabled, and says why."""

    is_remembered = True
    has_techniques = False  # a sheet may practise one; on the screen, the drills do
    recipe: "Json" = _DEFAULTS  # as the worker takes it
    offers: "Json | None" = None

    def refresh(self, state: "State") -> None:
        if not self.offers:
            self.need(state, "offers", {})

    def actions(self) -> "Handlers":
        return dict({name: self._chooser(name) for name in _DEFAULTS}, preset=self._preset)

    def results(self) -> "Handlers":
        return {"offers": self._offered}

    def _preset(self, state: "State", variant: str) -> None:
        """Choose a variant alone. The last size and level stay if it has them."""
        size, level = self.recipe["size"], self.recipe["level"]
        wanted: Json = dict(_DEFAULTS, variant=variant, size=size, level=level)
        is_offered = level in self._levels(wanted)
        self.recipe = wanted if is_offered else dict(wanted, size=9, level="medium")

    def _offered(self, state: "State", offers: "Json") -> None:
        self.offers = offers

    def _levels(self, recipe: "Json") -> "list[str]":
        offers, size = self.offers["levels"] if self.offers else {}, recipe["size"]
        first, second = recipe["variant"], recipe["second"]
        if not second:
            return list(offers.get(f"{size} {first}", ()))
        either = offers.get(f"{size} {first},{second}") or offers.get(f"{size} {second},{first}")
        return list(either or ())

    def _with(self, name: str, value: object) -> "Json":
        """Return the recipe after a choice, without a second variant that no longer suits it."""
        recipe: Json = dict(self.recipe, **{name: value})
        if name == "technique" and value:  # practice puzzles are classic
            recipe.update(size=9, variant="classic", second="")
        if name == "variant" and not self._levels(recipe):
            recipe["second"] = ""
        return recipe

    def _chooser(self, name: str) -> "Callable[[State, str], None]":
        def choose(_: "State", value: str) -> None:
            recipe = self._with(name, int(value) if name == "size" else value)
            levels, rank = self._levels(recipe), LEVELS.index(recipe["level"])
            if levels:
                nearest = min(levels, key=lambda level: abs(LEVELS.index(level) - rank))
                self.recipe = dict(recipe, level=nearest)

        return choose

    def _is_offered(self, name: str, value: object) -> bool:
        levels = self._levels(self._with(name, value))
        return value in levels if name == "level" else bool(levels)

    def _why_not(self, state: "State", name: str, value: object) -> str:
        """Say in a few words why a choice isn't on offer."""
        recipe = self._with(name, value)
        first, second = recipe["variant"], recipe["second"]
        if name == "level":
            if second:
                return state.say("recipe.why_pair_level")
            is_beyond = first in _MARKED and value in ("expert", "extreme")
            return state.say("recipe.why_marked_level" if is_beyond else "recipe.why_slow")
        if name == "size":
            return state.say("recipe.why_pair_size" if second else "recipe.why_size")
        if name == "second" and why_not_combined(first, second):
            reason = "classic" if first == "classic" else why_not_combined(first, second)
            return state.say(f"recipe.why_{reason}", first=variant_name(state, first))
        sizes = [f"{it}×{it}" for it in SIZES if self._levels(dict(recipe, size=it))]
        return state.say("recipe.why_sizes", sizes=sizes) if sizes else state.say("recipe.why_slow")

    def view(self, state: "State") -> "View":
        """Describe a list of options for each choice."""
        recipe = self.recipe
        lists = {
            name: [(it, _label(state, name, it)) for it in values]
            for name, values in _CHOICES.items()
        }
        if self.has_techniques:
            techniques = self.offers["techniques"] if self.offers else ()
            lists["technique"] = [("", state.say("recipe.any"))]
            lists["technique"] += [(it["id"], it["title"][state.language]) for it in techniques]
        if recipe["technique"]:  # which decides the level
            lists["level"] = [(level, "–") for level in LEVELS]
        elements: View = {}
        for name, options in lists.items():
            is_fixed = bool(recipe["technique"]) and name not in ("symmetry", "technique")
            elements["recipe-" + name] = {
                "count": len(options),
                "unavailable": is_fixed or not self.offers,
            }
            for index, (value, text) in enumerate(options):
                is_refused = bool(self.offers) and not self._is_offered(name, value)
                if is_refused and not is_fixed:
                    why = self._why_not(state, name, value)
                    text = state.say("recipe.refused", choice=text, why=why)
                elements[f"recipe-{name}-{index}"] = {
                    "value": str(value),
                    "text": text,
                    "selected": value == recipe[name],
                    "unavailable": is_refused,
                }
        return elements
