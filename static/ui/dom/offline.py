"""The service worker, from the page's side: offline use and updates."""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.dom.loop import Loop


def _container() -> "Any":
    """Return `navigator.serviceWorker`, or None on plain http and in some private modes."""
    return js.navigator.serviceWorker if hasattr(js.navigator, "serviceWorker") else None


async def install(app: "Loop") -> None:
    """Have the site cached, and watch for a newer release."""
    container = _container()
    try:
        registration = container and await container.register("./sw.js")
    except Exception:
        return  # the page works without it, and the next visit tries again
    if not registration:
        return

    def check(_: "Any" = None) -> None:
        if container.controller and not app.state.offline:
            app.dispatch(("offline", None))
        if registration.waiting and registration.active:
            app.dispatch(("update_waiting", None))
        if registration.installing:
            registration.installing.onstatechange = check

    def look_for_update(_: "Any") -> None:
        if js.navigator.onLine and not js.document.hidden:
            registration.update().catch(lambda _: None)

    def taken_over(_: "Any") -> None:
        # The browser's own tools can force a release in, and this tab must follow.
        if app.state.offline:
            app.dispatch(("update_waiting", None))
        check()

    container.oncontrollerchange = taken_over if container.controller else check
    registration.onupdatefound = check
    js.document.onvisibilitychange = look_for_update  # an installed page is seldom reloaded
    if registration.active and not container.controller:
        app.dispatch(("offline", None))  # a forced reload bypasses the cache, but it is whole
    check()


async def activate_update(refusal: str) -> None:
    """Switch to the waiting release and reload into it, or say why it has to wait."""

    def reload() -> None:
        js.window.onbeforeunload = None  # the user has been asked already
        js.location.reload()

    def changed(_: "Any") -> None:
        if waiting.state == "activated":
            reload()

    container = _container()
    registration = container and await container.getRegistration()
    waiting = registration and registration.waiting
    if not waiting:  # it has taken over already, or this tab gets its files from the server
        reload()
        return
    waiting.onstatechange = changed
    container.onmessage = lambda _: js.window.alert(refusal)
    waiting.postMessage("activate")
