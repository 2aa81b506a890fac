"""Requests for sheets, and readers of what comes back."""

from base64 import b64decode
from xml.etree import ElementTree

import solver
from solver.jobs import Runner
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.worksheets.document import SECTION, SHEET
from tests.grids import EASY
from tests.jobs.client import finish
from tests.variant_cases import Variant, rules_of

ADDRESS = "https://someone.example.org/jiugong/"
SOLUTION = solver.solve(EASY).solutions[0]
_PAIRS = [(cell, cell + 1) for cell in range(81) if cell % 9 in (0, 2, 4, 6)]
_CAGES = [*_PAIRS, (8, 17, 26), (35, 44, 53), (62, 71, 80)]
KILLER = Puzzle(
    from_line(EASY),
    rules_of(Variant(cages=[(c, sum(SOLUTION.digits[n] for n in c)) for c in _CAGES])),
)


def fragment(puzzle):
    return write_fragment(Position(puzzle))


def request(**changes):
    usual = {"title": "", "paper": "a4", "codes": False, "answers": False, "language": "en"}
    return usual | {"address": ADDRESS} | changes


def ask(**changes):
    return finish(Runner().call, job="sheet", args=request(**changes))


def filled(*sections, seed=1, **settings):
    """A complete worksheet with these sections."""
    sheet = SHEET | settings
    args = {"sections": [SECTION | it for it in sections], "versions": sheet["versions"]}
    return sheet | finish(Runner().call, job="fill_sheet", args=args | {"seed": seed})["result"]


def drawn(sheet):
    return finish(Runner().call, job="draw_sheet", args={"sheet": sheet, "address": ADDRESS})


def pages_of(reply):
    text = b64decode(reply["result"]["url"].split(",")[1]).decode()
    pages = list(ElementTree.fromstring(f"<all>{text}</all>"))
    assert len(pages) == reply["result"]["pages"]
    return pages


def words_on(page):
    """Whatever is outside the grids."""
    return [text.text for text in page.findall("{*}text")]


def grids_on(page, size=9):
    """Each grid as a line, read from where its digits stand."""
    lines = []
    for grid in page.findall("{*}g/{*}g/.."):
        cells = ["."] * size * size
        for text in grid.iterfind(".//{*}g[@text-anchor]/{*}text"):
            cells[int(text.get("y")) // 100 * size + int(text.get("x")) // 100] = text.text
        lines.append("".join(cells))
    return lines


def codes_on(page):
    return [path.get("d") for path in page.findall("{*}path")]
