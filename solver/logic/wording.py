"""Houses, digits and counts, as proofs name them."""

from collections.abc import Sequence

from solver.logic.house_layout import LINES
from solver.messages import Message
from solver.rules.digits import SYMBOLS, digits_in
from solver.rules.ruleset import House, Rules
from solver.rules.word_lists import any_of

_LARGEST_WITH_THIRDS = 9


def digit_names(mask: int) -> list[str]:
    """List the symbols of a mask of digits, for a message's argument."""
    return [SYMBOLS[digit] for digit in digits_in(mask)]


def either_digit(mask: int) -> Message | str:
    """Name the digits of a mask as alternatives, such as "1, 2 or 3"."""
    return any_of(digit_names(mask))


def by_count(key: str, count: int) -> str:
    """Return the message key for a count. Two has its own form, with "both" or "neither"."""
    return f"{key}_two" if count == 2 else key


def number_name(count: int) -> Message:
    """Spell out the size of a subset, such as "three"."""
    return Message(f"proof.number_{count}")


def located(house: House, rules: Rules) -> Message:
    """Name a house. Boxes and extra regions have no numbers on the board, so say where they are."""
    if house.kind not in ("box", "extra", "group"):
        return house.name
    top, left = divmod(min(house.cells), rules.size)
    bottom, right = divmod(max(house.cells), rules.size)
    if house.kind == "box" and rules.has_usual_boxes and rules.size <= _LARGEST_WITH_THIRDS:
        down = "top" if top == 0 else "bottom" if bottom == rules.size - 1 else "middle"
        across = "left" if left == 0 else "right" if right == rules.size - 1 else "centre"
        # Boxes two rows high lie four deep in an 8×8, which has two middles.
        if down != "middle" or top == rules.size - 1 - bottom:
            return Message(f"proof.at_{down}_{across}", house=house.name)
    return Message("proof.at_cell", house=house.name, cell=rules.cell_name(min(house.cells)))


def house_list(houses: Sequence[House]) -> Message:
    """Name houses, as in "row 1 and box 4" or "rows 3 and 9"."""
    kind = houses[0].kind
    if len(houses) > 1 and kind in LINES and all(house.kind == kind for house in houses):
        numbers = [Message(f"proof.{kind}_number", number=house.number) for house in houses]
        return Message(f"proof.{kind}s", numbers=_listed(numbers))
    return _listed([house.name for house in houses])


def _listed(parts: Sequence[Message]) -> Message:
    """Join the items without the spaces that a plain list would put between Chinese words."""
    first, *rest = parts
    if not rest:
        return first
    key = "proof.houses_and" if len(rest) == 1 else "proof.comma"
    return Message(key, first=first, rest=_listed(rest))
