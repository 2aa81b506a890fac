"""The other columns of a list's rows, packed so that a million rows fit a browser's memory."""

import json
from array import array


class Columns:
    """Rows share their headings, and their values lie end to end in one buffer."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._headings: list[tuple[str, ...]] = []
        self._values = bytearray()
        self._ends = array("I", [0])

    def append(self, source: dict[str, str] | None) -> None:
        """Add a row."""
        headings = tuple(source) if source else ()
        self._headings.append(self._known.setdefault(headings, headings))
        if source:
            packed = json.dumps(list(source.values()), ensure_ascii=False)
            self._values += packed.encode(errors="surrogatepass")
        self._ends.append(len(self._values))

    def __getitem__(self, row: int) -> dict[str, str] | None:
        if not self._headings[row]:
            return None
        packed = self._values[self._ends[row] : self._ends[row + 1]]
        values = json.loads(packed.decode(errors="surrogatepass"))
        return dict(zip(self._headings[row], values, strict=True))
