"""Several checks share a visit, since each start of the engine takes seconds."""

from PIL import Image
from selenium.webdriver.support.select import Select

import solver
from tests.checker import is_solution
from tests.drawn import PUZZLE, mirrored_jpeg
from tests.grids import EASY, HARD
from tools import ROOT

FORMATS = ROOT / "tests/data/formats"
SAVED_1 = ROOT / "tests/data/stored/saved-1.json"


def solve(tab, puzzle, engine='[data-engine="fast"]'):
    tab.click("#solve")
    tab.find(f'#status[data-status="unique"]{engine}')
    assert is_solution(puzzle, tab.grid())


def open_workbook(tab):
    answers = (FORMATS / "expected.tsv").read_text("utf-8").splitlines()
    [puzzle] = [line.split("\t")[1] for line in answers if line.startswith("sudoku.xlsx\t")]
    assert tab.grid() != puzzle
    tab.choose(FORMATS / "sudoku.xlsx")
    tab.expect_grid(puzzle)
    return puzzle


def test_a_typed_puzzle_is_solved_and_shared_and_a_workbook_opens(tab):
    tab.open()
    tab.click("#cell-0")
    tab.type(HARD)
    tab.expect_grid(HARD)
    solve(tab, HARD, engine="")
    tab.click("#share")
    tab.visible("#qr path")
    link = tab.find("#link").get_property("value")
    tab.click('#dialog-share [data-action="close"]')

    solve(tab, open_workbook(tab))

    tab.open(link.removeprefix(tab.host.url))
    tab.expect_grid(HARD)


def test_a_link_a_workbook_and_solving_with_the_server_stopped(tab):
    tab.open(wait="offline")
    tab.host.stop()
    tab.open(f"?from=chat#p={HARD}", wait="engine")
    tab.expect_grid(HARD)
    solve(tab, HARD)
    solve(tab, open_workbook(tab))


def test_notes_survive_a_reload_and_a_hint_is_applied(tab):
    tab.open(f"#p={EASY}")
    tab.click("#play")
    tab.find('html[data-screen="game"]')
    cell = f"#cell-{EASY.index('.')}"
    tab.click(cell)
    tab.type(" 123456789 ")
    tab.find(f'{cell}[data-notes*="9"]')

    tab.reload()
    assert tab.find(cell).get_attribute("data-notes").split() == ["123", "456", "789"]
    tab.click("#hint")
    tab.click('#hint-next[aria-disabled="false"]')
    tab.click('#hint-apply[aria-disabled="false"]')
    tab.find(".entry")
    assert is_solution(tab.grid(), str(solver.solve(EASY).solutions[0]))


def test_an_old_state_migrates_and_games_outlive_reloads_and_back(tab):
    tab.open()
    tab.driver.execute_script("localStorage.jiugong = arguments[0]", SAVED_1.read_text("utf-8"))
    tab.open()
    tab.find('html[data-screen="game"]')
    tab.expect_grid("6" + EASY[1:])

    tab.click("#tab-play")
    tab.click("#levels-0")
    tab.find('html[data-screen="game"]')
    dealt = tab.grid()
    played = dealt.replace(".", "5", 1)
    tab.type("5")
    tab.reload()
    tab.expect_grid(played)

    tab.click("#settings")
    tab.visible("dialog")
    tab.back()
    tab.until(lambda: not tab.all("dialog"), "Back to close the dialog")
    tab.click("#menu")
    tab.click('dialog [data-arg="/games"]')
    tab.find("[data-game]")
    listed = [row.get_attribute("data-game") for row in tab.all("[data-game]")]
    assert listed == [dealt, EASY, "1".ljust(16, ".")]
    tab.click(f'[data-game="{EASY}"]')
    tab.expect_grid("6" + EASY[1:])
    tab.back()
    tab.find('html[data-screen="games"]')
    tab.back()
    tab.find('html[data-screen="game"]')
    tab.expect_grid(played)
    tab.click("#undo")
    tab.expect_grid(dealt)


def test_a_picture_is_read_and_a_png_is_written_that_reads_back(tab, tmp_path):
    (tmp_path / "scan.jpg").write_bytes(mirrored_jpeg())
    tab.open(wait="engine")
    tab.choose(tmp_path / "scan.jpg")
    tab.click("#picture-confirm")
    tab.expect_grid(PUZZLE)

    tab.click("#share")
    Select(tab.visible("#form")).select_by_value("png")
    png = tab.download("#download")
    with Image.open(png) as image:
        assert image.format == "PNG"
    tab.click('#dialog-share [data-action="close"]')
    tab.click("#clear")
    tab.expect_grid("." * 81)
    tab.choose(png)
    tab.click("#picture-confirm")
    tab.expect_grid(PUZZLE)
