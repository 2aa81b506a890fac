"""A player's moves. Each takes a game, and returns the marks that it leaves."""

from solver.model.game import FILLED, Game, Marks, full_lists, ruled_out, trust_complete_notes
from solver.model.position import Position
from solver.rules.digits import every_digit, mask_of
from solver.rules.sums import usable_digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.model.puzzle import Puzzle
    from ui.app.state import Json


def _note_layers(marks: Marks) -> "list[tuple[list[int], list[int]]]":
    return [(marks.corner, marks.swept_corner), (marks.centre, marks.swept_centre)]


def _enter(game: Game, marks: Marks, cell: int, digit: int) -> None:
    """Enter a digit and remove it from its peers' notes. Restore the notes of the one replaced."""
    peers, entries = game.puzzle.rules.peers, marks.entries
    earlier, entries[cell] = entries[cell], digit
    for notes, swept in _note_layers(marks):
        for peer in peers[cell]:
            if swept[peer] >> earlier & 1 and earlier not in [entries[it] for it in peers[peer]]:
                notes[peer] |= 1 << earlier
                swept[peer] ^= 1 << earlier
            if notes[peer] >> digit & 1:
                notes[peer] ^= 1 << digit
                swept[peer] |= 1 << digit


def write(game: Game, cell: int, digit: int) -> Marks:
    """Enter a digit, or with 0 take one away."""
    marks = game.marks.copy()
    _enter(game, marks, cell, digit)
    return marks


def _looks_complete(puzzle: "Puzzle", marks: Marks) -> bool:
    """Tell whether every cell is marked and every box has all digits, unlike Snyder notes."""
    layers = zip(puzzle.givens, marks.entries, marks.corner, marks.centre)
    masks = [
        1 << (given or entry) if given or entry else corner | centre
        for given, entry, corner, centre in layers
    ]
    if not all(masks):
        return False
    boxes = dict.fromkeys(puzzle.rules.regions, 0)
    for box, mask in zip(puzzle.rules.regions, masks):
        boxes[box] |= mask
    return all(mask == every_digit(puzzle.size) for mask in boxes.values())


def note(game: Game, cells: "Sequence[int]", digit: int, *, centre: bool) -> Marks:
    """Add a note to each empty cell or, if they all have it, take it away."""
    marks, bit = game.marks.copy(), 1 << digit
    notes, swept = _note_layers(marks)[centre]
    cells = [cell for cell in cells if not game.digits[cell]]
    adding = not all(notes[cell] & bit for cell in cells)
    for cell in cells:
        notes[cell] = notes[cell] | bit if adding else notes[cell] & ~bit
        swept[cell] &= ~bit
        if not (marks.corner[cell] or marks.centre[cell]):
            marks.filled[cell] = 0
    puzzle = game.puzzle
    if adding and _looks_complete(puzzle, marks) and not _looks_complete(puzzle, game.marks):
        trust_complete_notes(puzzle, marks)
    return marks


def colour(game: Game, cells: "Sequence[int]", number: int) -> Marks:
    """Colour the cells or, if they all have this colour, take it away."""
    marks = game.marks.copy()
    painting = any(marks.colours[cell] != number for cell in cells)
    for cell in cells:
        marks.colours[cell] = number if painting else 0
    return marks


def erase(game: Game, cells: "Sequence[int]") -> Marks:
    """Take one layer off the cells: their digits, or else their notes, or else their colours."""
    marks = game.marks.copy()
    entered = [cell for cell in cells if marks.entries[cell]]
    noted = [cell for cell in cells if game.position.notes[cell]]
    for cell in entered or noted or cells:
        if entered:
            _enter(game, marks, cell, 0)
        elif noted:
            marks.filled[cell] = 0
            for notes, swept in _note_layers(marks):
                notes[cell] = swept[cell] = 0
        else:
            marks.colours[cell] = 0
    return marks


def _in_cage(puzzle: "Puzzle", cell: int) -> int:
    """Return a mask of the digits that a cell's cages' totals allow, going by the givens."""
    mask = every_digit(puzzle.size)
    for cells, total in puzzle.rules.totals:
        if cell in cells:
            given = [puzzle.givens[it] for it in cells if puzzle.givens[it]]
            free = every_digit(puzzle.size) & ~mask_of(given)
            mask &= usable_digits(free, len(cells) - len(given), total - sum(given))
    return mask


