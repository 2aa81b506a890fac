"""Random moves, links, reloads and tabs, against a model of what each game should hold."""

import random

import pytest

from tests.browser.page import (
    CLIPBOARD,
    blanks,
    expect_games,
    expect_screen,
    follow,
    paste,
    resume,
    settle,
    with_digit,
)
from tests.grids import EASY

# Entries and notes never share a digit here, so no entry removes a note.
NOTE_DIGITS, ENTRY_DIGITS = "1234", "56789"
PEN_KEYS = {"entry": "z", "corner": "x", "centre": "v", "colour": "w"}
SHOWN = """() => {
  const cells = [...document.querySelectorAll("[data-board] [data-cell]")].map((it) => it.dataset);
  const marks = cells.flatMap(({ cell, role, value, notes, centre, colour }) =>
    Object.entries({ entry: role === "entry" && value, corner: notes, centre, colour }).flatMap(
      ([pen, text]) => (String(text).match(/\\d/g) ?? []).map((digit) => [+cell, pen, digit])));
  const givens = cells.map(({ role, value }) => (role === "given" ? value : ".")).join("");
  return [document.documentElement.dataset.screen, givens, marks];
}"""


class Kept:
    """A game as the list of its positions: the givens, and a set of (cell, pen, digit)."""

    def __init__(self, screen, givens, marks=()):
        self.screen = screen
        self.positions, self.at = [(givens, frozenset(marks))], 0

    @property
    def givens(self):
        return self.positions[self.at][0]

    @property
    def marks(self):
        return self.positions[self.at][1]

    def move(self, givens, marks):
        if (givens, marks) != self.positions[self.at]:
            self.at += 1
            self.positions[self.at :] = [(givens, frozenset(marks))]

    def mark(self, cell, pen, digit):
        mark, marks = (cell, pen, digit), self.marks
        if pen in ("corner", "centre"):
            is_filled = any(it[:2] == (cell, "entry") for it in marks)
            marks = marks if is_filled else marks ^ {mark}
        else:
            others = {it for it in marks if it[:2] != (cell, pen)}
            marks = others if pen == "colour" and mark in marks else others | {mark}
        self.move(self.givens, marks)

    def shown(self):
        filled = {cell for cell, pen, _ in self.marks if pen == "entry"}
        marks = {it for it in self.marks if it[0] not in filled or it[1] in ("entry", "colour")}
        return self.screen, self.givens, marks


def shown(page):
    screen, givens, marks = page.evaluate(SHOWN)
    return screen, givens, set(map(tuple, marks))


