from xml.etree import ElementTree as ET

import pytest

from solver.logic.step import Frame
from solver.messages import Message
from solver.render.diagram import write_diagram
from solver.render.proof import centre, draw
from solver.rules.ruleset import CLASSIC, rules_for
from tests.hints.cases import XY_WING, played

FRAME = Frame(
    Message("hint.done"),
    {"pattern": [0]},
    {"on": [(0, 5)], "remove": [(0, 5)], "off": []},
    {"strong": [((0, 5), (2, 5)), ((0, 1), (0, 2))]},
)


@pytest.mark.parametrize(
    ("candidate", "size", "point"),
    [((10, 5), 9, (1.5, 1.5)), ((8, 7), 9, (8.185, 0.815)), ((6, 6), 6, (0.815, 1.73625))],
)
def test_a_candidate_has_its_place(candidate, size, point):
    assert centre(candidate, rules_for(size)) == pytest.approx(point)


def test_rings_slashes_and_arrows():
    paths = draw(FRAME, CLASSIC)
    assert set(paths) == {"on", "remove", "strong"}
    assert paths["remove"] == paths["on"] + "M0.4 0.6l0.2 -0.2"
    assert (paths["strong"].count("Q"), paths["strong"].count("l")) == (2, 4)


def test_a_diagram_holds_the_same_paths():
    picture = ET.fromstring(write_diagram(played(XY_WING), FRAME, "en"))
    drawn = {part.get("class"): part.get("d") for part in picture.iter()}
    assert draw(FRAME, CLASSIC).items() <= drawn.items()
    assert drawn["pattern"] == "M0 0h100v100h-100z"
