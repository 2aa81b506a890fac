"""The store of games: closed tabs, rival tabs, storage that fails, old states and long lists."""

import json

import pytest
from playwright.sync_api import expect

from solver.model.game import Game
from solver.model.game_json import read_game, write_game
from solver.model.puzzle import Puzzle, from_line
from tests.browser.page import (
    downloaded,
    expect_games,
    expect_grid,
    expect_screen,
    expect_status,
    follow,
    grid,
    menu,
    play,
    resume,
    settle,
    typed,
    with_digit,
    write,
)
from tests.grids import EASY, HARD
from tools import ROOT
from ui.game import moves

SAVED_1 = (ROOT / "tests/data/stored/saved-1.json").read_text("utf-8")
SMALL_IN_SAVED_1 = "1".ljust(16, ".")
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"
STALL_WRITES = """() => {
  const store = { get: () => ({}), count: () => ({}) };
  IDBDatabase.prototype.transaction = () => ({ objectStore: () => store });
}"""
HOG_DATABASE = """() => new Promise((resolve) => {
  indexedDB.open("jiugong").onsuccess = ({ target }) => {
    const rows = target.result.transaction("rows", "readwrite").objectStore("rows");
    const again = () => { rows.count().onsuccess = again; resolve() };
    again();
  };
})"""
BLOCK = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
FILL_DATABASE = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value) {
  if (!sessionStorage.hasRoom) throw new DOMException("", "QuotaExceededError");
  return put.call(this, value);
}"""
FILL_LOCAL_STORAGE = """() => {
  for (let size = 1 << 23, text = ""; size; size >>= 1) {
    try { localStorage.filler = text + "x".repeat(size); text = localStorage.filler } catch {}
  }
}"""


def running(script):
    return lambda page: page.context.add_init_script(script)


def stored_game(line, name, changed):
    return write_game(Game("play", Puzzle(from_line(line))).but(id=name, changed=changed))


def store(page, games):
    page.evaluate("games => shelf.call('add', games)", json.dumps({"games": games}))


def backed_up(page):
    """The digits of each game in the backup file."""
    games = json.loads(downloaded(page, "#back-up"))["games"]
    return [write_game(read_game(game))["digits"] for game in games]


def test_a_move_outlives_a_tab_that_ends_before_the_database_has_it(visit):
    page = visit()
    play(page, EASY)
    settle(page)
    page.evaluate(STALL_WRITES)
    write(page, 0, 6)
    visit.reload(page)
    expect_grid(page, "6" + EASY[1:])

    other = visit.another_tab(page.context, "#" + page.url.split("#")[1])
    page.evaluate(STALL_WRITES)
    write(page, 1, 8)
    page.close()
    other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # it comes to the front
    expect_grid(other, "68" + EASY[2:])
    for _ in range(2):
        other.click("#undo")
    expect_grid(other, EASY)
    expect_games(other, [EASY])
    assert not [key for key in other.evaluate("Object.keys(localStorage)") if "unsaved" in key]


def test_two_tabs_that_move_from_one_revision_keep_both_versions(visit):
    """The game was saved by a clock that ran ahead, so both moves even bear the same time."""
    first = visit(before=running(DEAF))
    store(first, [stored_game(EASY, "ahead", 4 * 10**12)])
    follow(first, "#/play/ahead")
    second = visit.another_tab(first.context, "#/play/ahead")
    settle(second)
    write(first, 0, 6)
    settle(first)
    write(second, 1, 8)
    expect(second.locator("#status")).to_contain_text("Both versions")
    assert first.url != second.url
    write(second, 4, 4)
    write(first, 5, 7)
    settle(first)
    expect_games(second, [EASY, EASY])
    wanted = [with_digit("6" + EASY[1:], 5, 7), with_digit(".8" + EASY[2:], 4, 4)]
    assert sorted(backed_up(second)) == sorted(wanted)


def test_two_tabs_reload_into_their_own_grids(visit):
    first = visit()
    second = visit.another_tab(first.context)
    second.keyboard.type("12")
    first.keyboard.type("7")
    visit.reload(second)
    expect_grid(second, typed("12"))
    first.close()
    expect_games(second, [typed("12"), typed("7")])


def test_with_storage_blocked_the_page_warns_and_everything_works(visit):
    page = visit("#p=" + EASY, locale="zh-CN", before=running(BLOCK))
    expect(page.locator("#unsaved")).to_contain_text("存储")
    expect(page.locator("#unsaved")).to_be_visible()
    page.click("#solve")
    expect_status(page, "unique")
    for line in (EASY, HARD):
        play(page, line)
        write(page, 1, 8)
    expect_games(page, [EASY, HARD])
    assert backed_up(page) == [with_digit(line, 1, 8) for line in (HARD, EASY)]
    resume(page, EASY)
    page.click("#undo")
    expect_grid(page, EASY)


def test_a_tab_that_never_lets_go_of_the_database_does_not_stop_another(visit):
    hog = visit()
    hog.evaluate(HOG_DATABASE)
    page = visit.another_tab(hog.context, "#/play/any")
    expect(page.locator("#unsaved")).to_be_visible()


def test_with_storage_full_the_page_warns_and_saves_once_there_is_room(visit):
    page = visit(before=running(FILL_DATABASE))
    play(page, EASY)
    write(page, 0, 6)
    expect(page.locator("#unsaved")).to_contain_text("full")
    visit.reload(page)  # localStorage still had room
    expect_grid(page, "6" + EASY[1:])

    page.evaluate(FILL_LOCAL_STORAGE)
    write(page, 1, 8)
    play(page, HARD)
    expect(page.locator("#unsaved")).to_be_visible()
    expect_games(page, [EASY, HARD])
    assert backed_up(page) == [HARD, "68" + EASY[2:]]

    page.evaluate("sessionStorage.hasRoom = 1")
    resume(page, EASY)
    write(page, 4, 4)
    expect(page.locator("#unsaved")).to_be_hidden()
    visit.reload(page)
    expect_grid(page, with_digit("68" + EASY[2:], 4, 4))
    expect_games(page, [EASY, HARD])


@pytest.mark.parametrize("key", ["jiugong", "jiugong.solve"])
def test_a_damaged_state_is_announced_and_set_aside(desktop, desktop_visit, key):
    desktop.evaluate("localStorage.removeItem('jiugong.unreadable')")
    desktop.keyboard.type("123")
    desktop.evaluate("key => { localStorage[key] = sessionStorage[key] = '[1' }", key)
    desktop_visit.reload(desktop)
    expect(desktop.locator("#status")).to_contain_text("saved grid is damaged")
    desktop.keyboard.type("4")
    assert grid(desktop).startswith("4")
    assert desktop.evaluate("localStorage['jiugong.unreadable']") == "[1"


def test_saved_state_1_migrates_whole_and_only_once(visit):
    this_tab = json.dumps(json.loads(SAVED_1) | {"position": "p=" + HARD, "locked": False})
    page = visit()
    for _ in range(2):  # a tab of the old release may write its state again
        page.evaluate(
            "([all, own]) => { localStorage.jiugong = all; sessionStorage.jiugong = own }",
            [SAVED_1, this_tab],
        )
        follow(page, "#/")
        page.goto(page.url.split("#")[0] + "?again")
        visit.wait(page)
        expect_grid(page, HARD)
        expect(page.locator("#solve")).to_have_text("求解")
        assert page.evaluate("[localStorage.jiugong, sessionStorage.jiugong]") == [None, None]
        expect_games(page, [SMALL_IN_SAVED_1, EASY, HARD])
    resume(page, EASY)
    expect_screen(page, "game")
    expect_grid(page, "6" + EASY[1:])
    expect(page.locator("[data-notes]")).to_have_count(2)
    resume(page, SMALL_IN_SAVED_1)
    expect_grid(page, "12".ljust(16, "."))


def test_a_game_is_renamed_deleted_and_brought_back_and_persistence_is_asked_for(visit):
    page = visit(before=running("navigator.storage.persist = async () => (window.asked = true)"))
    play(page, HARD)
    play(page, EASY)
    assert page.evaluate("window.asked") is None  # Firefox prompts, so not before a move
    write(page, 0, 6)
    assert page.evaluate("window.asked")

    expect_games(page, [EASY, HARD])
    page.click("#games-0-rename")
    page.keyboard.type("<b>Train</b> 1\n")
    expect(page.locator("#games-0-title")).to_have_text("<b>Train</b> 1")
    for left in (1, 0):
        page.click("#games-0-delete")
        expect(page.locator("[data-game]")).to_have_count(left)
    page.click("#undelete")
    expect(page.locator("[data-game]")).to_have_count(1)
    page.click("#undelete")
    expect_games(page, [EASY, HARD])
    page.click("#games-1-delete")
    expect_games(page, [EASY])
    visit.reload(page)
    expect_games(page, [EASY])
    resume(page, EASY)
    expect(page.locator("#heading")).to_contain_text("<b>Train</b> 1")
    page.click("#undo")
    expect_grid(page, EASY)


def test_a_thousand_games_are_listed_a_page_at_a_time_and_resumed(visit):
    page = visit()
    store(page, [stored_game(HARD if n == 900 else EASY, f"g{n}", n) for n in range(1, 1001)])
    follow(page, "#/games")
    expect(page.locator("#games-place")).to_have_text("1–100 of 1,000")
    expect(page.locator("[data-game]")).to_have_count(100)
    page.click("#games-next")
    expect(page.locator("#games-0-pick")).to_have_attribute("data-game", HARD)
    page.click("#games-0-pick")
    expect_grid(page, HARD)
    assert page.url.endswith("#/play/g900")


def test_a_restore_keeps_the_version_that_is_further_on_or_else_both(desktop):
    def version(changed, *entries):
        game = Game("play", Puzzle(EASY))
        for cell, digit in entries:
            game = game.edited(game.puzzle, moves.write(game, cell, digit), cell)
        return write_game(game.but(id="one", changed=changed))

    def restore(game):
        backup = json.dumps({"games": [game], "records": []})
        desktop.evaluate(
            "t => shelf.call('restore', JSON.stringify({url: URL.createObjectURL(new Blob([t]))}))",
            backup,
        )
        rows = json.loads(desktop.evaluate("""shelf.call("list", '{"start": 0, "count": 9}')"""))
        return sorted(row["digits"][:2] for row in rows["rows"])

    assert restore(version(2, (0, 8))) == ["8."]
    assert restore(version(1)) == ["8."]
    assert restore(version(3, (0, 8), (1, 6))) == ["86"]
    assert restore(version(4, (0, 8), (1, 7))) == ["86", "87"]
    assert restore(version(4, (0, 8), (1, 7))) == ["86", "87"]


def test_a_puzzle_taken_to_make_is_one_draft_that_survives_a_reload(desktop, desktop_visit):
    for _ in range(2):
        follow(desktop, "#p=" + EASY)
        menu(desktop, "edit_rules")
        expect_screen(desktop, "make")
    desktop_visit.reload(desktop)
    expect_screen(desktop, "make")
    expect_grid(desktop, EASY)
    expect_games(desktop, [EASY])
