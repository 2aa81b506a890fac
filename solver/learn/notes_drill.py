"""The drill that asks for one cell's candidates. Its position has notes in that cell alone."""

from solver.logic.house_layout import bits
from solver.logic.step import Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.model.position import Position
from solver.rules.digits import mask_of


def asked_cell(position: Position) -> int:
    """Return the cell whose candidates the drill asks for."""
    return next(cell for cell, mask in enumerate(position.notes) if mask)


def work_out_notes(position: Position) -> list[Frame]:
    """Return frames that go through the cell's row, column and box, and end with its candidates."""
    rules, digits, cell = position.puzzle.rules, position.digits, asked_cell(position)
    name, seen = rules.cell_name(cell), 0
    frames = [Frame(Message("drill.notes_look", cell=name), {"target": [cell]})]
    for house in [house for house in rules.houses if cell in house.cells]:
        new = [it for it in house.cells if digits[it] and not seen >> digits[it] & 1]
        mask = mask_of([digits[it] for it in new])
        key = "drill.notes_nothing" if not new else "drill.notes_more" if seen else "drill.notes_in"
        words = Message(key, house=house.name, digits=digit_names(mask), cell=name)
        frames.append(Frame(words, {"house": house.cells, "pattern": new, "target": [cell]}))
        seen |= mask
    left = position.notes[cell]
    words = Message("drill.notes_left", cell=name, digits=digit_names(left))
    return [*frames, Frame(words, {"target": [cell]}, {"on": [(cell, it) for it in bits(left)]})]
