"""Where a grid's heavy lines go. Every form that draws takes them from here."""

from functools import lru_cache

from solver.rules import Rules

LEFT, RIGHT, TOP, BOTTOM = SIDES = (1, 2, 4, 8)


@lru_cache
def find_walls(rules: Rules) -> tuple[int, ...]:
    """For each cell, a mask of the sides where its box or the grid ends."""
    box_of = {
        divmod(cell, rules.size): house.number
        for house in rules.houses
        if house.kind == "box"
        for cell in house.cells
    }
    moves = {LEFT: (0, -1), RIGHT: (0, 1), TOP: (-1, 0), BOTTOM: (1, 0)}
    return tuple(
        sum(
            side
            for side, (down, across) in moves.items()
            if box_of.get((row + down, column + across)) != box_of[row, column]
        )
        for row in range(rules.size)
        for column in range(rules.size)
    )
