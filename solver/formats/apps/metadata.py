"""Collect a file's title, author, texts and drawings for the puzzle's details."""

from collections import Counter
from collections.abc import Iterable, Mapping

from solver.model.details import LONGEST_NAME, LONGEST_TEXT, Details
from solver.model.graphics import Graphic, is_within_limits, names_of
from solver.rules.digits import SYMBOLS
from solver.rules.validate import quote

#: SudokuPad's metadata that states no structured rule. Our own exports add the last two.
ABOUT_KEYS = {"title", "author", "rules", "solution", "source", "msgcorrect", "msgincorrect"}
ABOUT_KEYS |= {"remarks", "drawings"}

_MOST_DRAWINGS = 100


class Metadata:
    """Takes texts by their SudokuPad names, and gathers drawings."""

    def __init__(self) -> None:
        self._values: dict[str, list[object]] = {key: [] for key in ABOUT_KEYS}
        self._drawings: Counter[str] = Counter()
        self._graphics: list[tuple[str, Graphic]] = []

    def add(self, values: Mapping[str, object]) -> None:
        """Keep the values under `ABOUT_KEYS`. A list is several texts, unless it is a solution."""
        for key, value in values.items():
            if value and key in ABOUT_KEYS:
                self._values[key] += value if type(value) is list and key != "solution" else [value]

    def add_cage(self, value: object) -> bool:
        """Keep a cage's value such as "title: Monday", and say whether it was one."""
        key, colon, text = str(value).partition(":")
        if colon:
            self.add({key: text.strip()})
        return bool(colon) and key in ABOUT_KEYS

    def draw(self, key: str, text: object = None, graphic: Graphic | None = None) -> None:
        """Keep a mark of unknown meaning. One without a graphic is named by its key and text."""
        name = quote(key) + ("" if text in (None, "") else f" “{quote(text)}”")
        if graphic:
            self._graphics.append((name, graphic))
        else:
            self._drawings[name] += 1

    def details(self, size: int) -> Details:
        """Build the details, cutting short any text that is too long for them."""
        texts = {key: list(map(str, values)) for key, values in self._values.items()}
        counts, graphics = self._drawings, [graphic for _, graphic in self._graphics]
        if not is_within_limits(graphics):  # Showing only some would look like the whole puzzle.
            counts, graphics = counts + Counter(name for name, _ in self._graphics), []
        drawn = [name + f" ×{count}" * (count > 1) for name, count in counts.items()]
        names = names_of(graphics)
        if len(drawn) > _MOST_DRAWINGS:
            drawn[_MOST_DRAWINGS:] = ["…"]
        solutions = (_read_solution(value, size) for value in self._values["solution"])
        return Details(
            "".join(_truncate(texts["title"][:1], LONGEST_NAME)),
            "".join(_truncate(texts["author"][:1], LONGEST_NAME)),
            "".join(_truncate(["\n".join(dict.fromkeys(texts["rules"]))], LONGEST_TEXT)),
            _truncate(dict.fromkeys(texts["remarks"]), LONGEST_TEXT),
            [*_truncate(texts["drawings"] + drawn, LONGEST_TEXT - sum(map(len, names))), *names],
            next(filter(None, solutions), b""),
            graphics,
        )


def _truncate(texts: Iterable[str], room: int) -> list[str]:
    kept = []
    for text in texts:
        if room > 0:
            kept.append(text if len(text) <= room else text[: room - 1] + "…")
        room -= len(text)
    return kept


def _read_solution(value: object, size: int) -> bytes:
    """Read a stored solution. Ignore a partial one, or one in other symbols."""
    if not isinstance(value, list | str) or len(value) != size * size:
        return b""
    digits = {name: n for n in range(1, size + 1) for name in (str(n), SYMBOLS[n])}
    found = bytes(digits.get(str(symbol).upper(), 0) for symbol in value)
    return b"" if 0 in found else found
