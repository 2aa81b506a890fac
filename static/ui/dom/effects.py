"""What an update can ask of the browser, besides drawing."""

import json

import js

from ui.dom import offline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.dom.app import App


async def _copy(app: "App", text: str) -> None:
    try:
        await js.navigator.clipboard.writeText(text)
        succeeded = True
    except Exception:  # no clipboard API on plain http, or no permission in a chat app's browser
        app.renderer.element("link").select()
        succeeded = js.document.execCommand("copy")
    app.dispatch(("copied", succeeded))


def _send(app: "App", link: str) -> None:
    data = js.JSON.parse(json.dumps({"title": app.state.say("share_subject"), "url": link}))
    js.navigator.share(data).catch(lambda _: None)  # closing the sheet counts as a failure


EFFECTS: "dict[str, Callable[[App, Any], None]]" = {
    "choose": lambda app, _: app.renderer.element("file").click(),
    "focus": lambda app, _: app.focus_board(),
    "copy": lambda app, text: app.spawn(_copy(app, text)),
    "send": _send,
    "restart": lambda app, _: app.jobs.start_worker(),
    "update": lambda app, _: app.spawn(offline.activate_update()),
}
