"""JSON and literals: what is read, what is carried, and what each fault costs."""

import json
import random
from itertools import chain, islice, repeat

import numpy as np
import pandas as pd
import pytest

from solver import Puzzle, PuzzleError
from solver.formats.read.data import _LONGEST_WHOLE, claims, read_data
from solver.formats.read.symbols import Symbols
from solver.messages import Message
from solver.rules.geometry import SIZES, usual_regions
from tests.formats.samples import LATE_LINE, LINE, SOLUTION, number_rows, text_rows

GRID, LATE, SOLVED = number_rows(), number_rows(LATE_LINE), number_rows(SOLUTION)
FLAT = [digit for row in GRID for digit in row]
CELLS = [{"row": n // 9, "col": n % 9, "value": FLAT[n]} for n in range(81)]
NAMED = pd.DataFrame(GRID, columns=list("ABCDEFGHI"))
BANK = pd.DataFrame({"id": [7, 8], "quizzes": [LINE, LATE_LINE], "solutions": [SOLUTION] * 2})


def readings(text):
    assert claims(text[:16_000])
    return read_data((text[at : at + 999] for at in range(0, len(text), 999)), Symbols())


def read(text):
    """Each puzzle's givens, or its fault in English, which must exist in Chinese too."""
    found = [reading.found for reading in readings(text)]
    assert all(item.text("zh") != item.text() for item in found if isinstance(item, Message))
    return [item.text() if isinstance(item, Message) else str(item.puzzle) for item in found]


def to_position(text):
    (reading,) = readings(text)
    return reading.found


def rows(template, line=LINE, gap=" ", blank="."):
    cells = [gap.join(row).replace(".", blank) for row in text_rows(line)]
    return "".join(template.format(cells=it, number=n) + "\n" for n, it in enumerate(cells, 1))


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [
        *(GRID, FLAT, [LINE], text_rows(), number_rows(blank=None), number_rows(blank="")),
        {"id": 7, "solution": SOLVED, "board": GRID, "size": [9, 9]},
        {"newboard": {"grids": [{"value": GRID, "solution": SOLVED, "difficulty": "Easy"}]}},
        {"solutions": [SOLUTION, SOLUTION], "puzzle": LINE},
        {"solution": SOLUTION, "title": "第 1 题 [a", "puzzle": "\n".join(text_rows())},
        {"source": "https://example.org/a/long/path/to/the/page", "puzzle": LINE},
        [dict(zip("abcdefghi", row, strict=True)) for row in GRID],
        {f"row{number}": row for number, row in enumerate(GRID, 1)},
        {"columns": list(range(9)), "index": list(range(9)), "data": GRID},
        {"cells": CELLS[::-1]},
        [cell for cell in CELLS if cell["value"]],
        {"grid": [[{"value": digit, "fixed": bool(digit)} for digit in row] for row in GRID]},
        {f"row{n + 1}": GRID[n] for n in range(8, -1, -1)},
        number_rows(blank=-1),
        {"puzzle": 12, "givens": 28, "sudoku": LINE},
        {"picture": "A" * 300_000, "puzzle": LINE, "givens": 28},
        {"PUZZLE": LINE, "Solved": True, "tags": ["daily"], "meta": {"id": 1}, "cages": []},
        {"puzzle": LINE, "status": "unique", "solutions": [SOLUTION], "diagonal": False},
        {"grid": GRID, "has_solution": True, "note": None},
    ],
)
def test_json(value, indent):
    assert read(json.dumps(value, indent=indent)) == [LINE]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([GRID, LATE]),
        json.dumps({"easy": LINE, "hard": LATE_LINE}),
        json.dumps({"puzzles": [{"puzzle": LINE}, {"puzzle": LATE}]}),
        f'{{"puzzle": "{LINE}"}}\n{{"puzzle": "{LATE_LINE}"}}\n',
        f"a = {GRID}\nsolution = {SOLVED}\nIt's done.\n{rows('{cells}', LATE_LINE)}",
        str(np.array([GRID, LATE])),
    ],
)
def test_several(text):
    assert read(text) == [LINE, LATE_LINE]


