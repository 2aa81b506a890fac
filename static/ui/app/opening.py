"""Bringing a puzzle in: pasted text, a file, a picture or an example."""

from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from ui.app.arrival import Arrival
from ui.app.state import Part, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, Request, State, Words

EXAMPLES = {
    "easy": "..35....9291....8..74..21..42..19...3.9.2.6.5...35..92..29..34..4....7261....49..",
    "sparse": "...6...8...51...6...67.915.1.....5.3.3.....2.4.9.....6.918.56...6...29...4...7...",
    "hard": "4........7....456...2.684..81....6.....859.....5....83..179.3...261....5........6",
}


def pending_read(state: "State") -> "Request | None":
    """Return the request for the text or file that is being read, or None."""
    for request in state.requests:
        if request.job == "read":
            return request
    return None


def row_arrival(row: "Json", words: "Words | None" = None) -> Arrival:
    """Make an arrival from a row that the worker has read. A bad row gives an empty grid."""
    position = read_fragment(row.get("position", ""))
    arrival = Arrival(position or Position(Puzzle(bytes(81))), words if position else None)
    arrival.origin = row
    return arrival


class Opener(Part):
    """The part that reads what the user brings, and passes it on as the action "arrive"."""

    def actions(self) -> "Handlers":
        return {
            "open": self._open,
            "example": self._example,
            "text": self._text,
            "long_text": lambda state, blob: self._read(state, ({"names": [""]}, blob)),
            "file": lambda state, file: self._files(state, ([file[0]], file[1])),
            "files": self._files,
            "read": self._read,
            "row": lambda state, row: state.then("arrive", row_arrival(row)),
            "after_reading": self._after_reading,
            "stop_reading": lambda state, _: self.drop(state, "read"),
            "choose": lambda state, source: state.add_effect("choose", source),
        }

    def results(self) -> "Handlers":
        return {"read": self._was_read}

    def _open(self, state: "State", _: None) -> None:
        from ui.dialogs.open import Open

        state.dialog = Open()

    def _example(self, state: "State", name: str) -> None:
        self.drop(state, "read")
        position = Position(Puzzle(from_line(EXAMPLES[name])))
        state.then("look", Arrival(position, phrase("opened_example").translations()))

    def _text(self, state: "State", text: str) -> None:
        from solver.formats.plain import read_plain

        puzzle = read_plain(text)
        if puzzle:
            self.drop(state, "read")
            state.then("arrive", Arrival(Position(puzzle), phrase("opened_text").translations()))
        else:
            self._read(state, ({"text": text}, None))

    def _files(self, state: "State", named: "tuple[list[str], object]") -> None:
        state.dialog = None
        self._read(state, ({"names": named[0]}, named[1]))

    def _read(self, state: "State", source: "tuple[Json, object]") -> None:
        self.ask(state, "read", source[0]).attachment = source[1]

    def _after_reading(self, state: "State", action: str) -> None:
        """Take an action on the puzzle that is being read, once it is here."""
        request = self.pending(state, "read")
        if request:
            request.context = (action, None)

    def _was_read(self, state: "State", result: "Json") -> None:
        if "picture" in result:
            from ui.dialogs.picture import Picture

            state.dialog = Picture(result["attachment"])
            state.add_effect("decode", result["attachment"])
        elif "backup" in result:
            state.then("go", "/games")
            state.then("games.restore", result["backup"])
        elif "sheet" in result:
            state.then("go", "/sheet")
            state.then("sheet.take", result["sheet"])
        elif "ask" in result:
            from ui.dialogs.symbols import Symbols

            state.dialog = Symbols(result)
        elif not result["first"]["listed"] and "position" not in result["first"]:
            from ui.dialogs.choices import Choices

            state.dialog = Choices(result["first"])
        else:
            self._deliver(state, result)

    def _deliver(self, state: "State", result: "Json") -> None:
        row = result["first"]
        key = "opened_first" if row["listed"] else "opened_file"
        sources = result["source"].items()
        words = {language: phrase(key, source=name).text(language) for language, name in sources}
        arrival = row_arrival(row, words)
        arrival.then = result["context"] if "position" in row else None
        # Looking through a list isn't playing, whatever progress its rows hold.
        state.then("look" if row["listed"] else "arrive", arrival)
        if row["listed"]:
            state.then("solve.list", result)
