"""Every size but 9×9, in every form and set of symbols."""

import io
import json
import random
import re

import numpy as np
import openpyxl
import pandas as pd
import pytest

from solver import solve, solve_many
from solver.cli.main import main
from solver.formats import read_file, read_text, to_puzzle
from solver.formats.read.symbols import AmbiguousSymbolsError
from solver.formats.writers import write_one
from solver.jobs import Runner
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import SYMBOLS
from solver.rules.geometry import box_shape
from tests.formats.samples import LINE
from tests.jobs.client import finish
from tests.variant_cases import Variant, rules_of

SIZES = [4, 6, 8, 12, 16, 25]
LETTERS = ".ABCDEFGHIJKLMNOPQRSTUVWXY"
HEXADECIMAL = ".0123456789ABCDEF"


def solution(size, seed=0):
    height, width = box_shape(size)
    digits = random.Random(seed).sample(range(1, size + 1), size)
    lines = range(size)
    return [digits[(r % height * width + r // height + c) % size] for r in lines for c in lines]


def puzzle(size, seed=0):
    """The first row and column are given, so every symbol shows and no edge is empty."""
    rng = random.Random(seed)
    givens = [
        digit if cell < size or cell % size == 0 or rng.random() < 0.35 else 0
        for cell, digit in enumerate(solution(size, seed))
    ]
    return Puzzle(givens, rules_of(Variant(size)))


def rows(grid):
    size = grid.rules.size
    return [list(grid.givens[at : at + size]) for at in range(0, size * size, size)]


def table(grid, gap, blank=".", symbols=None):
    def spell(digit):
        return (symbols[digit] if symbols else str(digit)) if digit else blank

    return "\n".join(gap.join(map(spell, row)) for row in rows(grid)) + "\n"


def bordered(grid):
    height, width = box_shape(grid.rules.size)
    lines = []
    for number, row in enumerate(rows(grid)):
        cells = [f"{digit or '.':>2}" for digit in row]
        boxes = [" ".join(cells[at : at + width]) for at in range(0, len(row), width)]
        lines += ["+-----+-----+"] * (number % height == 0) + [f"| {' | '.join(boxes)} |"]
    return "\n".join(lines)


def markdown(grid):
    size = grid.rules.size
    lines = [range(1, size + 1), ["---"] * size, *rows(grid)]
    return "\n".join("| " + " | ".join(str(c or " ") for c in line) + " |" for line in lines)


def book(lines):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for line in lines:
        workbook.active.append([value or None for value in line])
    workbook.save(file)
    return file.getvalue()


def read(source, **options):
    is_text = isinstance(source, str)
    readings = read_text(source, **options) if is_text else read_file(source, "", **options)
    found = [reading.found for reading in readings]
    return [item.text() if isinstance(item, Message) else item.puzzle for item in found]


def puzzles_in(source):
    try:
        return [item for item in read(source) if isinstance(item, Puzzle)]
    except PuzzleError:
        return []


FORMS = {
    "line": str,
    "lower": lambda p: str(p).lower(),
    "zeros": lambda p: str(p).replace(".", "0"),
    "listed": lambda p: f"1. {p} # easy",
    "spaced line": lambda p: " ".join(map(str, p.givens)),
    "comma line": lambda p: ",".join(map(str, p.givens)),
    "column of lines": lambda p: f"id,puzzle,level\n7,{p},easy\n",
    "bare": lambda p: table(p, "", symbols=SYMBOLS),
    "titled": lambda p: "Grid 01\n" + table(p, "", "0", SYMBOLS) + "Good luck\n",
    "numbers": lambda p: table(p, " ", "0"),
    "dashes": lambda p: table(p, " ", "-"),
    "bordered": bordered,
    "markdown": markdown,
    "csv": lambda p: table(p, ",", ""),
    "tsv": lambda p: table(p, "\t", "", SYMBOLS),
    "html": lambda p: "<table><tr><td>" + table(p, "<td>", "").strip().replace("\n", "<tr><td>"),
    "json": lambda p: json.dumps(rows(p)),
    "json flat": lambda p: json.dumps(list(p.givens)),
    "json strings": lambda p: json.dumps(table(p, "", symbols=SYMBOLS).split()),
    "json keyed": lambda p: json.dumps({"id": 3, "puzzle": str(p)}),
    "python": lambda p: f"board = {[[digit or None for digit in row] for row in rows(p)]}",
    "numpy print": lambda p: str(np.array(rows(p))),
    "numpy repr": lambda p: repr(np.array(rows(p), dtype=float)),
    "frame print": lambda p: pd.DataFrame(rows(p)).to_string(),
    "frame floats": lambda p: pd.DataFrame(rows(p)).replace(0, np.nan).to_string(),
    "frame csv": lambda p: pd.DataFrame(rows(p)).to_csv(),
    "sheet": lambda p: book(rows(p)),
    "sheet offset": lambda p: book([["Monday"], [], *([0, 0, *row] for row in rows(p))]),
    "sheet line": lambda p: book([["puzzle"], [str(p)]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_size_is_read_in_every_form(form):
    for size in SIZES:
        assert read(FORMS[form](puzzle(size))) == [puzzle(size)], size


@pytest.mark.parametrize("size", SIZES)
def test_python_data(size):
    grid = puzzle(size)
    array = np.array(rows(grid))
    frame = pd.DataFrame(array).replace(0, np.nan)
    strings = table(grid, "", symbols=SYMBOLS).split()
    for source in (rows(grid), list(grid.givens), array, array.ravel(), frame, strings):
        assert to_puzzle(source) == grid


@pytest.mark.parametrize(
    ("size", "symbols"), [(16, HEXADECIMAL), (12, LETTERS), (16, LETTERS), (25, LETTERS)]
)
def test_symbols_are_worked_out(size, symbols):
    text = table(puzzle(size), "", symbols=symbols)
    for spelled in (text, text.lower(), text.replace("\n", "")):
        assert read(spelled) == [puzzle(size)]


def without(size, kept):
    return Puzzle([d if d in kept else 0 for d in puzzle(size).givens], puzzle(size).rules)


def test_symbols_that_fit_two_ways_are_asked_about():
    line = str(puzzle(16)).replace("G", ".")
    text = table(without(16, range(16)), ",", "", SYMBOLS)
    with pytest.raises(AmbiguousSymbolsError) as caught:
        read(text.encode())
    assert list(caught.value.choices) == ["1-G", "0-F"]
    assert str(to_puzzle(line, symbols="1-G")) == line
    shifted = bytes(digit and digit + 1 for digit in to_puzzle(line, symbols="1-G").givens)
    assert to_puzzle(line, symbols="0-f").givens == shifted
    full = "".join(SYMBOLS[digit] for digit in solution(16))
    assert [str(found) for found in read(f"{line} {full}")] == [line]
    assert str(read(f"{puzzle(16, 1)}\n{line}")[1]) == line
    assert "takes 0-F" in read(str(puzzle(16)), symbols="0-F")[0]
    with pytest.raises(PuzzleError, match="not a set of symbols"):
        read(line, symbols="Greek")


@pytest.mark.parametrize("form", ["line", "bare", "bordered", "csv"])
def test_sizes_mix_in_one_text(form):
    grids = [puzzle(size) for size in (4, 9, 16, 6, 9, 25)]
    assert read("\n\n".join(f"Puzzle {n}\n{FORMS[form](p)}" for n, p in enumerate(grids))) == grids


@pytest.mark.parametrize("size", SIZES)
def test_a_solution_is_no_new_puzzle(size):
    grid = puzzle(size)
    full = Puzzle(solution(size), grid.rules)
    for text in (f"{grid},{full}", f"{grid}\n{full}", f"{table(grid, ' ')}\n{table(full, ' ')}"):
        assert read(text) == [grid]


def test_sixteen_lines_of_sixteen_small_digits_are_small_puzzles():
    grids = [puzzle(4, seed) for seed in range(16)]
    flat = [list(grid.givens) for grid in grids]
    assert read("\n".join(map(str, grids))) == grids
    assert read(json.dumps(flat)) == read(json.dumps(list(map(str, grids)))) == grids
    assert read("\n".join(",".join(map(str, cells)) for cells in flat)) == grids
    sparse = ["1" + "." * 15, *["." * 16] * 14, "." * 15 + "G"]
    assert [str(found) for found in read("\n".join(sparse))] == ["".join(sparse)]


def test_grids_on_a_sheet_may_have_neighbours_labels_and_empty_edges():
    one, other = puzzle(6), puzzle(6, 1)
    beside = [[*left, 0, *right] for left, right in zip(rows(one), rows(other), strict=True)]
    assert read(book(beside)) == read(book([*rows(one), [], *rows(other)])) == [one, other]
    assert read(book([[0, *"ABCDEF"], *([n, *row] for n, row in enumerate(rows(one), 1))])) == [one]
    for size in (6, 16):
        grid = Puzzle([0] * (size + 1) + solution(size)[size + 1 :], rules_of(Variant(size)))
        assert read(book([[], [], *rows(grid)])) == [grid]


def test_the_job_the_command_and_the_library_ask(capsys):
    line = str(without(16, range(10, 17))).replace(".", "0")
    asked = finish(Runner().call, job="read", args={"text": line})["result"]
    assert [choice["value"] for choice in asked["ask"]] == ["1-G", "A-P"]
    assert "16×16" in asked["question"]["zh"]
    answered = finish(Runner().call, job="read", args={"text": line, "symbols": "1-G"})["result"]
    assert line in json.dumps(answered)
    assert main(["convert", line, "--to", "line"]) != 0
    assert "--symbols A-P" in capsys.readouterr().err
    assert main(["convert", line, "--to", "line", "--symbols", "1-g"]) == 0
    assert capsys.readouterr().out.strip() == line.replace("0", ".")
    with pytest.raises(AmbiguousSymbolsError):
        list(solve_many([line]))
    full = "".join(SYMBOLS[digit] for digit in solution(16))
    assert str(solve(full.replace("G", "."), symbols="1-G").solutions[0]) == full


@pytest.mark.parametrize("line", [LINE, LINE.replace("9", ".")])
def test_a_damaged_classic_is_no_smaller_puzzle(line):
    cut = [line[at : at + 8] for at in range(0, 72, 9)]
    texts = [line[:64], line[:36]]
    if "9" in line:  # Without a 9, eight rows of eight plainly show an 8×8.
        texts += ["\n".join(cut), "\n".join(map(",".join, cut))]
    assert [puzzles_in(text) for text in texts] == [[]] * len(texts)
    with pytest.raises(PuzzleError):
        to_puzzle([list(LINE[at : at + 8]) for at in range(0, 72, 9)])


@pytest.mark.parametrize(
    "text",
    [
        "2024010112300001",
        "0000000000000012",
        "4111 1111 1111 1111",
        "Tel 0044-1234-120034",
        "order no 1000002003000004",
        "2001\n2002\n2003\n2004",
        "-" * 16,
    ],
)
def test_other_numbers_are_no_puzzles(text):
    assert puzzles_in(text) == []


def test_a_damaged_large_puzzle_names_its_own_size():
    grid = puzzle(16)
    lines = table(grid, "", symbols=SYMBOLS).split()
    assert "needs 256 cells, but this has 255" in read(str(grid)[:-1])[0]
    assert "15 high and 16 wide" in read("\n".join(lines[:-1]))[0]
    assert "line 16 has 15 cells" in read("\n".join(lines)[:-1])[0]
    assert "r1c1 holds “Z”" in read("Z" + str(grid)[1:])[0]


@pytest.mark.parametrize("size", [12, 16, 25])
@pytest.mark.parametrize("kept", [range(10), range(12), range(16), range(10, 17)])
def test_what_we_write_reads_back_without_a_question(size, kept):
    grid = without(size, kept)
    for form in ("line", "grid", "csv", "json", "xlsx"):
        assert read(write_one(form, Position(grid), "en")) == [grid], form


@pytest.mark.parametrize(
    ("symbols", "words"),
    [
        (HEXADECIMAL, ", 0–F shown as 1–G"),
        (LETTERS, ", A–P shown as 1–G"),
        (None, ", 1–16 shown as 1–G"),
        (SYMBOLS, ""),
    ],
)
def test_the_source_says_when_symbols_change(symbols, words):
    text = table(puzzle(16), " ", symbols=symbols)
    source = finish(Runner().call, job="read", args={"text": text})["result"]["source"]
    assert source["en"] == f"the pasted text{words}"


def test_a_workbook_notes_its_symbols():
    (reading,) = read_file(book(rows(puzzle(12))), "")
    assert reading.respelled == (("1-12", "1-C"),)


@pytest.mark.parametrize("size", [4, 6, 8])
def test_a_digit_too_high_names_its_cell(size):
    cells = rows(puzzle(size))
    cells[0][1] = size + 1
    lines = ["".join(str(digit or ".") for digit in row) for row in cells]
    spaced, commas = ("\n".join(map(gap.join, lines)) for gap in " ,")
    for text in ("".join(lines), "\n".join(lines), spaced, commas, json.dumps(cells)):
        assert re.search(f"(r1c2 holds|line 1, column 2,) “{size + 1}”.*{size}", read(text)[0])
