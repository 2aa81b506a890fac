"""A chain in Eureka notation, as forums write it: `(5)r1c1 = (5-3)r1c7 = (3)r2c8 => r2c1<>5`."""

from collections.abc import Sequence
from itertools import groupby

from solver.logic.house_layout import bits
from solver.logic.step import Candidate
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of
from solver.rules.ruleset import CLASSIC, Rules


def eureka(
    rules: Rules,
    nodes: Sequence[tuple[int, int]],
    *,
    place: Sequence[Candidate] = (),
    remove: Sequence[Candidate] = (),
    loop: bool = False,
) -> Message:
    """Write a chain and its result. Its links are strong and weak by turns.

    Each node is a mask of cells and a digit.
    """
    text = ""
    for cells, run in groupby(enumerate(nodes), lambda entry: entry[1][0]):
        digits = "".join("-="[index % 2] + SYMBOLS[digit] for index, (_, digit) in run)
        text += f" {digits[0]} " if text else ""
        text += f"({digits[1:]}){_cells(rules, cells)}"
    results = [*_results(rules, "=", place), *_results(rules, "<>", remove)]
    return Message("chain.eureka", chain=f"{text}{' - loop' * loop} => {', '.join(results)}")


def _results(rules: Rules, sign: str, candidates: Sequence[Candidate]) -> list[str]:
    return [
        _cells(rules, mask_of([c for c, d in candidates if d == digit])) + sign + SYMBOLS[digit]
        for digit in sorted({digit for _, digit in candidates})
    ]


def _cells(rules: Rules, cells: int) -> str:
    """Abbreviate cells, as in "r1c23" or "r12c3,r4c5". Numbers above 9 can't be run together."""
    if rules.size > CLASSIC.size:
        return ",".join(rules.cell_names(bits(cells)))
    columns_of: dict[int, str] = {}
    for cell in bits(cells):
        row, column = divmod(cell, rules.size)
        columns_of[row + 1] = columns_of.get(row + 1, "") + str(column + 1)
    rows_of: dict[str, str] = {}
    for row, columns in columns_of.items():
        rows_of[columns] = rows_of.get(columns, "") + str(row)
    return ",".join(f"r{rows}c{columns}" for columns, rows in rows_of.items())
