import json

from solver.model.link import write_fragment
from tests.hints.cases import XY_WING, played, solution_of


def test_json_names_cells_and_digits(jiugong):
    record = json.loads(jiugong("explain", XY_WING, "--json").out)
    assert (record["puzzle"], record["rating"]) == (XY_WING, 4.2)
    placed = dict(pair for step in record["steps"] for pair in step["place"])
    assert (len(placed), placed["r1c1"]) == (XY_WING.count("."), solution_of(XY_WING)[0])


def test_for_people_in_chinese(jiugong):
    assert "  1. [1.2] 宫排除" in jiugong("explain", XY_WING, "--lang", "zh").out


def test_all_on_a_pencilmark_grid_repeats_no_elimination(jiugong):
    def removals(cells):
        steps = json.loads(jiugong("explain", "".join(cells), "--all", "--json").out)["steps"]
        return [pair for step in steps for pair in step["remove"]]

    cells = [d if given in (d, ".") else "." for given in XY_WING for d in "123456789"]
    name, digit = removals(cells)[0]
    cells[81 * (int(name[1]) - 1) + 9 * (int(name[3]) - 1) + digit - 1] = "."
    assert [name, digit] not in removals(cells)


def test_stray_notes_are_said_to_be_reminders(jiugong):
    out = jiugong("explain", "#" + write_fragment(played(XY_WING, notes={0: 2, 1: 2}))).out
    assert "taken as reminders" in out
    assert "Mistakes" not in out