@pytest.mark.parametrize(
    "text",
    [
        "int g[9][9] = {\n" + rows("{{{cells}}}, // {number}", gap=",", blank="0") + "};",
        "var g = new int[][] {\n" + rows("new int[] {{{cells}}},", gap=",", blank="0") + "};",
        "let g = vec![\n" + rows("vec![{cells}],", gap=", ", blank="0") + "];",
        "val g = arrayOf(\n" + rows("intArrayOf({cells}),", gap=", ", blank="0") + ")",
        "g = [" + rows("{cells};", blank="0") + "];",
        "g <- matrix(c(" + rows("{cells},", gap=",", blank="NA")[:-2] + "), 9, byrow=TRUE)",
        f"def main():\n    board = {number_rows(blank='.')}\n    print(board[0][1])",
        f"grid = {text_rows()}",
        str(tuple(map(tuple, GRID))),
        repr([list(row) for row in np.array(GRID)]),
        repr(np.array(GRID, dtype="uint8")),
        str(np.array(GRID, dtype=float)),
        f"const game = {{id: 1, puzzle: '{LINE}'}};",
        f"Hi :( see [1]\n# {LATE}\nsolution = {SOLVED}\npuzzle = {GRID}\n(thanks",
        *(NAMED.to_json(orient=it) for it in ("columns", "index", "records", "split", "table")),
    ],
)
def test_other_languages(text):
    assert read(text) == [LINE]


def test_many_notes_are_not_rows():
    notes = {f"r9c{column}": [1, 2, 3, 4, 5] for column in range(1, 10)}
    assert to_position(json.dumps({"puzzle": LINE, "notes": notes})).notes[72:] == (0b111110,) * 9


def test_entries_and_notes():
    record = {"entries": ".1" + "." * 79, "notes": {"r1c4": [2, 7]}, "puzzle": LINE}
    position = to_position(json.dumps(record))
    assert position.digits == Puzzle("31" + LINE[2:]).givens
    assert (str(position.puzzle), position.notes[3]) == (LINE, 0b10000100)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (str(GRID[:8]), "this has 8"),
        (str([GRID[0][:8], *GRID[1:]]), "Row 1 of a 9×9 puzzle needs 9 cells"),
        (str(GRID).replace("9", "19"), "r5c7 holds “19”"),
        (str(FLAT[:80]), "this has 80"),
        (str(GRID)[:100], "cut short"),
        ('[{"puzzle": "123"}]', "At puzzle 1"),
        ('{"board": [[1, 2], [2, 1]]}', "no puzzle"),
        ('{"puzzle": "123"}', "“123”"),
        (json.dumps({"puzzle": LINE, "notes": {"r0c1": [1]}}), "“r0c1”"),
        (json.dumps({"format": "jiugong", "version": 3, "puzzles": [LINE]}), "version 3"),
        (pd.DataFrame(GRID).to_json(), "rows or columns"),
        (json.dumps([*CELLS[:80], CELLS[0]]), "placed"),
        (json.dumps({"size": 5, "puzzle": "." * 25}), "regions"),
        (json.dumps({"puzzle": LINE, "progress": LATE_LINE}), "doesn't fit"),
        (f'{{"puzzle": "{LINE}", "puzzle": "{LATE_LINE}"}}', "puzzle (2)"),
        ("[" * 10_000, "more than 100 deep"),
    ],
    ids=lambda it: it[-20:],
)
def test_refusals(text, reason):
    (fault,) = read(text)
    assert reason in fault


@pytest.mark.parametrize("size", SIZES)
def test_every_size(size):
    puzzle = Puzzle([size, 1, *[0] * (size * size - 3), 2], size=size)
    grid = np.array(list(puzzle.givens)).reshape(size, size)
    values = [grid.tolist(), list(puzzle.givens), {"id": 3, "puzzle": str(puzzle)}]
    for text in (*map(json.dumps, values), str(grid), repr(grid.astype(float))):
        assert to_position(text).puzzle == puzzle


@pytest.mark.parametrize("form", ["columns", "index", "records", "split", "table"])
def test_a_data_frame_of_puzzles_keeps_its_other_columns(form):
    found = [(str(it.found.puzzle), it.source["id"]) for it in readings(BANK.to_json(orient=form))]
    assert found == [(LINE, "7"), (LATE_LINE, "8")]


def test_a_cell_that_is_not_given_is_an_entry():
    cells = [{"value": int(d), "given": g != "."} for d, g in zip(SOLUTION, LINE, strict=True)]
    position = to_position(json.dumps(cells))
    assert (str(position.puzzle), position.has_progress) == (LINE, True)


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        ({"thermo": [{"cells": ["r1c3", "r1c2"]}]}, "“thermo”"),
        ({"clue": [{"kind": "anti_king"}]}, "“clue”"),
        ({"fog": True}, "“fog”"),
        ({"odd": [1]}, "“odd”"),
        ({"options": {"isDiagonal": True}}, "“options.isDiagonal”"),
        ({"constraints": ["sandwich"]}, "“constraints”"),
    ],
)
def test_an_unknown_structured_key_costs_only_its_puzzle(rule, name):
    fault, other = read(json.dumps([{"grid": GRID, **rule}, {"puzzle": LATE_LINE}]))
    assert (name in fault, other) == (True, LATE_LINE)
    assert name in read(json.dumps({"puzzles": [LINE], **rule}))[0]
    assert all(name in it for it in read(json.dumps({**rule, "puzzles": [LINE] * 3000})))
    with pytest.raises(PuzzleError, match=name):
        read(json.dumps({"puzzles": [LINE] * 5000, **rule}))


