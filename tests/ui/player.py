"""Plays a user's actions against the pure page, with the real jobs behind it."""

import asyncio
import base64
import json

from ui.keys import key_action
from ui.state import State

from solver.jobs import Attachment, Runner
from ui import page


def _attach(data):
    """None stands for a file that has gone."""

    async def read():
        if data is None:
            raise OSError
        return data

    return Attachment(len(data or b""), read)


class Player:
    def __init__(self, state=None):
        self.state = state or State()
        self.effects = []
        self._runner = Runner()

    def do(self, name, value=None):
        self.state = page.update(self.state, (name, value))
        self.effects += self.state.effects
        page.view(self.state)  # the browser draws every state, so none may fail to
        return self

    def press(self, *keys, **modifiers):
        for key in keys:
            self.do(*key_action(key, **modifiers))
        return self

    def type(self, text):
        return self.press(*text)

    def reply_to(self, request):
        """Run one request to its end, whether or not it is still wanted."""
        message = {"id": request.id, "job": request.job.split(".")[-1], "args": request.args}
        files = request.attachment
        if not isinstance(files, list):
            files = [] if files is None else [files]
        attachments = [_attach(data) for data in files]
        while True:
            reply = json.loads(asyncio.run(self._runner.call(json.dumps(message), *attachments)))
            self.do("reply", reply)
            if "progress" not in reply:
                return self
            message = {"id": request.id}

    def wait(self):
        while self.state.requests:
            self.reply_to(self.state.requests[0])
        return self

    def downloaded(self):
        """The name and the content of the last file downloaded."""
        url, name = [value for effect, value in self.effects if effect == "download"][-1]
        return name, base64.b64decode(url.split(",")[1])

    def sees(self, element, key="text"):
        return page.view(self.state)[element][key]

    def cells(self):
        view = page.view(self.state)
        return [view[f"cell-{cell}"] for cell in range(self.state.puzzle.rules.cell_count)]

    @property
    def grid(self):
        return "".join(cell["data-value"] or "." for cell in self.cells())

    @property
    def status(self):
        return self.sees("status", "data-status")

    def marked(self, role):
        return [n for n, cell in enumerate(self.cells()) if role in cell["class"].split()]
