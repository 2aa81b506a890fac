"""The drawing of every kind, alone and in a crowd."""

import random
import re
from itertools import combinations

import pytest
from defusedxml import ElementTree

from solver.formats.writers import write_one
from solver.model.details import Details
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.render.figure import figure_of, legend_sample, note_grid
from solver.render.marks import DIGIT_WIDTH
from solver.render.palette import PALETTE
from solver.rules.clue import Clue
from solver.rules.registry import kind_of
from solver.rules.ruleset import rules_for
from tests.micropython.harness import run_both, run_micropython
from tests.rules.cases import KINDS, with_random_clues

UNDRAWN = {"anti_king", "anti_knight", "disjoint", "global_entropy"} | {
    kind for kind in KINDS if kind.startswith("non_")
}
ROW = range(9)


def crowded(seed):
    rng = random.Random(seed)
    size, regions = [(9, None), (4, None), (7, ""), (6, None), (16, None), (25, None)][seed % 6]
    kinds = KINDS if size == 9 else rng.sample(KINDS, 12)
    return with_random_clues(rules_for(size, regions), kinds, rng)


def marks_of(*clues):
    """The marks of each clue, in the clues' order."""
    figure = figure_of(rules_for(9, None, clues))
    found = [[] for _ in clues]
    for drawn in figure.under + figure.over:
        found[drawn.index] += drawn.marks
    return found


def texts(marks):
    return [mark.text for mark in marks if mark.tag == "text"]


def points(mark):
    """The corners of a text's box, or the points that a path names."""
    if mark.tag == "text":
        x, y, size = (float(mark.attributes[name]) for name in ("x", "y", "font-size"))
        width = len(mark.text) * DIGIT_WIDTH * size
        left = x if mark.attributes["text-anchor"] == "start" else x - width / 2
        return [(left, y - 0.72 * size), (left + width, y)]
    # An arc's radii and a curve's control point aren't on the path.
    path = re.sub(r"A(\S+ ){5}|Q(\S+ ){2}", "L", mark.attributes["d"])
    return [(float(x), float(y)) for x, y in re.findall(r"[ML]([-\d.]+) ([-\d.]+)", path)]


def assert_within(marks, left, top, right, bottom):
    for mark in marks:
        assert {mark.fill, mark.stroke} <= {*PALETTE, "none"}
        assert points(mark)
        assert all(left <= x <= right and top <= y <= bottom for x, y in points(mark))


def assert_apart(marks):
    for a, b in combinations([points(mark) for mark in marks if mark.tag == "text"], 2):
        assert any(a[1][axis] <= b[0][axis] + 0.002 or b[1][axis] <= a[0][axis] for axis in (0, 1))


@pytest.mark.parametrize("seed", range(12))
def test_each_clue_is_drawn_within_the_margins_and_named_in_the_picture(seed):
    rules = crowded(seed)
    figure, size = figure_of(rules), rules.size
    left, top, right, bottom = figure.margins
    for drawn in figure.under + figure.over:
        assert_within(drawn.marks, -left, -top, size + right, size + bottom)
    picture = ElementTree.fromstring(
        write_one("svg", Position(Puzzle(bytes(size * size), rules)), "en")
    )
    named = [group.get("data-clue") for group in picture.iterfind(".//*[@data-clue]")]
    assert sorted(named) == sorted(clue.kind for clue in rules.clues if clue.kind not in UNDRAWN)


def test_every_kind_with_cells_has_a_sample_that_fits_its_box():
    rules = crowded(0)
    assert {clue.kind for clue in rules.clues} == set(KINDS)
    for clue in rules.clues:
        sample = legend_sample(clue, rules)
        assert bool(sample) == bool(clue.cells)
        if sample:
            (x, y, width, height), marks = sample
            assert_within(marks, x, y, x + width, y + height)


def test_no_two_lines_are_alike_without_colour():
    looks = {}
    for kind in (kind for kind in KINDS if kind_of(kind).SHAPE.name == "line"):
        (marks,) = marks_of(Clue(kind, [0, 1, 2]))
        pens = [
            (mark.attributes["d"], mark.attributes.get("stroke-dasharray"), mark.stroke == "paper")
            for mark in marks
        ]
        looks[kind] = pens, float(marks[0].attributes["stroke-width"])
    assert len(looks) == 16
    for (pens, width), (other_pens, other_width) in combinations(looks.values(), 2):
        assert pens != other_pens or max(width / other_width, other_width / width) >= 2


def test_lines_that_share_steps_run_side_by_side():
    lines = marks_of(Clue("renban", [0, 1, 2]), Clue("whisper", [2, 1, 0]), Clue("nabner", [0, 1]))
    bands = []
    for first, *_ in lines:
        (_, y), half = min(points(first)), float(first.attributes["stroke-width"]) / 2
        bands.append((y - half, y + half))
    assert all(a[1] < b[0] for a, b in combinations(sorted(bands), 2))


def test_thermometers_from_one_bulb_branch():
    first, second = marks_of(Clue("thermo", [0, 1, 2]), Clue("thermo", [0, 1, 10]))
    assert points(first[0])[:2] == points(second[0])[:2] == [(0.5, 0.5), (1.5, 0.5)]