@pytest.mark.parametrize(
    ("members", "unread"),
    [
        ({"type": "killer"}, ("type: killer",)),
        ({"antiKnight": 1}, ("antiKnight: 1",)),
        ({"cages": "r1c1+r1c2=8"}, ("cages: r1c1+r1c2=8",)),
        ({"sandwichRows": "10 0 35"}, ("sandwichRows: 10 0 35",)),
        ({"white_dots": "A1-A2"}, ("white_dots: A1-A2",)),
        ({"Käfige": "R1C1+R1C2=8"}, ("Käfige: R1C1+R1C2=8",)),
        ({"extra": "anti-knight"}, ("extra: anti-knight",)),
        ({"cages": "", "thermo": "none", "event": "Open", "summary": "Fun", "hints": "r1c2"}, ()),
        ({"Rules": "Fog lifts."}, ("Fog lifts.",)),
        ({"type": "easy", "variant": "Classic 9x9", "symmetry": "diagonal", "id": 1}, ()),
    ],
)
def test_words_that_may_be_a_rule_are_unread(members, unread):
    assert to_position(json.dumps({"puzzle": LINE, **members})).puzzle.details.unread == unread


def test_the_rules_of_fpuzzles_apply_to_a_grid_of_numbers():
    for rule, kind in ({"antiking": True}, "anti_king"), ({"odd": [{"cell": "R1C2"}]}, "odd"):
        puzzle = to_position(json.dumps({"grid": GRID, **rule})).puzzle
        assert (str(puzzle), [it.kind for it in puzzle.clues]) == (LINE, [kind])


def test_regions_beside_a_grid_are_applied():
    labels = [label + 1 for label in usual_regions(9)]
    assert to_position(json.dumps({"grid": GRID, "regions": labels})).puzzle == Puzzle(LINE)
    labels[2], labels[3] = labels[3], labels[2]
    puzzle = to_position(json.dumps({"grid": GRID, "regions": labels})).puzzle
    assert not puzzle.rules.has_usual_boxes


@pytest.mark.parametrize("count", [20, 3000])
@pytest.mark.parametrize(
    "arrange",
    [
        json.dumps,
        repr,
        lambda items: json.dumps({"ok": True, "data": {"items": items}, "page": 1}, indent=1),
        lambda items: "\n".join(map(json.dumps, items)),
    ],
)
def test_every_record_gives_a_result_or_an_error(arrange, count):
    texts = random.Random(count).choices([LINE, SOLUTION, LINE[:80], "", "lost"], k=count)
    found = list(readings(arrange([{"id": n, "puzzle": it} for n, it in enumerate(texts)])))
    assert [it.source for it in found] == [{"id": str(n)} for n in range(count)]
    shown = [it.text if isinstance(it.found, Message) else str(it.found.puzzle) for it in found]
    assert shown == texts
    assert len({it.place.text() for it in found}) == count


@pytest.mark.parametrize("count", [20, 1000])
@pytest.mark.parametrize("arrange", [json.dumps, lambda items: "\n".join(map(json.dumps, items))])
def test_a_record_with_unknown_keys_gives_one_result_and_never_its_solution(arrange, count):
    texts = random.Random(count).choices([LINE, LATE_LINE, LINE[:80], "", "tbd", None], k=count)
    items = [{"id": n, "start": it, "end": SOLUTION} for n, it in enumerate(texts)]
    found = list(readings(arrange(items)))
    sources = [(it.source["id"], it.source["end"]) for it in found]
    assert sources == [(str(n), SOLUTION) for n in range(count)]
    shown = [None if isinstance(it.found, Message) else str(it.found.puzzle) for it in found]
    assert shown == [it if it in (LINE, LATE_LINE) else None for it in texts]


def test_a_lone_full_grid_is_a_puzzle_only_under_a_key_that_allows_it():
    fault, good = read(json.dumps([{"id": 1, "end": SOLVED}, {"id": 2, "data": SOLVED}]))
    assert ("only a full grid under “end”" in fault, good) == (True, SOLUTION)


def test_puzzles_by_name_are_all_accounted_for():
    days = {"mon": LINE, "tue": "", "wed": LINE[:80], "thu": "tbd", "fri": LATE, "sat": None}
    text = json.dumps({"title": "Week 1", "note": "", **days})
    sources = [it.source for it in readings(text)]
    assert sources == [{"title": "Week 1", "note": "", "key": day} for day in days]
    mon, tue, wed, thu, fri, sat = read(text)
    assert (mon, fri) == (LINE, LATE_LINE)
    assert wed == "At line 1: Under “wed”: A 9×9 puzzle needs 81 cells, but this has 80."
    assert ("“tue”" in tue, "“tbd”" in thu, "“sat”" in sat) == (True, True, True)


