"""A small picture of a grid, as SVG nodes."""

from solver.rules.geometry import box_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Json


def thumbnail(row: "Json") -> "Json":
    """Draw a stored game's row, with a square for each given and a dot for each entry."""
    givens, digits = row["givens"], row["digits"]
    size = round(len(givens) ** 0.5)
    squares, dots = [], []
    for cell, symbol in enumerate(digits):
        if givens[cell] != ".":
            squares.append(f"M{cell % size}.2 {cell // size}.2h.6v.6h-.6z")
        elif symbol != ".":
            dots.append(f"M{cell % size}.5 {cell // size}.5h0")
    down, across = (size, size) if "jigsaw" in row["kinds"] else box_shape(size)
    lines = [f"M0 {at}h{size}" for at in range(0, size + 1, down)]
    lines += [f"M{at} 0v{size}" for at in range(0, size + 1, across)]
    paths = (("boxes", lines), ("givens", squares), ("entries", dots))
    return {
        "viewBox": f"-0.1 -0.1 {size}.2 {size}.2",
        "nodes": [("path", [("class", name), ("d", "".join(parts))], "") for name, parts in paths],
    }
