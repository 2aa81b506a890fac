"""Where a grid's heavy lines go. For the forms that are made of cells, not of paths."""

from functools import lru_cache

from solver.rules.ruleset import Rules

LEFT, RIGHT, TOP, BOTTOM = SIDES = (1, 2, 4, 8)


@lru_cache
def find_walls(rules: Rules) -> tuple[int, ...]:
    """Return, for each cell, a mask of the sides where its box or the grid ends."""
    regions = rules.regions or bytes(rules.cell_count)
    box_of = {divmod(cell, rules.size): region for cell, region in enumerate(regions)}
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
