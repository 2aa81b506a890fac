"""A puzzle's own marks are on paper too."""

from pathlib import Path
from xml.etree import ElementTree

from solver.model.details import Details
from solver.model.link import read_fragment
from solver.model.position import Position
from solver.render.graphics import draw_graphics
from solver.render.svg import draw_grid_group

LINK = (Path(__file__).parents[1] / "data" / "stored" / "link-4.txt").read_text("utf-8")


def test_every_mark_is_drawn():
    def shapes(puzzle):
        group = ElementTree.fromstring(draw_grid_group(Position(puzzle), None))
        return len([it for it in group.iter() if it.tag in ("path", "text")])

    puzzle = read_fragment(LINK.strip().partition("#")[2]).puzzle
    marks = sum(map(len, draw_graphics(puzzle.details.graphics, puzzle.size)))
    assert shapes(puzzle) - shapes(puzzle.but(details=Details())) == marks > 0
