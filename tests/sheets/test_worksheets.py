import json
import zlib
from base64 import urlsafe_b64encode
from itertools import combinations
from pathlib import Path

import pytest

import solver
from solver import work
from solver.generator.practice import requires_technique
from solver.jobs import Attachment, Runner
from solver.model.link import read_fragment
from solver.model.puzzle import from_line
from solver.render.sheets.qr_code import draw_code
from solver.worksheets.stored import write_route
from tests.grids import EASY
from tests.jobs.client import finish
from tests.sheets.cases import ADDRESS, codes_on, drawn, filled, grids_on, pages_of, words_on

STORED = Path(__file__).parents[1] / "data" / "stored"
FILE = (STORED / "sheet-1.json").read_text("utf-8")
LINK = (STORED / "sheet-link-1.txt").read_text("utf-8").strip()


def puzzle(fragment):
    return read_fragment(fragment).puzzle


def solution(fragment):
    (only,) = solver.solve(puzzle(fragment)).solutions
    return str(only)


def read(text):
    return finish(Runner().call, job="read", args={"text": text})


def read_file(data):
    async def content():
        return data

    attachment = Attachment(len(data), content)
    return finish(Runner().call, attachment, job="read", args={"names": ["a.json"]})


@pytest.mark.parametrize(
    "section",
    [
        {"size": 4, "blanks": 2, "count": 12},
        {"size": 6, "symmetry": "quarter"},
        {"size": 9, "level": "medium"},
        *({"size": 4, "variant": name} for name in ("diagonal", "jigsaw", "killer", "skyscraper")),
        *({"size": 6, "variant": name} for name in ("thermo", "greater", "little_killer")),
    ],
    ids=lambda section: " ".join(map(str, section.values())),
)
def test_versions_are_equally_hard_and_cannot_be_copied(section):
    sheet = filled({"count": 1} | section, versions=4)
    assert read(json.dumps(sheet))["result"]["sheet"] == sheet
    (made,) = sheet["sections"]
    assert len({puzzle(it) for row in made["puzzles"] for it in row}) == 4 * made["count"]
    for row in made["puzzles"]:
        grades = [solver.rate(puzzle(it)) for it in row]
        assert len({(it.level, it.rating) for it in grades}) == 1
        for first, second in combinations(map(solution, row), 2):
            assert sum(a == b for a, b in zip(first, second, strict=True)) <= len(first) / 2


def test_a_version_needs_the_sections_technique():
    """Some of this puzzle's disguises have its rating, but the hints take another way."""
    first = "p=405102090000093460000000000940006005800020006500800079000000000051260000090407601"
    section = {"technique": "two_string_kite", "count": 1, "puzzles": [[first]]}
    ((_, second),) = filled(section, versions=2)["sections"][0]["puzzles"]
    digits = from_line(solution(second))
    assert work.finish(requires_technique("two_string_kite", puzzle(second), digits))


def test_more_puzzles_and_versions_keep_the_earlier_ones():
    (before,) = filled({"size": 4, "blanks": 4, "count": 2})["sections"]
    (after,) = filled(before | {"count": 3}, seed=2, versions=2)["sections"]
    assert [row[:1] for row in after["puzzles"][:2]] == before["puzzles"]
    assert [len(row) for row in after["puzzles"]] == [2, 2, 2]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_twelve_to_a_page_with_each_version_named_and_one_page_of_answers(paper):
    section = {"size": 4, "blanks": 3, "count": 13, "points": 2}
    sheet = filled(section, versions=2, paper=paper, language="zh")
    *pages, key = pages_of(drawn(sheet))
    assert [len(grids_on(page, 4)) for page in pages] == [12, 1, 12, 1]
    assert ["A 卷" in words_on(page) for page in pages] == [True, True, False, False]
    assert ["B 卷" in words_on(page) for page in pages] == [False, False, True, True]
    assert {"姓名", "班级", "用时", "得分", "/ 26", "2 分"} <= set(words_on(pages[2]))
    assert not any(map(codes_on, pages))
    fragments = [row[version] for version in (0, 1) for row in sheet["sections"][0]["puzzles"]]
    assert [it for page in pages for it in grids_on(page, 4)] == [str(puzzle(f)) for f in fragments]
    assert grids_on(key, 4) == [solution(it) for it in fragments]
    assert [words for words in words_on(key) if "卷" in words] == ["A 卷", "B 卷"]


def test_a_key_stresses_its_answers_and_a_puzzle_its_givens():
    pages = pages_of(drawn(filled({"size": 4, "blanks": 3, "count": 1})))
    bold = [
        [it.get("class") for it in page.iterfind(".//*[@class][@font-weight='bold']")]
        for page in pages
    ]
    assert bold == [["given"], ["solution"]]


def test_every_page_of_a_long_key_says_its_version():
    sheet = filled({"size": 9, "blanks": 9, "count": 21}, versions=2, per_page=12)
    keys = [words_on(it) for it in pages_of(drawn(sheet)) if "Answers" in words_on(it)[0]]
    assert len(keys) == 3
    assert all(words[2].startswith("Version") for words in keys)


