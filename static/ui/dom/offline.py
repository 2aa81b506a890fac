"""The service worker, from the page's side: offline use and updates."""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.dom.loop import Loop


def _container() -> "Any":
    """Absent on plain http, and in some private modes."""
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
        # Another tab has updated, and this one must follow to match its files.
        if app.state.offline:
            app.dispatch(("update_waiting", None))
        check()

    container.oncontrollerchange = taken_over if container.controller else check
    registration.onupdatefound = check
    js.document.onvisibilitychange = look_for_update  # an installed page is seldom reloaded
    if registration.active and not container.controller:
        app.dispatch(("offline", None))  # a forced reload bypasses the cache, but it is whole
    check()


async def activate_update() -> None:
    """Switch to the waiting release, and reload into it."""
    container = js.navigator.serviceWorker
    registration = await container.getRegistration()
    waiting = registration.waiting
    if not waiting:  # another tab has switched already
        js.location.reload()
        return
    waiting.onstatechange = lambda _: waiting.state == "activated" and js.location.reload()
    waiting.postMessage("activate")
