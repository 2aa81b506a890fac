"""Join parts of a sentence where a plain list with "and" would mislead."""

from collections.abc import Sequence
from itertools import groupby

from solver.messages import Message
from solver.rules.digits import SYMBOLS, digits_in

_SHORTEST_RUN = 4


def joined(key: str, parts: Sequence[Message | str]) -> Message | str:
    """Join the parts with the message `key`, which takes the arguments `first` and `rest`."""
    first, *rest = parts
    return Message(key, first=first, rest=joined(key, rest)) if rest else first


def any_of(parts: Sequence[str]) -> Message | str:
    """Join the parts as alternatives, such as "1, 2 or 3"."""
    *most, last = parts
    return joined("proof.either", [joined("proof.comma", most), last]) if most else last


def any_digit(mask: int) -> Message | str:
    """Name a mask's digits as alternatives, such as "1, 2 or 9", or "1–4 or 9" for a long run."""
    parts = []
    for _, group in groupby(enumerate(digits_in(mask)), lambda pair: pair[1] - pair[0]):
        run = [SYMBOLS[digit] for _, digit in group]
        parts += run if len(run) < _SHORTEST_RUN else [f"{run[0]}\N{EN DASH}{run[-1]}"]
    return any_of(parts)
