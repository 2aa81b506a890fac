"""The page's entry point: unpacks the bundled modules, then starts the app."""

import json
import os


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

from ui.dom.app import App  # noqa: E402

App().start()
