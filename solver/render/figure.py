"""The lines of a grid, as SVG path data in which a cell is 1 wide. Also runs under MicroPython.

The page, the pictures and the printed sheets all draw these.
"""

from solver.rules.geometry import usual_regions
from solver.rules.ruleset import Rules
from solver.rules.variants import variant_of

CAGE_INSET = 0.09


def figure(rules: Rules) -> "dict[str, str]":
    """Paths by role. "extra" is an area to shade, and the others are lines."""
    variant, size = variant_of(rules), rules.size
    regions = variant.regions or usual_regions(size)
    walls = []
    for cell, region in enumerate(regions):
        y, x = divmod(cell, size)
        if x + 1 < size and regions[cell + 1] != region:
            walls.append(f"M{x + 1} {y}v1")
        if y + 1 < size and regions[cell + size] != region:
            walls.append(f"M{x} {y + 1}h1")
    diagonals = {"diagonal": f"M0 0L{size} {size}", "antidiagonal": f"M{size} 0L0 {size}"}
    shaded = [divmod(cell, size) for cells in variant.extras for cell in cells]
    return {
        "thin": "".join([f"M{at} 0v{size}M0 {at}h{size}" for at in range(1, size)]),
        "thick": "".join(walls),
        "extra": "".join([f"M{x} {y}h1v1h-1z" for y, x in shaded]),
        "extra_edge": "".join([outline(cells, size, CAGE_INSET / 2) for cells in variant.extras]),
        "diagonal": "".join([diagonals.get(flag, "") for flag in variant.flags]),
        "cage": "".join([outline(cells, size, CAGE_INSET) for cells, _ in variant.cages]),
    }


def outline(cells: "tuple[int, ...]", size: int, inset: float) -> str:
    """A line round some cells, a little inside their edge."""
    inside = {divmod(cell, size) for cell in cells}
    pieces = []
    for y, x in sorted(inside):
        for out_y, out_x in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            if (y + out_y, x + out_x) in inside:
                continue
            ends = []
            for way in (-1, 1):
                along_y, along_x = out_x * way, out_y * way
                reach = 0.5 - inset  # to an outer corner
                if (
                    y + along_y,
                    x + along_x,
                ) in inside:  # on into the neighbour, or to an inner one
                    turns = (y + along_y + out_y, x + along_x + out_x) in inside
                    reach = 0.5 + inset if turns else 0.5
                end_x = x + 0.5 + out_x * (0.5 - inset) + along_x * reach
                end_y = y + 0.5 + out_y * (0.5 - inset) + along_y * reach
                ends.append(f"{end_x:.2f} {end_y:.2f}")
            pieces.append(f"M{ends[0]}L{ends[1]}")
    return "".join(pieces)


def totals(rules: Rules) -> "list[tuple[int, int]]":
    """Each total, and the cell in whose top left corner it is written."""
    return [(cells[0], total) for cells, total in variant_of(rules).cages if total]


def note_grid(rules: Rules) -> "tuple[int, int, float]":
    """How many notes stand across and down in a cell, and the share of the cell that they span."""
    across = 1
    while across * across < rules.size:
        across += 1
    return across, (rules.size + across - 1) // across, 0.66 if totals(rules) else 0.945
