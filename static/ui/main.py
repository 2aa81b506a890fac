"""The page's entry point: unpacks the bundled modules, then starts the app."""

import asyncio
import json
import os

WORKER_HEAD_START_SECONDS = 0.06


def unpack(bundle: str) -> None:
    """Write out each file of the bundle. One request is far quicker than one for each module."""
    with open(bundle, "rb") as packed:
        files = json.loads(packed.read())
    made = set()
    for path, text in files.items():
        parts = path.split("/")
        for depth in range(1, len(parts)):
            folder = "/".join(parts[:depth])
            if folder not in made:
                os.mkdir(folder)
                made.add(folder)
        with open(path, "w") as file:
            file.write(text)


unpack("page.json")

from ui.dom.worker import Worker  # noqa: E402

# All that the first answer needs has arrived, so the worker can load beside the page's own start.
# A browser needs a few idle moments on this thread to set it going.
worker = Worker()
worker.start()
await asyncio.sleep(WORKER_HEAD_START_SECONDS)  # type: ignore[top-level-await]  # noqa: F704, PLE1142

from ui.dom.app import App  # noqa: E402

App(worker).start()
