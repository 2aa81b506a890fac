from io import BytesIO
from pathlib import Path

import openpyxl

from solver.formats.files import LARGEST_FILE
from solver.jobs import Attachment, Runner
from tests.grids import EASY, HARD
from tests.jobs.client import finish

WORKBOOK = Path(__file__).parents[1] / "data/formats/sudoku.xlsx"


def read_attached(data, size=None, load=None):
    async def content():
        if data is None:
            raise OSError
        return data

    attachment = Attachment(size or len(data), content)
    return finish(
        Runner(load).call, attachment, job="read", args={"names": ["a.xlsx"]}, base="site/"
    )


def test_text():
    result = finish(Runner().call, job="read", args={"text": f"1. {EASY}"})["result"]
    assert (result["count"], result["first"]["position"]) == (1, "p=" + EASY.replace(".", "0"))


def test_the_only_puzzle_is_bad():
    assert "a.xlsx" in read_attached(EASY[:80].encode())["error"]["zh"]


def test_the_source_names_the_sheet():
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Week 2")
    for line in (EASY, HARD):
        sheet.append([line])
    book.save(file := BytesIO())
    result = read_attached(file.getvalue())["result"]
    assert (result["count"], result["source"]["en"]) == (2, "a.xlsx, sheet Week 2")


def test_only_a_workbook_loads_the_library():
    loaded = []

    async def load(base, name):
        loaded.append(base + name)

    assert read_attached(EASY.encode(), load=load)["result"]["count"] == 1
    assert loaded == []
    assert read_attached(WORKBOOK.read_bytes(), load=load)["result"]["count"] == 1
    assert loaded == ["site/openpyxl"]


def test_the_limit_keeps_the_puzzles_before_it(monkeypatch):
    monkeypatch.setattr("solver.jobs.read.MOST_PUZZLES", 2)
    result = read_attached(f"{EASY}\n".encode() * 9)["result"]
    assert "up to 2 puzzles" in result["stopped"]["en"]
    page = finish(
        Runner().call, job="rows", args={"batch": result["batch"], "start": 0, "only": ""}
    )["result"]
    assert [row["status"] for row in page["rows"]] == ["waiting", "waiting", "unreadable"]


def test_a_large_file_is_refused_unread():
    assert "limit of" in read_attached(None, LARGEST_FILE + 1)["error"]["en"]


def test_a_file_that_has_gone():
    assert "couldn't be opened" in read_attached(None, 1)["error"]["en"]


def test_a_file_that_breaks_off_keeps_its_puzzles():
    game = f'<game data="{EASY.replace(".", "0")}"/>\n'
    result = read_attached(f"<opensudoku>{game * 3}<game da".encode())["result"]
    assert result["count"] == 4
