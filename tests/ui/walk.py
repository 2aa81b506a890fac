"""A user who does anything that the page's controls and keys allow."""

import random
from unittest.mock import patch

from tests.drawn import MISPRINTED, decoded, draw, encoded
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.readings import stand_in
from tests.ui import markup
from tests.ui.player import Player, link
from tests.ui.test_clues import MISREAD, SOLUTION, TITLED
from tests.ui.test_interpret import MANY as DRAWN
from tools import ROOT
from ui.board.keys import key_action

TEMPLATES = {
    f"{path.parent.name}/{path.stem}" for path in (ROOT / "static" / "ui").glob("*/*.html")
}
KEYS = [*"123456789a0 zxvw?", "Enter", "Escape", "Backspace", "Delete", "ArrowRight", "PageDown"]
NEARLY_DONE = "." + SOLUTION[1:]
TEXTS = [EASY, HARD, NEARLY_DONE, FOUR_SOLUTIONS, "2" + EASY[1:], "hello", f"{EASY}\n1\n{HARD}"]
ADDRESSES = [
    "",
    "/",
    "/play",
    "/games",
    "/make",
    "/learn",
    "/learn/notes",
    "/learn/cages",
    "/play/gone",
    "p=1",
    link(TITLED),
    link(MISREAD),
]
NEWS = [
    *[("engine", condition) for condition in ("ready", "ready", "failed")],
    *[("visible", is_visible) for is_visible in (True, False)],
    *[(name, None) for name in ("tick", "stored", "online", "offline", "update_waiting")],
    ("unsaved", "full"),
    ("installable", True),
    ("close", None),
]
# These may take long. They fail instead, which the page must take as well.
_SLOW_JOBS = ("generate", "sheet", "fill_sheet", "count", "race", "answer", "spare", "wrong_values")
_MOST_SLICES = 10  # So does any other job after these, as random rules can make a search endless.
_FAILURE = {"en": "It failed.", "zh": "失败了。"}


def board_action(rng, cell_count):
    """A key, a tap or a drag."""
    modifiers = rng.choice([{}, {}, {}, {"shift": True}, {"control": True}])
    pointing = rng.choice(("tap", "tap", "toggle", "add", "stroke", "select"))
    action = key_action(rng.choice(KEYS), **modifiers) if rng.random() < 0.7 else None
    return action or (pointing, rng.randrange(cell_count))


class Walker(Player):
    """Checks every view against the markup, and keeps a log of the actions."""

    def __init__(self, seed=0):
        self.rng, self.log, self.templates = random.Random(seed), [], set()
        super().__init__()

    def do(self, name, value=None):
        self.log.append((name, value, self.now + 1))
        return super().do(name, value)

    def draw(self):
        super().draw()
        names = [element.name for element in markup.elements(self.view) if element.name]
        assert len(names) == len(set(names))
        assert not self.view.keys() - names, self.log[-3:]
        self.templates |= {it["template"][0] for it in self.view.values() if "template" in it}

    def step(self):
        rng, chance = self.rng, self.rng.random()
        if chance < 0.04:
            self.do(*rng.choice(NEWS))
        elif chance < 0.12:
            self.do(*rng.choice([("text", rng.choice(TEXTS)), ("go", rng.choice(ADDRESSES))]))
        elif chance < 0.4 and self.screen.has_board and not self.dialog:
            self.do(*board_action(rng, len(self.grid)))
        else:
            self._use_control()
        while self.state.requests and rng.random() < 0.85:
            self._answer(rng.choice(self.state.requests))

    def _use_control(self):
        """A long list is no likelier than a button, and the header is seldom used."""
        by_name = {}
        for actions in markup.controls(self.view):
            by_name.setdefault(actions[0][0], []).extend(actions)
        names = sorted(by_name)
        weights = [
            0.3 if name in ("go", "language") else 3 if "." in name or name == "menu" else 1
            for name in names
        ]
        self.do(*self.rng.choice(by_name[self.rng.choices(names, weights)[0]]))

    def _answer(self, request):
        is_large = len(request.args.get("position", "")) > 400 or (
            self.screen.has_board and self.sees("grid", "size") > 9
        )
        if request.job not in _SLOW_JOBS and not is_large:
            self.reply_to(request, _MOST_SLICES)
        if any(it.id == request.id for it in self.state.requests):
            self.do("reply", {"id": request.id, "error": _FAILURE})

    def tour(self):
        """Open every screen, panel and dialog, yielding in each."""
        image = draw(MISPRINTED)
        file = encoded(image)
        stops = [
            *[[(name, None)] for name in ("open", "menu", "settings", "share", "print", "new")],
            *[[(name, None)] for name in ("solve", "path", "watch", "why", "hint")],
            [("hint", None), ("all_steps", None)],
            [("start", None), ("ask_solution", None)],
            [("text", NEARLY_DONE), ("start", None), ("reveal", None)],
            [("go", "/play"), ("daily", "4")],
            [("go", "/sheet"), ("edit", "0")],
            [("go", "/sheet")],
            [("go", "/learn")],
            [("go", "/learn/rules"), ("term", "box")],
            [("go", "/learn/pointing"), ("phase", "2"), ("hint", None)],
            [("go", "/learn/backtracking"), ("phase", "1")],
            [("start", None), ("go", "/games"), ("games.rename", "0")],
            [("go", link(TITLED)), ("about", None), ("edit_rules", None), ("rules", None)],
            *[[("edit_rules", None), (name, None)] for name in ("kinds", "clue_list", "analyse")],
            [("go", link(DRAWN)), ("interpret", None), ("interpret.suggested", None)],
            [("text", TEXTS[-1])],
            [
                (
                    "text",
                    ",".join("123456789ABCDEF") + ",\n" + ("," * 15 + "\n") * 14 + "," * 15 + "1",
                )
            ],
            [("file", ("a.png", file)), ("picture.decoded", decoded(image, file))],
        ]
        for actions in stops:
            self.do("engine", "ready").do("close").do("go", "p=" + EASY)
            for action in actions:
                self.do(*action).wait()
            yield
        with patch("solver.jobs.read.read_text", stand_in(2)):
            self.do("text", "a row with two meanings").wait()
        yield
