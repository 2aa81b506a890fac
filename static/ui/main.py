"""The page's entry point: unpacks the bundled modules, then starts the app."""

import json
import os

_folders: "set[str]" = set()


def unpack(bundle: "str | bytes") -> None:
    """Write out each file of a bundle. One request is far quicker than one for each module."""
    for path, text in json.loads(bundle).items():
        parts = path.split("/")
        for depth in range(1, len(parts)):
            folder = "/".join(parts[:depth])
            if folder not in _folders:
                os.mkdir(folder)
                _folders.add(folder)
        with open(path, "w") as file:
            file.write(text)


with open("page.json", "rb") as packed:
    unpack(packed.read())

from ui.dom.app import App  # noqa: E402
from ui.dom.bundle import LaterBundle  # noqa: E402
from ui.dom.worker import Worker  # noqa: E402

worker = Worker()
await App(worker, LaterBundle(unpack)).start()  # type: ignore[top-level-await]  # noqa: F704, PLE1142
# Not sooner: on two cores its start would slow the page's own.
worker.start()