def test_a_jump_is_not_drawn_through_the_cells_between():
    ((bow, line),) = marks_of(Clue("renban", [0, 1, 4, 5]))
    assert line.attributes["d"] == "M0.5 0.5L1.5 0.5M4.5 0.5L5.5 0.5"
    assert points(bow) == [(1.5, 0.5), (4.5, 0.5)]


@pytest.mark.parametrize(
    ("clue", "written"),
    [
        (Clue("white_dot", [0, 1], 1), []),
        (Clue("black_dot", [0, 1], 3), ["3"]),
        (Clue("whisper", [0, 1], 5), []),
        (Clue("whisper", [0, 1], 4), ["4"]),
        (Clue("sum_line", [0, 5], 12), ["12"]),
        (Clue("sandwich", ROW, 0), ["0"]),
        (Clue("arrow", [0, 1, 2], head=2), []),
        (Clue("arrow", [1, 0, 9], head=2), ["×10", "×1"]),
        (Clue("cage", [0, 1, 20], 9), ["9a", "a"]),
        (Clue("clone", [0, 1, 20, 21]), ["a", "a"]),
        (Clue("clone", [0, 1, 21, 20]), ["a1", "a1", "a2", "a2"]),
        (Clue("quadruple", [0, 1, 9, 10], digits=[7, 2, 7]), ["2 7", "7"]),
        (Clue("candidates", [0], digits=[9, 1, 2, 5, 6, 7, 8]), ["{125-9}"]),
    ],
)
def test_what_is_written_on_a_clue(clue, written):
    assert texts(*marks_of(clue)) == written


def test_a_value_lies_over_the_grid_and_clear_of_a_dot():
    figure = figure_of(rules_for(9, None, [Clue("whisper", [0, 1, 2], 3), Clue("v", [0, 1])]))
    places = {m.text: m.attributes["x"] for it in figure.over for m in it.marks if m.text}
    assert places == {"V": "1", "3": "2"}


def test_texts_that_share_a_spot_stay_apart():
    column = range(4, 81, 9)
    clues = [Clue(kind, column, 8) for kind in ("sandwich", "x_sum", "skyscraper", "numbered_room")]
    clues += [Clue("little_killer", cells, 25) for cells in ([5, 15, 25, 35], [3, 11, 19, 27])]
    clues += [Clue("cage", [40], 5), Clue("sum", [40], 5), Clue("candidates", [40], digits=[5])]
    clues += [Clue("x", [70, 71]), Clue("black_dot", [70, 71], 4)]
    marks = [mark for marks in marks_of(*clues) for mark in marks]
    assert len(texts(marks)) == len(clues)
    assert_apart(marks)


def test_only_sides_with_clues_have_a_margin_and_only_labels_move_the_notes():
    rules = rules_for(9, None, [Clue("sandwich", ROW, 5)])
    assert [side > 0 for side in figure_of(rules).margins] == [True, False, False, False]
    assert note_grid(rules)[2] > note_grid(rules.with_clues([Clue("sum", [0], 5)]))[2]


def test_an_outline_is_closed():
    ((outline,),) = marks_of(Clue("cage", [0, 1, 9]))
    ends = points(outline)
    assert len(ends) == 12
    assert all(ends.count(end) == 2 for end in ends)


def test_walls_follow_the_regions():
    assert figure_of(rules_for(4)).thick.count("M") == 8
    assert figure_of(rules_for(4, "")).thick == ""


def test_a_picture_has_all_the_setters_words_as_text():
    details = Details("<b>" * 40, "A & B", "]]> " * 300, remarks=["<script>"])
    puzzle = Puzzle(bytes(16), rules_for(4)).but(details=details)
    picture = ElementTree.fromstring(write_one("svg", Position(puzzle), "en"))
    lines = picture.findall(".//{*}text")
    words = "".join(line.text for line in lines).replace(" ", "")
    assert all(text in words for text in ("<b>" * 40, "A&B", "]]>" * 300, "<script>"))
    assert max(float(line.get("y")) for line in lines) < int(picture.get("height"))


def test_micropython_draws_the_same():
    script = """
        from solver.render.figure import figure_of, legend_sample
        from solver.rules.clue import Clue
        from solver.rules.ruleset import rules_for

        def show(marks):
            for mark in marks:
                attributes = [name + value for name, value in sorted(mark.attributes.items())]
                print(mark.tag, mark.fill, mark.stroke, mark.text, " ".join(attributes))

        for size, regions, clues in puzzles:
            rules = rules_for(size, regions, [Clue(*fields) for fields in clues])
            figure = figure_of(rules)
            print(figure.thick, [round(side * 100) for side in figure.margins])
            for drawn in figure.under + figure.over:
                print(drawn.index, drawn.kind)
                show(drawn.marks)
                show((legend_sample(rules.clues[drawn.index], rules) or (0, ()))[1])
    """
    puzzles = [
        (it.size, [*it.regions], [(c.kind, c.cells, c.value, c.digits, c.head) for c in it.clues])
        for it in map(crowded, (0, 1, 2, 6))
    ]
    run_both(script, puzzles=puzzles)


def test_a_classic_grid_imports_nothing_about_clues():
    script = """
        import sys
        from solver.render.figure import figure_of, note_grid
        from solver.rules.ruleset import CLASSIC

        figure_of(CLASSIC), note_grid(CLASSIC)
        print(" ".join([name for name in sys.modules if "render." in name or "drawing" in name]))
    """
    assert run_micropython(script).split() == ["solver.render.figure"]
