"""Clues as SudokuPad's own format draws them."""

import json

from solver.rules.ruleset import CLASSIC
from tests.formats.apps.samples import pack_lz

GREY, GREEN, WHITE, BLACK = "#CFCFCF", "#67F067", "#FFFFFF", "#000000"


def at(name):
    """The middle of a cell such as "r0c2", or of several, row first."""
    places = [[int(n) - 0.5 for n in it[1:].split("c")] for it in name.split()]
    return [sum(axis) / len(places) for axis in zip(*places, strict=True)]


def line(cells, colour=GREY, thickness=12):
    return {"wayPoints": [at(it) for it in cells.split()], "color": colour, "thickness": thickness}


def shape(cells, fill=GREY, size=0.8, edge=None, **keys):
    look = {"width": size, "height": size, "backgroundColor": fill, "borderColor": edge or fill}
    return {"center": at(cells), "rounded": True, **look, **keys}


def text(cells, words, **keys):
    return shape(cells, WHITE, 0.25, text=words, fontSize=28, rounded=False, **keys)


def scl(givens="." * 81, **keys):
    cells = [{} if symbol == "." else {"value": symbol} for symbol in givens]
    rows = [cells[start : start + 9] for start in range(0, 81, 9)]
    regions = [[divmod(cell, 9) for cell in box] for box in CLASSIC.boxes()]
    data = {"cells": rows, "regions": regions, **keys}
    return "https://sudokupad.app/scl" + pack_lz(json.dumps(data))


MANY_LOOKS = {
    "metadata": {"rules": "Cells a knight's move apart differ. Green lines are German whispers."},
    "lines": [line("r1c1 r1c3 r2c4"), line("r9c1 r7c1"), line("r4c4 r4c6 r5c6", GREEN)],
    "arrows": [
        {"wayPoints": [[6.5, 4.8], [6.5, 6.5], [7.5, 7.5]], "color": "#a1a1a1", "thickness": 5},
        {"wayPoints": [[-0.3, 5.7], [-0.05, 5.95]], "color": BLACK, "thickness": 2},
    ],
    "underlays": [shape("r1c1"), shape("r7c1"), shape("r9c9", size=0.7, rounded=False)],
    "overlays": [
        shape("r7c5", WHITE, 0.75, "#a1a1a1"),
        shape("r3c7 r3c8", WHITE, 0.3, BLACK),
        shape("r5c1 r6c1", BLACK, 0.3),
        shape("r5c8 r6c9", WHITE, 0.7, BLACK, text="1 2", fontSize=16),
        text("r9c4 r9c5", "X"),
        text("r2c1 r3c1", ">", angle=270),
        text("r4c0", 12),
        text("r0c6", "15"),
    ],
    "cages": [{"cells": [[4, 2], [5, 2]], "value": "9", "style": "box"}],
}
