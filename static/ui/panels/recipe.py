"""What kind of new puzzle is wanted. The New and Print dialogs share these choices."""

from solver.rules.geometry import SIZES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

_VARIANTS = "classic diagonal jigsaw killer windoku disjoint antiknight antiking".split()  # noqa: SIM905
_LEVELS = ("easy", "medium", "hard", "expert", "extreme")
_SYMMETRIES = ("rotational", "mirror", "diagonal", "quarter", "none")
_CHOICES = {"size": SIZES, "variant": _VARIANTS, "level": _LEVELS, "symmetry": _SYMMETRIES}
_DEFAULTS = {
    "size": 9,
    "variant": "classic",
    "level": "easy",
    "symmetry": "rotational",
    "technique": "",
}


def wanted(state: "State") -> "Json":
    """The recipe, as the worker takes it."""
    kept = state.kept("recipe")
    return {name: kept.get(name, default) for name, default in _DEFAULTS.items()}


def ask_for_offers(state: "State") -> None:
    """Find out once which combinations can be made."""
    if "offers" not in state.kept("recipe"):
        state.need("recipe.offers", {})


def next_seed(state: "State") -> int:
    """Another seed each time."""
    state.seed += 1
    return state.seed


def _levels(state: "State", recipe: "Json") -> "list[str]":
    offers = state.kept("recipe").get("offers")
    return list(
        offers["levels"].get(f"{recipe['size']} {recipe['variant']}", ()) if offers else _LEVELS
    )


def refusal(state: "State") -> str:
    """Why this combination isn't offered, or ""."""
    recipe = wanted(state)
    levels = _levels(state, recipe)
    if recipe["technique"] or recipe["level"] in levels:
        return ""
    names = [state.say("level_" + level) for level in levels]
    return state.say("recipe.other_levels" if levels else "recipe.no_levels", levels=names)


def _chooser(name: str) -> "Handlers":
    def choose(state: "State", value: str) -> None:
        state.keep_lasting("recipe", **{name: int(value) if name == "size" else value})
        if name == "technique" and value:  # practice puzzles are classic
            state.keep_lasting("recipe", size=9, variant="classic")

    return {name: choose}


ACTIONS: "Handlers" = {}
for _name in _DEFAULTS:
    ACTIONS.update(_chooser(_name))
RESULTS: "Handlers" = {"offers": lambda state, offers: state.keep_lasting("recipe", offers=offers)}


def _label(state: "State", name: str, value: object) -> str:
    if name == "size":
        return f"{value}×{value}"
    if name == "variant":
        return state.say("rule_diagonals" if value == "diagonal" else f"rule_{value}")
    return state.say(f"level_{value}" if name == "level" else f"recipe.{value}")


def view(state: "State", dialog: str) -> "View":
    """A dialog's five lists."""
    recipe = wanted(state)
    lists = {
        name: [(v, _label(state, name, v)) for v in values] for name, values in _CHOICES.items()
    }
    techniques = state.kept("recipe").get("offers", {}).get("techniques", ())
    lists["technique"] = [("", state.say("recipe.any"))]
    lists["technique"] += [(each["id"], each["title"][state.language]) for each in techniques]
    if recipe["technique"]:  # which decides the level
        lists["level"] = [(level, "–") for level in _LEVELS]
    elements: View = {}
    for name, options in lists.items():
        fixed = bool(recipe["technique"]) and name in ("size", "variant", "level")
        elements[f"{dialog}-{name}"] = {"count": len(options), "unavailable": fixed}
        for index, (value, text) in enumerate(options):
            option = {"value": str(value), "text": text, "selected": value == recipe[name]}
            elements[f"{dialog}-{name}-{index}"] = option
    return elements