def test_a_variant_has_its_rule_and_a_solved_example_and_codes_when_asked():
    sheet = filled({"size": 6, "variant": "killer", "count": 1}, codes=True, answers=False)
    (section,), (page,) = sheet["sections"], pages_of(drawn(sheet))
    assert words_on(page)[0] == "Killer Sudoku"
    assert "cage" in " ".join(words_on(page))
    assert puzzle(section["example"]).size == 4
    assert grids_on(page, 6)[0].replace(".", "") == solution(section["example"])
    assert codes_on(page) == [draw_code(f"{ADDRESS}#{section['puzzles'][0][0]}", "l").path]


def test_an_example_is_never_so_small_that_its_rule_reads_differently():
    (section,) = filled({"size": 6, "variant": "high_low", "count": 1})["sections"]
    assert puzzle(section["example"]).size == 6


def test_an_impossible_layout_names_its_section_and_what_would_fit():
    sheet = filled({"size": 4, "count": 1}, {"variant": "killer", "count": 1}, per_page=12)
    error = drawn(sheet)["error"]["en"]
    assert "“9×9 Killer Sudoku · Easy”" in error
    assert "at most 9 to a page" in error
    assert all("result" in drawn(sheet | {"per_page": count}) for count in (0, 9))


@pytest.mark.parametrize(
    "text", [FILE, f"```json\n{FILE}```", LINK, LINK + ").", f"Sheet #3: {LINK}。"], ids=range(5)
)
def test_version_1_opens_with_the_same_puzzles(text):
    sheet = read(text)["result"]["sheet"]
    assert sheet == json.loads(FILE)
    page = pages_of(drawn(sheet))[0]
    assert words_on(page)[0] == "三年级 <b> & Year 3"
    assert grids_on(page)[0].replace(".", "") == "342423132413"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("text", [FILE, f"练习卷的链接：{LINK}"], ids=["file", "link"])
def test_a_sheet_opens_as_notepad_saves_it(text, encoding):
    assert read_file(text.replace("\n", "\r\n").encode(encoding))["result"] == read(FILE)["result"]


@pytest.mark.parametrize("name", ["sheet-1.json", "sheet-link-1.txt"])
def test_the_readers_of_puzzles_say_that_it_is_a_worksheet(name):
    with pytest.raises(solver.PuzzleError, match="This is a worksheet"):
        next(solver.read(STORED / name))


def test_another_sites_link_beside_a_puzzle_is_no_worksheet():
    assert read(f"{EASY},https://example.org/#/sheet/easy")["result"]["count"] == 1


def test_a_title_stays_text():
    title = '</svg><b>{0} "#/sheet/x" & a/b'
    sheet = read(changed({"name": title}, title=title))["result"]["sheet"]
    reply = drawn(sheet)
    page = pages_of(reply)[0]
    assert reply["result"]["title"] == page.get("aria-label") == words_on(page)[0] == title
    assert any(words.startswith(title + " · ") for words in words_on(page))


def test_a_sheet_opens_though_its_technique_is_not_on_offer():
    sheet = read(changed({"technique": "jellyfish", "blanks": 0}))["result"]["sheet"]
    assert "四阶鱼" in " ".join(words_on(pages_of(drawn(sheet))[0]))


def link_of(data):
    return ADDRESS + "#/sheet/" + urlsafe_b64encode(zlib.compress(data)).decode()


def changed(section=(), **settings):
    sheet = json.loads(FILE) | settings
    sheet["sections"][0].update(section)
    return json.dumps(sheet)


OPEN_GRID = "v=2&s=4&p=" + "0" * 16
NO_SOLUTION = "v=2&s=4&p=1230000400000000"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LINK[:-30], "cut short"),
        (LINK[:-2], "cut short"),
        (LINK[:-9] + "AAAAAAAAA", "cut short|damaged"),
        (ADDRESS + "#/sheet/hello", "damaged"),
        (ADDRESS + "#/sheet/" + "A" * 400_001, "too large"),
        (link_of(b" " * 20_000_000), "too large"),
        (link_of(b"[]"), "damaged"),
        (FILE + " " * 2_000_000, "too large"),
        (FILE.replace('"zh",', '"zh"'), "line 6, column 2"),
        (changed(jiugong_sheet="1"), "“jiugong_sheet”"),
        (changed(title="\ud800"), "damaged"),
        (changed(jiugong_sheet=2), "newer version"),
        (changed(paper="a3"), "“paper”"),
        (changed(colour=True), "“colour”"),
        (changed(versions=3), "puzzles are missing"),
        (changed({"count": "2"}), "section 1, “count”"),
        (changed({"technique": "guess"}), "section 1, “technique”"),
        (changed({"puzzles": [[1, 2], [3, 4]]}), "section 1, “puzzles”"),
        (changed({"puzzles": [[OPEN_GRID] * 2] * 2}), "puzzle 1. It has more than one solution"),
        (changed({"example": "p=12"}), "section 1, at the example"),
        (changed({"puzzles": [[NO_SOLUTION] * 2] * 2}), "puzzle 1. It has no solution"),
        (changed({"variant": "diagonal"}), "puzzle 1. Its rules aren't"),
        (changed({"example": json.loads(FILE)["sections"][1]["example"]}), "Its rules aren't"),
        (changed({"size": 6}), "isn't 6×6"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_damaged_sheet_is_refused_with_its_cause(text, words):
    assert any(each in read(text)["error"]["en"] for each in words.split("|"))


def test_a_link_too_long_to_open_is_not_written(monkeypatch):
    assert write_route(json.loads(FILE))
    monkeypatch.setattr("solver.worksheets.stored.LONGEST_FRAGMENT", 100)
    assert not write_route(json.loads(FILE))
