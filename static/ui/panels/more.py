"""The More dialog: a menu of the other panels."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import State, View


def view(state: "State") -> "View":
    """Which entries apply."""
    empty = {"hidden": state.is_blank}
    return {"more-check": empty, "more-path": empty, "more-play": {"hidden": not state.locked}}
