"""Labels such as A to I or "row 1" to "row 9", and the order that they ask for."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

_NUMBER = re.compile(r"\d{1,9}")
_NUMERALS = str.maketrans("一二三四五六七八九", "123456789")
_LETTER = re.compile(r"(?:col(?:umn)?[ _]|row[ _])?\W*([a-z])[\W行列]*")
_WITHOUT_I = ascii_lowercase.replace("i", "")


def order_of(labels: Sequence[object]) -> list[int] | None:
    """The labels' indexes, from the first of their series to the last; None if they form none."""
    texts = [str(label).strip().lower().translate(_NUMERALS) for label in labels]
    letters = [match[1] for match in map(_LETTER.fullmatch, texts) if match]
    if len(letters) == len(texts):
        series = "".join(sorted(letters))
        is_series = series in ascii_lowercase or series in _WITHOUT_I
        return sorted(range(len(texts)), key=letters.__getitem__) if is_series else None
    if len({_NUMBER.sub("0", text) for text in texts}) != 1:
        return None
    keys = [tuple(map(int, _NUMBER.findall(text))) for text in texts]
    has_gaps = any(max(part) - min(part) >= len(set(part)) for part in zip(*keys, strict=True))
    if has_gaps or len(set(keys)) < len(keys):
        return None
    return sorted(range(len(texts)), key=keys.__getitem__)


def is_disordered(labels: Sequence[object]) -> bool:
    """Whether the labels are a series, reversed or shuffled."""
    order = order_of(labels)
    return order is not None and order != sorted(order)
