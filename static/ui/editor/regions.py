"""What the board and the keys do on the Make screen while regions are painted."""

from solver.rules.digits import SYMBOLS
from solver.rules.geometry import box_shape, usual_regions
from ui.editor.clues import ClueScreen
from ui.editor.sketch import is_in_one_piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State

_REGION_COLOURS = 9


def starting_regions(size: int) -> "bytes | None":
    """Return the usual boxes, or no regions for a size without them, as `rules_for` takes them."""
    return None if box_shape(size)[0] > 1 else b""


class RegionScreen(ClueScreen):
    """A screen on which a digit picks a region, and then taps and strokes paint it."""

    _brush = 0

    @property
    def brush(self) -> int:
        """The region being painted. Undo may have brought back a smaller grid."""
        return min(self._brush, self.puzzle.size - 1)

    @property
    def regions(self) -> bytes:
        """The regions to paint over. A grid without any starts from its boxes, or else its rows."""
        return self.puzzle.rules.regions or usual_regions(self.puzzle.size)

    def region_keys(self) -> "Handlers":
        """Return the actions that paint regions."""
        size = self.puzzle.size
        keys: Handlers = {
            "extend": lambda state, by: self._paint(state, self.selection.neighbour(by, size)),
            "digit": self._pick_brush,
            "corner": self._pick_brush,
            "key": lambda state, index: self._pick_brush(state, int(index) + 1),
            "reset": self._reset_regions,
        }
        for name in ("tap", "toggle", "stroke", "add", "space", "enter"):
            keys[name] = self._paint
        return keys

    def _reset_regions(self, state: "State", _: None) -> None:
        self.change(state, starting_regions(self.puzzle.size), self.puzzle.clues)

    def _paint(self, state: "State", cell: "int | None") -> None:
        regions = bytearray(self.regions)
        self.selection.place(self.selection.cursor if cell is None else cell)
        regions[self.selection.cursor] = self.brush
        self.change(state, bytes(regions), self.puzzle.clues)

    def _pick_brush(self, state: "State", digit: int) -> None:
        if 0 < digit <= self.puzzle.size:
            self._brush = digit - 1

    def region_overlay(self) -> "Json":
        """Return an overlay in which each cell shows its region's number and colour."""
        rules = self.puzzle.rules
        regions, nothing = self.regions, bytes(rules.cell_count)
        roles = {cell: f"region-{it % _REGION_COLOURS}" for cell, it in enumerate(regions)}
        digits = bytes([region + 1 for region in regions])
        return {"digits": digits, "givens": nothing, "entries": nothing, "roles": roles}

    def region_words(self, state: "State") -> "tuple[str, str, str] | None":
        """Word the brush's region and its size, or return None to let another fault show."""
        rules, count = self.puzzle.rules, list(self.regions).count(self.brush)
        if self.faults and count == rules.size:
            return None
        split = [n for n, cells in enumerate(rules.boxes()) if not is_in_one_piece(cells, rules)]
        headline = state.say(
            "make.region", region=SYMBOLS[self.brush + 1], count=count, size=rules.size
        )
        if split and not self.faults:
            return "warn", headline, state.say("make.region_pieces", region=SYMBOLS[split[0] + 1])
        return "", headline, ""
