"""How each cell of the board looks."""

from solver.render.figure import note_grid
from solver.rules.digits import SYMBOLS, digits_in
from solver.rules.ruleset import CLASSIC
from ui.app.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from solver.rules.ruleset import Rules
    from ui.app.state import Json, View
    from ui.board.selection import Selection

    # A cell's digit, whose it is, its corner and centre notes, its colour, and its other roles.
    Look = tuple[int, str, int, int, int, str]

_SPOKEN = "given entry solution clash wrong differs conflict redundant changed".split()  # noqa: SIM905
_PATH_ROLES = ("on", "off", "other", "remove", "place", "strong", "weak", "hatch")
_LONGEST_ROOMY_CENTRE = 4


class CellDrawer:
    """A cache of the cells' properties: few change at once, and MicroPython is slow to build 81."""

    def __init__(self, rules: "Rules", language: str) -> None:
        self.rules, self.language = rules, language
        self.names = [f"cell-{cell}" for cell in range(rules.cell_count)]
        self.looks: list[Look | None] = [None] * rules.cell_count
        self.cells: View = {}
        self.content: tuple[object, ...] = ()
        self.roles: dict[int, str] = {}
        self.words = {key: phrase("cell_" + key).text(language) for key in _SPOKEN + ["blank"]}
        # These have their fields still to fill.
        self.place = phrase("cell").text(language)
        keys = ("cell_notes", "cell_centre", "cell_colour")
        self.forms = {key: phrase(key).text(language) for key in keys}
        self.surroundings = [""] * rules.cell_count
        if rules is not CLASSIC:
            from ui.board.clue_words import cell_descriptions

            self.surroundings = cell_descriptions(rules, language)

    def draw(self, cell: int, look: "Look") -> "Json":
        """Return the properties of a cell's element."""
        digit, owner, corner, centre, colour, others = look
        size, symbol = self.rules.size, SYMBOLS[digit] if digit else ""
        roles = (owner + others).split()
        label = self.place.format(row=cell // size + 1, column=cell % size + 1)
        label += symbol or self.words["blank"]
        for role in roles:
            label += self.words.get(role, "")
        if corner or centre or colour:
            label += self._marks_words(corner, centre, colour)
        middle = _symbols(centre) if centre else []
        return {
            "text": symbol or None,
            "data-value": symbol,
            "data-role": owner,
            "data-notes": _corner_text(corner, bool(centre), self.rules) if corner else None,
            "data-centre": "".join(middle) or None,
            "data-crowded": "" if len(middle) > _LONGEST_ROOMY_CENTRE else None,
            "data-colour": str(colour) if colour else None,
            "class": " ".join(roles) or None,
            "aria-label": label + self.surroundings[cell],
            "aria-selected": "true" if "cursor" in roles or "selected" in roles else "false",
            "aria-invalid": "true" if "clash" in roles or "wrong" in roles else None,
            "tabindex": "0" if "cursor" in roles else "-1",
        }

    def _marks_words(self, corner: int, centre: int, colour: int) -> str:
        words = ""
        for key, mask in (("cell_notes", corner), ("cell_centre", centre)):
            if mask:
                words += self.forms[key].format(digits=" ".join(_symbols(mask)))
        return words + (self.forms["cell_colour"].format(number=colour) if colour else "")


_last_drawer: "list[CellDrawer]" = []
_last_clashes: "list[tuple[Rules, bytes, set[int]]]" = []


def _symbols(mask: int) -> "list[str]":
    return [SYMBOLS[digit] for digit in digits_in(mask)]


def _corner_text(mask: int, has_centre: bool, rules: "Rules") -> str:
    """Lay out corner notes for a fixed-width font: each in its place, or around centre notes."""
    across, down, _ = note_grid(rules)
    places = [" "] * (across * down)
    last = len(places) - 1
    order = [0, across - 1, last - across + 1, last]
    if has_centre:
        order += [at for at in range(last) if at not in order and not across <= at <= last - across]
        order += [at for at in range(last) if at not in order]
    for index, digit in enumerate(digits_in(mask)):
        places[order[index] if has_centre else digit - 1] = SYMBOLS[digit]
    return "\n".join(["".join(places[at : at + across]) for at in range(0, last + 1, across)])


def clashes(rules: "Rules", digits: bytes) -> "set[int]":
    """Return the cells in which these digits break a rule."""
    if not (_last_clashes and _last_clashes[0][0] is rules and _last_clashes[0][1] == digits):
        if rules.clues:
            from ui.board import broken

            found = broken.clashes(rules, digits)
        else:
            found = rules.clashes(digits)
        _last_clashes[:] = [(rules, digits, found)]
    return _last_clashes[0][2]


def _roles(game: "Game", selection: "Selection", overlay: "Json") -> "dict[int, str]":
    """Map each cell that has roles to their names, each after a space."""
    digits, same = game.digits, overlay.get("same")
    roles = (
        {} if "digits" in overlay else dict.fromkeys(clashes(game.puzzle.rules, digits), " clash")
    )
    layers = (
        overlay.get("roles", {}),
        {cell: "same" for cell, digit in enumerate(digits) if digit == same} if same else {},
        dict.fromkeys(selection.cells, "selected"),
        {selection.cursor: "cursor"},
    )
    for layer in layers:
        for cell, role in layer.items():
            roles[cell] = roles.get(cell, "") + " " + role
    return roles


def view(game: "Game", selection: "Selection", overlay: "Json", language: str) -> "View":
    """Describe every cell, and what is drawn over the cells.

    The overlay may replace "digits", "givens", "entries" and "notes", give cells "roles", add
    "paths" by role, and pick out the cells with the "same" digit.
    """
    rules, marks = game.puzzle.rules, game.marks
    if not (
        _last_drawer and _last_drawer[0].rules is rules and _last_drawer[0].language == language
    ):
        _last_drawer[:] = [CellDrawer(rules, language)]
    drawn, nothing = _last_drawer[0], bytes(rules.cell_count)
    digits = overlay.get("digits", game.digits)
    givens = overlay.get("givens", game.puzzle.givens)
    entries = overlay.get("entries", marks.entries)
    corners = overlay.get("notes", marks.corner)
    centres = nothing if "notes" in overlay else marks.centre
    colours = nothing if "digits" in overlay else marks.colours
    roles, looks = _roles(game, selection, overlay), drawn.looks
    # A search's digits change in place, so they are copied.
    content = (bytes(digits), givens, entries, corners, centres, colours)
    stale = set(roles).union(drawn.roles) if content == drawn.content else range(len(digits))
    drawn.content, drawn.roles = content, roles
    for cell in stale:
        digit = digits[cell]
        if digit:
            owner = "given" if givens[cell] else "entry" if entries[cell] == digit else "solution"
            look = (digit, owner, 0, 0, colours[cell], roles.get(cell, ""))
        else:
            look = (0, "", corners[cell], centres[cell], colours[cell], roles.get(cell, ""))
        if look != looks[cell]:
            looks[cell] = look
            drawn.cells[drawn.names[cell]] = drawn.draw(cell, look)
    elements = dict(drawn.cells)
    for role in _PATH_ROLES:
        elements["mark-" + role] = {"d": overlay.get("paths", {}).get(role)}
    return elements
