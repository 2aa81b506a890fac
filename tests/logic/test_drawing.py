import re
from xml.etree import ElementTree as ET

import pytest

from solver.logic.step import Frame, Hatch
from solver.messages import Message
from solver.render.proof import draw
from solver.render.proof_diagram import write_diagram
from solver.render.rings import centre
from solver.rules.ruleset import CLASSIC, rules_for
from tests.hints.cases import XY_WING, played

FRAME = Frame(
    Message("hint.done"),
    {"pattern": [0]},
    {"on": [(0, 5)], "remove": [(0, 5)], "off": []},
    {"strong": [((0, 5), (2, 5)), ((0, 1), (0, 2))]},
    hatching=[Hatch(3, [0])],
)


@pytest.mark.parametrize(
    ("candidate", "size", "point"),
    [((10, 5), 9, (1.5, 1.5)), ((8, 7), 9, (8.185, 0.815)), ((6, 6), 6, (0.815, 1.73625))],
)
def test_a_candidate_has_its_place(candidate, size, point):
    assert centre(candidate, rules_for(size)) == pytest.approx(point)


def test_rings_slashes_and_arrows():
    paths = draw(FRAME, CLASSIC)
    assert set(paths) == {"on", "remove", "strong", "hatch"}
    assert paths["remove"] == paths["on"] + "M0.4 0.6l0.2 -0.2"
    assert (paths["strong"].count("Q"), paths["strong"].count("l")) == (2, 4)


def hatched(*hatch):
    return draw(Frame(FRAME.words, hatching=[Hatch(*hatch)]), CLASSIC)["hatch"]


def test_cross_hatching_follows_a_line_and_outlines_a_box():
    ring, cross = hatched(2), hatched(None, [0])
    assert hatched(2, [0], CLASSIC.houses[0]) == cross + ring + "M2.1 0.5L0.5 0.5"
    outline = hatched(2, [0], CLASSIC.houses[18]).removeprefix(cross + ring)
    points = [tuple(map(float, point.split())) for point in re.split("[ML]", outline)[1:]]
    assert len(points) == 2 * 12
    assert all(points.count(point) == 2 and {0.09, 2.91} & set(point) for point in points)


def test_a_diagram_holds_the_same_paths():
    picture = ET.fromstring(write_diagram(played(XY_WING), FRAME, "en"))
    drawn = {part.get("class"): part.get("d") for part in picture.iter()}
    assert draw(FRAME, CLASSIC).items() <= drawn.items()
    assert drawn["pattern"] == "M0 0h100v100h-100z"
