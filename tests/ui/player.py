"""Plays a user's actions against the pure page, with the real jobs behind it."""

import asyncio
import base64
import json
import sys

from solver.jobs import Attachment, Runner
from solver.model.link import write_fragment
from solver.model.position import Position
from tests.ui.shelf import Shelf
from ui.app import page, saved
from ui.board.keys import key_action

NOON = 1_800_014_400_000  # on 15 January 2027
DAY = 86_400_000


def _attach(data):
    """None stands for a file that has gone."""

    async def read():
        if data is None:
            raise OSError
        return data

    return Attachment(len(data or b""), read)


def link(puzzle):
    return write_fragment(Position(puzzle))


def playing(line, shelf=None):
    """A player who has pasted a puzzle and started on it."""
    return Player(shelf).do("text", line).do("start")


class Player:
    """One tab. The shelf answers at once, and the worker only when it is waited for."""

    def __init__(self, shelf=None, now=NOON):
        self.state, self.shelf, self.now = page.start(), shelf or Shelf(), now
        self.state.seed = 1000 * len(self.shelf.games)
        self.effects = []
        self._runner = Runner()
        self.do("visible", True)

    def do(self, name, value=None):
        self.now += 1
        self.state = page.update(self.state, (name, value), self.now)
        self.effects += self.state.effects
        self.draw()
        self._serve_shelf()
        return self

    def draw(self):
        """The browser draws every state, so none may fail to."""
        self.view = page.view(self.state)

    def _serve_shelf(self):
        forks = []
        for name, value in self.state.effects:
            if name == "forget_game":
                self.shelf.call("remove", {"id": value})
            elif name == "save_game" and (placed := self.shelf.save(*value, self)) != value[0].id:
                forks.append([value[0].id, placed])
        for names in forks:
            self.do("forked", names)
        for request in [it for it in self.state.requests if it.job.startswith("shelf.")][:1]:
            result = self.shelf.call(request.job.removeprefix("shelf."), request.args)
            self.do("reply", {"id": request.id, "result": result})

    def press(self, *keys, **modifiers):
        for key in keys:
            self.do(*key_action(key, **modifiers))
        return self

    def type(self, text):
        return self.press(*text)

    def tap(self, *cells):
        for cell in cells:
            self.do("tap", cell)
        return self

    def pass_time(self, seconds):
        """Let time go by, with the ticks that the page asks for."""
        for _ in range(seconds):
            self.now += 1000
            if self.state.screen.is_ticking:
                self.do("tick")
        return self

    def reloaded(self, address=None):
        """The same tab after a reload."""
        player = Player(self.shelf, self.now)
        state = player.state
        state.settings = saved.read_settings(saved.write_settings(self.state.settings))
        state.language = state.settings.language or state.language
        assert saved.read_home(state.home, saved.write_home(self.state.home))
        state.is_starting, state.saved_sheet = True, self.state.saved_sheet
        player.do("go", self.screen.route if address is None else address)
        player.state.is_starting = False
        return player

    def reply_to(self, request, most_slices=sys.maxsize):
        """Run one request to its end or for so many slices, whether or not it is still wanted."""
        message = {"id": request.id, "job": request.job, "args": request.args}
        files = request.attachment
        if not isinstance(files, list):
            files = [] if files is None else [files]
        attachments = [_attach(data) for data in files]
        for _ in range(most_slices):
            reply = json.loads(asyncio.run(self._runner.call(json.dumps(message), *attachments)))
            self.do("reply", reply)
            if "progress" not in reply:
                break
            message = {"id": request.id}
        return self

    def wait(self):
        while self.state.requests:
            self.reply_to(self.state.requests[0])
        return self

    def take_hint(self):
        return self.do("hint").wait().do("hint.apply")

    def downloaded(self):
        """The name and the content of the last file downloaded."""
        url, name = [value for effect, value in self.effects if effect == "download"][-1]
        return name, base64.b64decode(url.split(",")[1])

    def sees(self, element, key="text"):
        return self.view[element][key]

    def listed(self, name, part):
        """The text of one part of each item of a list."""
        return [self.sees(f"{name}-{index}-{part}") for index in range(self.sees(name, "count"))]

    def cells(self):
        return [self.view[f"cell-{cell}"] for cell in range(self.sees("grid", "size") ** 2)]

    def notes(self, cell):
        return "".join((self.sees(f"cell-{cell}", "data-notes") or "").split())

    def marked(self, role):
        return [n for n, cell in enumerate(self.cells()) if role in (cell["class"] or "").split()]

    @property
    def screen(self):
        return self.state.screen

    @property
    def game(self):
        return self.screen.game

    @property
    def puzzle(self):
        return self.game.puzzle

    @property
    def panel(self):
        return self.sees("html", "data-panel") or ""

    @property
    def dialog(self):
        return self.state.dialog.name if self.state.dialog else ""

    @property
    def grid(self):
        return "".join(cell["data-value"] or "." for cell in self.cells())

    @property
    def status(self):
        return self.sees("status", "data-status")

    @property
    def words(self):
        """The status line."""
        return self.sees("status-title") + "\n" + self.sees("status-detail")
