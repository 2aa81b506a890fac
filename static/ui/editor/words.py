"""The editor's words for kinds, clues and the sketch."""

from solver.rules.digits import SYMBOLS
from solver.rules.registry import kind_of
from solver.rules.words import clue_name
from ui.app.state import phrase
from ui.board.about import summary
from ui.board.clue_words import capitalised, kind_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.messages import Message
    from solver.model.puzzle import Puzzle
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.app.state import Json, State
    from ui.editor.sketch import Sketch

_MOST_NAMED = 3


def clue_label(state: "State", clue: "Clue", rules: "Rules") -> str:
    """Name a clue with its number, as in "The cage at r1c1 · 13"."""
    marked = (
        " ".join([SYMBOLS[it] for it in clue.digits]) if clue.value is None else str(clue.value)
    )
    if kind_of(clue.kind).SHAPE.name == "outside":  # its name has its number
        marked = ""
    name = clue_name(clue, rules).text(state.language)
    is_cell_first = name[1:2].isdigit()  # as in Chinese, and r1c1 keeps its case
    return (name if is_cell_first else capitalised(name)) + (" · " + marked if marked else "")


def heading(state: "State", puzzle: "Puzzle") -> str:
    """Return the title, or else the size and the kind. Several kinds are only counted."""
    count = len({clue.kind for clue in puzzle.clues})
    if puzzle.title or count < 2:
        return puzzle.title or summary(puzzle.rules, state.language)
    return state.say("make.mixed", size=puzzle.size, count=count)


def plain_fault(fault: "Message") -> "Message":
    """Reword a clue's fault without the names of a document's keys."""
    facts: Json = fault.args
    if fault.key == "clue.range":
        return phrase("make.range", least=facts["least"], most=facts["most"])
    if fault.key in ("clue.not_line", "clue.not_diagonal"):
        return phrase("make.not_across")
    return fault


def conflict_words(state: "State", conflict: "Json", puzzle: "Puzzle") -> str:
    """Name the clues and the givens that conflict, briefly enough for the status line."""
    rules, givens = puzzle.rules, puzzle.givens
    names: list[object] = [clue_name(rules.clues[index], rules) for index in conflict["clues"]]
    names += [f"{rules.cell_name(cell)} = {SYMBOLS[givens[cell]]}" for cell in conflict["cells"]]
    if len(names) < 2:
        return str(conflict["words"][state.language])
    if len(names) > _MOST_NAMED + 1:
        names = names[:_MOST_NAMED] + [phrase("make.more", count=len(names) - _MOST_NAMED)]
    return state.say("make.conflict", names=names)


def sketch_label(state: "State", sketch: "Sketch") -> str:
    """Describe the sketch, as in "Cage · 2 cells · 13"."""
    parts = [
        kind_label(sketch.kind, state.language),
        state.say("make.cells", count=len(sketch.cells)),
    ]
    return " · ".join(parts + ([sketch.text] if sketch.text else []))


def next_step(sketch: "Sketch") -> str:
    """Return the key of the phrase that tells the setter what to do next."""
    shape, field = sketch.shape, sketch.field
    if not sketch.cells:
        how = "ordered_edge" if shape.name == "edge" and shape.ordered else shape.name
        return "how_" + ("group" if shape.name == "marks" and field else how)
    if sketch.typed:
        return "next_typed"
    if shape.name == "edge" and not sketch.original:
        return "next_neighbour"
    if shape.name == "outside":
        return "next_outside"
    if shape.name == "line" and not (sketch.original or (shape.value and not shape.value.default)):
        return "next_add"
    if field == "value" and shape.value and shape.value.default:
        return "next_unusual"
    if shape.name == "edge" or (sketch.is_finished and not field):
        return "next_another"
    return "next_" + (field or ("change" if sketch.original else "add"))
