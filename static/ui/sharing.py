"""Sharing the puzzle: a link, the system's share sheet and a QR code."""

from solver.formats.link import write_fragment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View


def link(state: "State") -> str:
    """The address that opens this puzzle."""
    return state.address + "#" + write_fragment(state.puzzle)


def prepare(state: "State") -> None:
    """Have the QR code drawn, when the dialog opens."""
    if state.qr is None:
        state.ask("qr", {"text": link(state)})


def _copy(state: "State", _: None) -> None:
    state.effects += (("copy", link(state)),)


def _copied(state: "State", succeeded: bool) -> None:
    state.notify("good" if succeeded else "bad", "copied" if succeeded else "not_copied")


def _send(state: "State", _: None) -> None:
    state.effects += (("send", link(state)),)


def _drawn(state: "State", qr: "Json") -> None:
    state.qr = qr


ACTIONS: "Handlers" = {"copy": _copy, "copied": _copied, "send": _send}
RESULTS: "Handlers" = {"qr": _drawn}


def view(state: "State") -> "View":
    """The Share dialog."""
    if state.dialog != "share":
        return {"dialog-share": {"open": False}}
    tone, words = state.notice or ("", {})
    qr = state.qr or {"size": 1, "path": ""}
    return {
        "dialog-share": {"open": True},
        "link": {"value": link(state)},
        "send": {"hidden": not state.can_send},
        "qr": {"hidden": not state.qr, "viewBox": f"0 0 {qr['size']} {qr['size']}"},
        "qr-path": {"d": qr["path"]},
        "qr-wait": {"hidden": not state.pending("qr"), "text": state.say("qr_wait")},
        "share-note": {
            "text": words.get(state.language) or state.say("share_note"),
            "data-tone": tone,
        },
    }
