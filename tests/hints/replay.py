"""Replays a proof under clues frame by frame, knowing only each kind's `holds`.

A frame may use the candidates of the cells that it marks, and the clues that it lights. No way to
fill them that obeys those clues may keep a candidate that the frame rules out.
"""

from functools import cache
from itertools import permutations, product
from math import prod

from solver.diagnose.probe import Probe
from solver.rules.digits import digits_in
from solver.rules.registry import kind_of
from solver.work import finish

#: Frames with more ways than this to fill their cells are not replayed.
MOST_WAYS = 5000


@cache
def latin_squares():
    """All 576 of size 4."""
    rows = list(permutations(range(1, 5)))
    grids = [[]]
    for _ in range(4):
        grids = [
            [*grid, row]
            for grid in grids
            for row in rows
            if all(a != b for above in grid for a, b in zip(above, row, strict=True))
        ]
    return [bytes(digit for row in grid for digit in row) for grid in grids]


@cache
def whole_grids(rules, clues):
    """All that obey the clues at size 4. Above that, a sample."""
    if rules.size == 4:
        grids = latin_squares()
    else:
        empty = bytes(rules.cell_count)
        grids = finish(Probe(rules.only(clues), None).find(empty, 200, nodes=2000)).solutions
    return [
        grid
        for grid in grids
        if all(grid[cell] != grid[it] for cell, peers in enumerate(rules.peers) for it in peers)
        and all(kind_of(clue.kind).holds(grid, clue, rules) for clue in clues)
    ]


def ways(rules, cells, clues, masks):
    """The grids that a frame can't tell from the solution, or None if they can't be listed."""
    reach = {cell for each in rules.constraints if each.clue in clues for cell in each.cells}
    if rules.size == 4 or not reach <= {cell for clue in clues for cell in clue.cells}:
        grids = whole_grids(rules, tuple(clues))
        return [grid for grid in grids if all(masks[cell] >> grid[cell] & 1 for cell in cells)]
    free = sorted({*cells, *(cell for clue in clues for cell in clue.cells)})
    options = [digits_in(masks[it]) if it in cells else range(1, rules.size + 1) for it in free]
    if prod(map(len, options)) > MOST_WAYS:
        return None
    found = []
    for way in product(*options):
        grid = bytearray(rules.cell_count)
        for cell, digit in zip(free, way, strict=True):
            grid[cell] = digit
        is_apart = all(grid[peer] != grid[cell] for cell in free for peer in rules.peers[cell])
        if is_apart and all(kind_of(it.kind).holds(bytes(grid), it, rules) for it in clues):
            found.append(grid)
    return found


def allows(rules, grid, cell, digit):
    if grid[cell]:
        return grid[cell] == digit
    return all(grid[peer] != digit for peer in rules.peers[cell])


def replay(step, board):
    """Assert that each frame follows, and that they give the step. Return the kinds checked."""
    rules, checked, gone = board.rules, set(), set()
    masks = [
        1 << digit if digit else mask
        for digit, mask in zip(board.digits, board.candidates, strict=True)
    ]
    is_refuted = step.technique != "contradiction"
    for frame in step.prove():
        key, marks = frame.words.key, frame.candidates
        cells = set(frame.cells.get("house") or frame.cells.get("pattern", ()))
        lost = {*marks.get("off", ()), *marks.get("remove", ())} - gone
        is_dead_end = key in ("filling.then_no_place", "filling.then_broken")
        if key == "filling.then_suppose":
            assert marks["on"] == list(step.remove)
            assert {cell for cell, _ in lost} <= {step.remove[0][0]}
        elif lost or is_dead_end:
            found = ways(rules, cells, frame.clues, masks)
            if found is not None:
                kept = [it for it in lost if any(allows(rules, grid, *it) for grid in found)]
                assert not (found if is_dead_end else kept), frame.words.text()
                checked |= {clue.kind for clue in frame.clues}
        for cell, digit in lost:
            masks[cell] &= ~(1 << digit)
        gone |= lost
        is_refuted |= is_dead_end or 0 in masks
    assert is_refuted
    assert step.technique == "contradiction" or gone == set(step.remove)
    return checked