def _fill(game: Game, marks: Marks, cell: int, *, centre: bool) -> None:
    """Write a cell's candidates. Those that only an entry rules out are swept: it may be wrong."""
    by_givens, by_entries = ruled_out(game.puzzle, marks, cell)
    possible = (
        every_digit(game.puzzle.size)
        & ~by_givens
        & ~marks.struck[cell]
        & _in_cage(game.puzzle, cell)
    )
    notes, swept = _note_layers(marks)[centre]
    notes[cell], swept[cell] = possible & ~by_entries, possible & by_entries
    marks.filled[cell], marks.struck[cell] = FILLED, 0


def fill_notes(game: Game, *, centre: bool) -> Marks:
    """Write out every empty cell's candidates. A full list stays: it may hold the player's work."""
    marks = game.marks.copy()
    for cell, is_full in enumerate(full_lists(game)):
        if is_full:
            marks.filled[cell] = FILLED
        elif not game.digits[cell]:
            _fill(game, marks, cell, centre=centre)
    return marks


def after_fix(game: Game, puzzle: "Puzzle") -> Marks:
    """Return the marks for corrected givens. What the wrong ones ruled out is possible again."""
    marks = game.marks.copy()
    marks.struck = [0] * len(marks.struck)
    marks.entries = [0 if given else entry for given, entry in zip(puzzle.givens, marks.entries)]
    fixed = Game(game.mode, puzzle)
    for cell, reason in enumerate(game.marks.filled):
        marks.filled[cell] = 0
        if reason == FILLED and not puzzle.givens[cell]:
            _fill(fixed, marks, cell, centre=bool(marks.centre[cell]))
    return marks


def premises(game: Game) -> Position:
    """Return the position that a proof may use: only full lists, and what hints have ruled out."""
    marks, anything = game.marks, every_digit(game.puzzle.size)
    notes = [
        mask if filled else anything & ~struck if struck else 0
        for mask, filled, struck in zip(game.position.notes, full_lists(game), marks.struck)
    ]
    return Position(game.puzzle, marks.entries, notes)


def worked_notes(game: Game) -> "list[int]":
    """Return the notes if most empty cells have reminders, which may show steps made; else []."""
    notes = game.position.notes
    reminders = [mask for mask, is_full in zip(notes, full_lists(game)) if mask and not is_full]
    return list(notes) if 2 * len(reminders) > game.digits.count(b"\0") else []


def as_reminders(game: Game) -> Marks:
    """Return the marks, with no cell's notes counted as a full list."""
    marks = game.marks.copy()
    marks.filled, marks.swept_corner = [0] * len(marks.filled), [0] * len(marks.filled)
    return marks


def apply_hint(game: Game, hint: "Json", *, centre: bool) -> Marks:
    """Do what a hint says. Reminders lose the digit that it rules out, and gain nothing."""
    marks = game.marks.copy()
    lists = [is_full for is_full, digit in zip(full_lists(game), game.digits) if not digit]
    for cell, digit in hint.get("passed", ()):
        marks.struck[cell] |= 1 << digit
    for cell, digit in hint["place"]:
        _enter(game, marks, cell, digit)
        # One cell without notes would turn all of the player's lists back into reminders.
        if lists and all(lists) and not (digit or marks.corner[cell] or marks.centre[cell]):
            _fill(game, marks, cell, centre=centre)
    for cell, digit in hint["remove"]:
        if not (game.position.notes[cell] or marks.corner[cell] or marks.centre[cell]):
            _fill(game, marks, cell, centre=centre)
        if marks.filled[cell] != FILLED:
            marks.struck[cell] |= 1 << digit
        for notes, swept in _note_layers(marks):
            notes[cell] &= ~(1 << digit)
            swept[cell] &= ~(1 << digit)
    # Erasing a wrong digit has brought back just the notes that it removed.
    for cell, digit in () if hint["place"] else hint["restore"]:
        marks.struck[cell] &= ~(1 << digit)
        if marks.filled[cell]:
            (marks.centre if marks.centre[cell] else marks.corner)[cell] |= 1 << digit
    return marks
