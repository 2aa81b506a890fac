"""The page's entry point: unpacks the bundled modules, then starts the app."""

import js
from _pyscript import interpreter  # not PyScript's public interface: check it at each upgrade

_bundle = await js.fetchBundle("./static/page.json")  # type: ignore[top-level-await]  # noqa: F704, PLE1142
if not _bundle:
    raise OSError("the page's bundle did not load")  # boot.js explains
js.unpackBundle(_bundle, interpreter.FS)

from ui.dom.app import App  # noqa: E402
from ui.dom.bundle import LaterBundle  # noqa: E402
from ui.dom.worker import Worker  # noqa: E402

worker = Worker()
await App(worker, LaterBundle(interpreter.FS)).start()  # type: ignore[top-level-await]  # noqa: F704, PLE1142
# Not sooner: on two cores its start would slow the page's own.
worker.start()
