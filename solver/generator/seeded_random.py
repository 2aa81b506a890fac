"""Draw random numbers that repeat for a seed, in every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")


class SeededRandom:
    """Uses only `random()`, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed.encode(errors="surrogatepass")).random

    def pick(self, items: Sequence[_Item]) -> _Item:
        """Return one of the items."""
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """Return the items in a random order."""
        return sorted(items, key=lambda _: self._random())
