"""Grids on the whole picture: corners to drag, or several grids to choose from."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.app.state import State, View

    Corners = Sequence[Sequence[float]]  # as fractions of the picture


def _bounds(corners: "Corners") -> "tuple[float, float, float, float]":
    xs, ys = [it[0] for it in corners], [it[1] for it in corners]
    return min(xs), min(ys), max(xs), max(ys)


def _contains_middle(corners: "Corners", other: "Corners") -> bool:
    left, top, right, bottom = _bounds(corners)
    x, y = [sum([it[axis] for it in other]) / len(other) for axis in (0, 1)]
    return left <= x <= right and top <= y <= bottom


def with_grid(grids: "Sequence[Corners]", corners: "Corners") -> "tuple[list[Corners], int]":
    """Put a grid in place of the one that it lies on, or last. Return the grids and its index."""
    same = [at for at, it in enumerate(grids) if _contains_middle(it, corners)]
    index = same[0] if same else len(grids)
    return list(grids[:index]) + [corners] + list(grids[index + 1 :]), index


def in_reading_order(grids: "Sequence[Corners]") -> "list[Corners]":
    """Sort grids row by row. A row has those that start above its highest grid's middle."""
    waiting, ordered = sorted(grids, key=lambda it: _bounds(it)[1]), []
    while waiting:
        _, top, _, bottom = _bounds(waiting[0])
        row = [it for it in waiting if _bounds(it)[1] <= (top + bottom) / 2]
        waiting = waiting[len(row) :]
        ordered += sorted(row, key=_bounds)
    return ordered


def _path(grids: "Sequence[Corners]") -> str:
    return "".join(["M" + " ".join([f"{x:.4f},{y:.4f}" for x, y in it]) + "z" for it in grids])


def corners_view(state: "State", corners: "Corners") -> "View":
    """Describe one outline, with a handle at each corner."""
    elements: View = {
        "picture-how": {"text": state.say("picture.drag")},
        "picture-outline": {"d": _path([corners])},
        "picture-handles": {"count": len(corners)},
        "picture-grids": {"count": 0},
    }
    for index, (x, y) in enumerate(corners):
        elements[f"picture-handles-{index}"] = {
            "style": f"left:{100 * x}%;top:{100 * y}%",
            "aria-label": state.say("picture.corner", number=index + 1),
        }
    return elements


def grids_view(state: "State", grids: "Sequence[Corners]", chosen: int) -> "View":
    """Describe a numbered button over each grid."""
    elements: View = {
        "picture-how": {"text": state.say("picture.tap_grid")},
        "picture-outline": {"d": _path(grids)},
        "picture-handles": {"count": 0},
        "picture-grids": {"count": len(grids)},
    }
    for index, corners in enumerate(grids):
        left, top, right, bottom = [100 * it for it in _bounds(corners)]
        elements[f"picture-grids-{index}"] = {
            "style": f"left:{left}%;top:{top}%;width:{right - left}%;height:{bottom - top}%",
            "aria-label": state.say("picture.grid", number=index + 1),
            "aria-current": "true" if index == chosen else None,
        }
        elements[f"picture-grids-{index}-number"] = {"text": str(index + 1)}
    return elements
