"""How an implied total is told: the houses' total, the clues' equations, and what is left."""

from solver.logic.board import Board
from solver.logic.step import Frame
from solver.logic.wording import house_list
from solver.messages import Message
from solver.narrowing.totals import Derivation
from solver.rules.constraints import Sum
from solver.rules.joining import joined
from solver.rules.ruleset import House
from solver.rules.words import clue_name

_EQUATIONS_PER_FRAME, _MOST_TERMS = 3, 9


def equation(board: Board, total: Sum) -> str:
    """Such as "r1c1 + r1c2 = r2c3 + 4"."""
    sides: tuple[list[str], list[str]] = [], []
    for cell, weight in zip(total.cells, total.weights, strict=True):
        times = f"{abs(weight)}\N{MULTIPLICATION SIGN}" if abs(weight) > 1 else ""
        sides[weight < 0].append(times + board.rules.cell_name(cell))
    for side in sides:
        if len(side) > _MOST_TERMS:
            side[2:-1] = ["\N{HORIZONTAL ELLIPSIS}"]
    if total.total:
        sides[total.total > 0].append(str(abs(total.total)))
    return " = ".join(" + ".join(side) or "0" for side in sides)


def name(board: Board, derivation: Derivation) -> Message:
    """Such as "the equation r1c1 + r1c2 = 7"."""
    return Message("filling.equation", equation=equation(board, derivation.as_sum()))


def houses_of(derivation: Derivation) -> list[House]:
    """Each house once, in order."""
    return sorted(set(derivation.houses), key=lambda house: (house.kind, house.number))


def derive(board: Board, derivation: Derivation) -> list[Frame]:
    """The frames that lead to the equation."""
    rules, houses, stated = board.rules, houses_of(derivation), derivation.stated
    area = sorted({cell for house in houses for cell in house.cells})
    whole = Message(
        "filling.whole",
        count=len(houses),
        houses=house_list(houses),
        size=rules.size,
        each=rules.size * (rules.size + 1) // 2,
    )
    frames = [Frame(whole, {"house": area})]
    for at in range(0, len(stated), _EQUATIONS_PER_FRAME):
        some = stated[at : at + _EQUATIONS_PER_FRAME]
        parts = [
            Message("filling.gives", clue=clue_name(it.clue, rules), equation=equation(board, it))
            for it in some
        ]
        words = Message("filling.stated", parts=joined("proof.in_turn", parts))
        cells = [cell for each in some for cell in each.cells]
        frames.append(
            Frame(words, {"house": area, "pattern": cells}, clues=[it.clue for it in some])
        )
    left = derivation.as_sum()
    words = Message("filling.left", equation=equation(board, left))
    clues = [each.clue for each in stated]
    return [*frames, Frame(words, {"house": area, "target": left.cells}, clues=clues)]
