"""The editor's words for kinds, clues and the sketch."""

from solver.rules.digits import SYMBOLS
from solver.rules.words import clue_name, kind_name
from ui.board.clue_words import capitalised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.app.state import State
    from ui.editor.sketch import Sketch


def kind_label(state: "State", kind: str) -> str:
    """Such as "Thermometer"."""
    return capitalised(kind_name(kind).text(state.language))


def clue_label(state: "State", clue: "Clue", rules: "Rules") -> str:
    """Such as "The cage at r1c1 · 13"."""
    marked = (
        " ".join([SYMBOLS[it] for it in clue.digits]) if clue.value is None else str(clue.value)
    )
    return capitalised(clue_name(clue, rules).text(state.language)) + (
        " · " + marked if marked else ""
    )


def sketch_words(state: "State", sketch: "Sketch") -> "tuple[str, str]":
    """What is being drawn, and what to do next."""
    name, shape, field = kind_label(state, sketch.kind), sketch.shape, sketch.field
    if not sketch.cells:
        how = "ordered_edge" if shape.name == "edge" and shape.ordered else shape.name
        return name, state.say("make.how_" + ("group" if shape.name == "marks" and field else how))
    parts = [name, state.say("make.cells", count=len(sketch.cells))] + (
        [sketch.text] if sketch.text else []
    )
    if sketch.typed:
        how = state.say("make.next_typed")
    elif shape.name == "edge" and not sketch.original:
        how = state.say("make.next_neighbour")
    elif shape.name == "outside":
        how = state.say("make.next_outside")
    elif field == "value" and shape.value and shape.value.default:
        how = state.say("make.next_unusual")
    else:
        how = state.say("make.next_" + (field or ("change" if sketch.original else "add")))
    return " · ".join(parts), how
