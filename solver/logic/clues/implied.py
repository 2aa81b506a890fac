"""Explain an implied total: the houses' total, the clues' equations, and what is left."""

from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.step import Frame
from solver.logic.wording import house_list
from solver.messages import Message
from solver.narrowing.implied_sums import Derivation
from solver.rules.clue import Clue
from solver.rules.constraints import Sum
from solver.rules.word_lists import joined
from solver.rules.words import clue_name

_TERMS_PER_FRAME, _MOST_CELLS = 3, 9


class _Term(NamedTuple):
    """Some houses' total or one clue's, as it goes into an equation."""

    factor: int
    words: Message
    cells: tuple[int, ...]
    clues: tuple[Clue, ...]


def equation(board: Board, total: Sum) -> str:
    """Write a sum as an equation, such as "r1c1 + r1c2 = r2c3 + 4"."""
    sides: tuple[list[str], list[str]] = [], []
    for cell, weight in zip(total.cells, total.weights, strict=True):
        times = f"{abs(weight)}\N{MULTIPLICATION SIGN}" if abs(weight) > 1 else ""
        sides[weight < 0].append(times + board.rules.cell_name(cell))
    for side in sides:
        if len(side) > _MOST_CELLS:
            side[2:-1] = ["\N{HORIZONTAL ELLIPSIS}"]
    if total.total:
        sides[total.total > 0].append(str(abs(total.total)))
    return " = ".join(" + ".join(side) or "0" for side in sides)


def name(board: Board, derivation: Derivation) -> Message:
    """Name an implied total, such as "the equation r1c1 + r1c2 = 7"."""
    return Message("filling.equation", equation=equation(board, derivation.as_sum()))


def derive(board: Board, derivation: Derivation) -> list[Frame]:
    """Return the frames that derive the equation: what is added, subtracted and left."""
    rules, factors = board.rules, [*derivation.houses.values(), *derivation.stated.values()]
    each, sign = rules.size * (rules.size + 1) // 2, 1 if factors[0] > 0 else -1
    area = sorted({cell for house in derivation.houses for cell in house.cells})
    terms: list[_Term] = []
    for factor in dict.fromkeys(derivation.houses.values()):
        houses = [house for house, own in derivation.houses.items() if own == factor]
        houses.sort(key=lambda house: (house.kind, house.number))
        whole = Message("filling.whole", count=len(houses), houses=house_list(houses), each=each)
        terms.append(_Term(sign * factor, whole, (), ()))
    for stated, factor in derivation.stated.items():
        clue = clue_name(stated.clue, rules)
        gives = Message("filling.gives", clue=clue, equation=equation(board, stated))
        terms.append(_Term(sign * factor, gives, stated.cells, (stated.clue,)))
    frames: list[Frame] = []
    for key, is_added in (("filling.add", True), ("filling.subtract", False)):
        own = [term for term in terms if (term.factor > 0) == is_added]
        for at in range(0, len(own), _TERMS_PER_FRAME):
            some = own[at : at + _TERMS_PER_FRAME]
            parts = joined("proof.in_turn", [_times(term) for term in some])
            words = Message(key if frames else "filling.start", count=len(some), parts=parts)
            cells = [cell for term in some for cell in term.cells]
            clues = [clue for term in some for clue in term.clues]
            frames.append(Frame(words, {"house": area, "pattern": cells}, clues=clues))
    left = derivation.as_sum()
    words = Message("filling.left", equation=equation(board, left))
    clues = [stated.clue for stated in derivation.stated]
    return [*frames, Frame(words, {"house": area, "target": left.cells}, clues=clues)]


def _times(term: _Term) -> Message:
    count = abs(term.factor)
    return Message("filling.times", count=count, term=term.words) if count > 1 else term.words