class User:
    """Works in one of two tabs. `game` is what that tab shows, if it is in My games."""

    def __init__(self, visit, seed):
        self.visit, self.random = visit, random.Random(seed)
        self.page = visit(**CLIPBOARD)
        self.other = visit.another_tab(self.page.context)
        self.games, self.game = [], None
        self.puzzles = ["." * 81]  # those that may show without being kept

    def find(self, screen, givens):
        return next((it for it in self.games if (it.screen, it.givens) == (screen, givens)), None)

    def look(self):
        """Whatever shows must be a game as it was left, or a puzzle that was only looked at."""
        settle(self.page)
        screen, givens, marks = shown(self.page)
        self.game = self.find(screen, givens)
        if self.game:
            assert (screen, givens, marks) == self.game.shown()
        elif screen != "games":
            assert (screen, marks) == ("solve", set())
            assert givens in self.puzzles

    def new_puzzle(self):
        digits = "".join(self.random.sample("123456789", 9))
        self.puzzles.append(EASY.translate(str.maketrans("123456789", digits)))
        return self.puzzles[-1]

    def any_puzzle(self):
        return self.random.choice([self.new_puzzle(), self.random.choice(self.puzzles[1:])])

    def write(self):
        screen, givens, _ = shown(self.page)
        if screen == "game":
            cell, pen = self.random.choice(blanks(givens)[:6]), self.random.choice(list(PEN_KEYS))
            digit = self.random.choice(ENTRY_DIGITS if pen == "entry" else NOTE_DIGITS)
            self.game.mark(cell, pen, digit)
            keys = PEN_KEYS[pen] + digit
        elif screen == "solve":
            if not self.game:
                self.game = Kept("solve", givens)
                self.games.append(self.game)
            cell, keys = self.random.choice(blanks(givens)), self.random.choice("123456789")
            self.game.move(with_digit(givens, cell, keys), frozenset())
        else:
            return self.resume()
        self.page.dispatch_event(f"#cell-{cell}", "click")
        self.page.keyboard.type(keys)
        assert shown(self.page) == self.game.shown()
        return None

    def undo(self):
        # A typed grid keeps its first edit, which tells it from the puzzle that it began as.
        if self.game and self.game.at > (self.game.screen == "solve"):
            self.game.at -= 1
            self.page.keyboard.press("Control+z")
            assert shown(self.page) == self.game.shown()

    def redo(self):
        if self.game:
            self.game.at = min(self.game.at + 1, len(self.game.positions) - 1)
            self.page.keyboard.press("Control+y")
            assert shown(self.page) == self.game.shown()

    def open(self):
        puzzle = self.any_puzzle()
        if self.random.random() < 0.5:
            follow(self.page, "#p=" + puzzle)
        else:
            paste(self.page, puzzle)
        self.look()
        assert shown(self.page)[1] == puzzle

    def play(self):
        puzzle = self.any_puzzle()
        follow(self.page, "#p=" + puzzle)
        self.page.click("#play")
        expect_screen(self.page, "game")
        if not self.find("game", puzzle):
            self.games.append(Kept("game", puzzle))
        self.look()

    def open_progress(self):
        puzzle = self.new_puzzle()
        self.games.append(Kept("game", puzzle, [(0, "entry", "9")]))
        follow(self.page, f"#p={puzzle}&e={'9'.ljust(81, '0')}")
        expect_screen(self.page, "game")
        self.look()

    def resume(self):
        game = self.random.choice(self.games)
        resume(self.page, game.givens)
        self.look()
        assert self.game is game

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()
            self.visit.wait(self.page)
            self.look()

    def forward(self):
        self.back()
        if self.page.evaluate("navigation.canGoForward"):
            self.page.go_forward()
            self.visit.wait(self.page)
            self.look()

    def reload(self):
        self.write()
        game = self.game
        self.visit.reload(self.page)
        self.look()
        assert self.game is game

    def close(self):
        self.write()
        self.page.close()
        # A new tab would start with a copy of the last grid, which looks like that grid here.
        self.other.evaluate("localStorage.removeItem('jiugong.solve')")
        self.page = self.visit.another_tab(self.other.context)
        self.look()

    def switch(self):
        settle(self.page)
        self.page, self.other = self.other, self.page
        self.look()

    def join(self):
        """Take up this tab's game in the other tab too."""
        game = self.game
        self.switch()
        if game:
            resume(self.page, game.givens)
            self.look()
            self.write()
            self.switch()
            assert self.game is game

    def find_every_game(self):
        expect_games(self.page, [game.givens for game in self.games])
        for game in self.games:
            resume(self.page, game.givens)
            assert shown(self.page) == game.shown()
            last = len(game.positions) - 1
            for key, way, count in (("y", 1, last - game.at), ("z", -1, last)):
                for _ in range(count):
                    self.page.keyboard.press("Control+" + key)
                    game.at += way
                    assert shown(self.page) == game.shown()
            assert self.page.get_attribute("#undo", "aria-disabled") == "true"
            for _ in range(last):  # or a typed grid would be listed under another game's givens
                self.page.keyboard.press("Control+y")


WEIGHTS = {
    User.write: 24,
    User.undo: 6,
    User.redo: 3,
    User.open: 3,
    User.play: 3,
    User.open_progress: 2,
    User.resume: 2,
    User.back: 4,
    User.forward: 2,
    User.reload: 2,
    User.close: 2,
    User.switch: 3,
    User.join: 2,
}


@pytest.mark.parametrize("seed", [1])
def test_every_game_is_found_as_it_was_left(visit, seed):
    user = User(visit, seed)
    user.play()
    steps = [step for step, weight in WEIGHTS.items() for _ in range(weight)]
    user.random.shuffle(steps)
    for step in steps:
        step(user)
    context = user.page.context
    user.page.close()
    user.other.close()
    user.page = visit.another_tab(context)
    user.find_every_game()
