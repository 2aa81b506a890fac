"""What an update can ask of the browser, besides drawing."""

import asyncio
import json

import js
from pyscript import js_import

from solver.formats import picture_types
from ui.dom import offline, picture, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.app.state import Action
    from ui.dom.loop import Loop


async def _script(name: str) -> "Any":
    return (await js_import(js.URL.new(f"./static/{name}.js", js.document.baseURI).href))[0]


async def _print(url: str, paper: str, title: str) -> None:
    await (await _script("print")).printSheet(url, paper, title)


async def _preview(url: str, paper: str, title: str) -> None:
    await (await _script("print")).previewSheet(url, paper, title)


async def _copy(app: "Loop", text: str, answer: str) -> None:
    try:
        await js.navigator.clipboard.writeText(text)
        succeeded = True
    except Exception:  # no clipboard API on plain http, or no permission in a chat app's browser
        field = js.document.createElement("textarea")
        field.value = text
        (js.document.querySelector("dialog[open]") or js.document.body).append(field)
        field.select()
        succeeded = js.document.execCommand("copy")
        field.remove()
    app.dispatch((answer, succeeded))


async def _copy_png(app: "Loop", svg_url: str) -> None:
    app.dispatch(("share.copied", await (await _script("canvas")).copyPng(svg_url)))


def _download(url: str, name: str) -> None:
    link = js.document.createElement("a")
    link.href, link.download = url, name
    link.click()


async def _download_png(svg_url: str, name: str) -> None:
    _download(await (await _script("canvas")).pngAddress(svg_url), name)


def _choose(app: "Loop", source: "str | None") -> None:
    field = app.renderer.element("file")
    for name, value in (("accept", "image/*"), ("capture", "environment")):
        if source == "camera":
            field.setAttribute(name, value)
        else:
            field.removeAttribute(name)
    field.click()


async def _decode(app: "Loop", file: object) -> None:
    picture.listen(app)
    limits = (
        picture_types.LONGEST_SIDE,
        picture_types.MOST_MEGABYTES * 1e6,
        picture_types.MOST_MEGAPIXELS * 1e6,
    )
    image = await (await _script("canvas")).pixelsOf(file, *limits)
    names = ("problem",) if image.problem else ("problem", "pixels", "width", "height", "url")
    fields = {name: getattr(image, name) for name in names}
    app.dispatch(("picture.decoded", dict(fields, file=file)))


def _send(app: "Loop", link: str) -> None:
    data = js.JSON.parse(json.dumps({"title": app.state.say("share.subject"), "url": link}))
    js.navigator.share(data).catch(lambda _: None)  # closing the sheet counts as a failure


def _update(app: "Loop", question: str) -> None:
    """Ask before the new release takes over, since declining the reload would be too late."""
    if not question or js.window.confirm(question):
        app.spawn(offline.activate_update(app.state.say("update_other_tabs")))


def _set_value(app: "Loop", field: "tuple[str, str]") -> None:
    app.renderer.element(field[0]).value = field[1]


def _focus_on(app: "Loop", name: str) -> None:
    element = app.renderer.element(name)
    if element:  # its part may have closed again within the same update
        element.focus()


def _scroll_back(app: "Loop", name: str) -> None:
    element = app.renderer.element(name)
    if element:
        element.scrollTo(0, 0)


def _reveal(app: "Loop", name: str) -> None:
    """Bring a list's current line into view, within the list alone."""
    holder = app.renderer.element(name)
    line = holder and holder.querySelector("[aria-current]")
    if line:
        scroller = holder.closest(".scrolls")
        box, frame = line.getBoundingClientRect(), scroller.getBoundingClientRect()
        scroller.scrollBy(0, min(box.top - frame.top, max(box.bottom - frame.bottom, 0)))


def _install(app: "Loop", _: None) -> None:
    js.installOffer.prompt()
    app.dispatch(("installable", False))  # a browser's offer can be used once


async def _later(app: "Loop", milliseconds: int, action: "Action") -> None:
    await asyncio.sleep(milliseconds / 1000)
    app.dispatch(action)


EFFECTS: "dict[str, Callable[[Loop, Any], None]]" = {
    "choose": _choose,
    "set_value": _set_value,
    "scroll_back": _scroll_back,
    "reveal": _reveal,
    "forget_game": lambda _, name: js.shelf.call("remove", json.dumps({"id": name})),
    "install": _install,
    "decode": lambda app, file: app.spawn(_decode(app, file)),
    "focus_on": _focus_on,
    "scroll_to_top": lambda _app, _: js.window.scrollTo(0, 0),
    "later": lambda app, wait: app.spawn(_later(app, *wait)),
    "copy": lambda app, text: app.spawn(_copy(app, text, "share.copied")),
    "copy_sheet": lambda app, link: app.spawn(_copy(app, link, "sheet.copied")),
    "copy_png": lambda app, url: app.spawn(_copy_png(app, url)),
    "download": lambda _, file: _download(*file),
    "download_png": lambda app, file: app.spawn(_download_png(*file)),
    "print": lambda app, sheet: app.spawn(_print(*sheet)),
    "preview": lambda app, sheet: app.spawn(_preview(*sheet)),
    "keep_sheet": lambda app, text: app.dispatch(("sheet.kept", storage.save_sheet(text))),
    "set_aside": lambda _, text: js.safeStorage.set("localStorage", storage.UNREADABLE_KEY, text),
    "send": _send,
    "restart": lambda app, _: app.restart_worker(),
    "update": _update,
}