@pytest.mark.parametrize(("start", "gap"), [("[", ","), ('{"puzzles": [', ",\n"), ("", "\n")])
def test_an_endless_list_is_streamed(start, gap):
    chunks = chain([start], repeat((json.dumps({"puzzle": LINE}) + gap) * 100))
    found = islice(read_data(chunks, Symbols()), 5000)
    assert [str(it.found.puzzle) for it in found] == [LINE] * 5000


@pytest.mark.parametrize("end", ["", '{"puzzle": "3.8', '{"a": }]}', "[" * 5000], ids=len)
def test_damage_keeps_the_puzzles_before_it(end):
    *before, fault = read(json.dumps({"puzzles": [{"puzzle": LINE}] * 3})[:-2] + ", " + end)
    assert before == [LINE] * 3
    assert "damaged" in fault or "deep" in fault


def test_a_line_that_is_cut_anywhere_costs_only_itself():
    good = json.dumps({"id": 1, "puzzle": LINE, "tags": ["a"]})
    for end in range(2, len(good)):
        found = read("\n".join([good, good[:end], good, good]))
        assert [it == LINE for it in found] == [True, False, True, True]


def test_a_semicolon_in_place_of_a_value_costs_only_its_line():
    good = json.dumps({"puzzle": LINE})
    first, fault, last = read(good + '\n{"puzzle": ;}\n' + good)
    assert first == last == LINE
    assert "line 2" in fault


def test_a_full_grid_is_dropped_only_if_it_is_no_record():
    assert read(json.dumps([GRID, SOLVED])) == [LINE]
    assert read(json.dumps([{"puzzle": LINE}, {"puzzle": SOLUTION}])) == [LINE, SOLUTION]
    assert read(f"solution = {SOLVED}") == [SOLUTION]


@pytest.mark.parametrize("spell", [json.dumps, repr])
def test_clues_far_into_a_list_are_applied(spell):
    late = {"id": 1, "puzzle": LINE, "clues": [{"kind": "odd", "cells": ["r1c2"]}]}
    *_, last = readings(spell([{"puzzle": LINE}] * 300 + [late]))
    assert ([it.kind for it in last.found.puzzle.clues], last.source) == (["odd"], {"id": "1"})


@pytest.mark.parametrize("name", ["Ann", "None (True)", "it's", 'a", "b', "a\\tb", "甲\n乙"])
def test_a_repr_keeps_its_strings(name):
    records = [{"name": name, "id": None, "grid": tuple(map(tuple, GRID))}] * 400
    assert len(repr(records)) > _LONGEST_WHOLE  # so the list is read item by item
    found = [(str(it.found.puzzle), it.source) for it in readings(repr(records))]
    assert found == [(LINE, {"name": name, "id": ""})] * 400


@pytest.mark.parametrize("value", [True, 10, -2, 100, "five", [3]])
def test_one_value_that_is_no_digit_is_refused(value):
    flat, nested = [value, *FLAT[1:]], [[value, *GRID[0][1:]], *GRID[1:]]
    for first in (flat, nested, {"puzzle": nested}):
        for indent in (None, 2):
            fault, good = read(json.dumps([first, LATE], indent=indent))
            assert ("r1c1" in fault, good) == (True, LATE_LINE)


@pytest.mark.parametrize("around", [{}, {"format": "jiugong", "version": 2}])
def test_a_title_is_kept_and_a_long_one_costs_only_its_puzzle(around):
    records = [{"puzzle": LINE, "title": it, "author": "Ann"} for it in ("a" * 501, "Monday")]
    fault, good = (it.found for it in readings(json.dumps({**around, "puzzles": records})))
    assert "title" in fault.text()
    assert (good.puzzle.title, good.puzzle.author) == ("Monday", "Ann")


def test_only_puzzle_errors_escape():
    rng = random.Random(12)
    record = {"id": 1, "puzzle": GRID, "notes": {"r1c2": [1]}, "regions": FLAT, "title": "a"}
    texts = [json.dumps([record] * 2), repr(record), json.dumps(CELLS), BANK.to_json()]
    for _ in range(300):
        text = list(rng.choice(texts))
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice([*"[]{}(),:;\"'\\\n#0a", "", "null", "[]"])
        try:
            found = [it.found for it in read_data(iter(["".join(text)]), Symbols())]
        except PuzzleError as error:
            found = [error.message]
        assert all(it.text("zh") if isinstance(it, Message) else it.puzzle for it in found)
