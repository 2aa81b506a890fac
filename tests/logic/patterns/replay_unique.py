"""The part of the replay that follows a unique or avoidable rectangle."""

from itertools import combinations, product


def replay_rectangle(replay, frames):
    """Fill the cells that the sentences name in every way. Those that can't swap must all agree."""
    said = {frame.words.key: frame.words.args for frame in frames}
    corners, pair, options = _corners(replay, said)
    _check_shape(replay, corners)
    if subset := said.get("unique.extras_naked"):
        options |= {cell: replay.notes[cell] for cell in replay.cells(subset["cells"])}
    sides = [_side(replay, f.words.args) for f in frames if f.words.key == "unique.side"]
    fillings = [dict(zip(options, digits, strict=True)) for digits in product(*options.values())]
    apart = [cells for cells in combinations(options, 2) if cells in replay.peers]
    fillings = [
        filling
        for filling in fillings
        if all(filling[one] != filling[two] for one, two in apart)
        and all(any(filling[cell] == digit for cell in cells) for cells, digit in sides)
        and {filling[cell] for cell in corners} != pair
    ]
    remove = set(frames[-1].candidates["remove"])
    for spot, filling in product(remove, fillings):
        assert any(replay.rules_out(({cell}, digit), spot) for cell, digit in filling.items())
    return remove


def _corners(replay, said):
    """The corners, the two digits, and what each corner may be."""
    if loop := said.get("unique.loop"):
        corners, pair = replay.cells(loop["cells"]), set(map(replay.digit, loop["digits"]))
        assert all(pair <= replay.notes[cell] for cell in corners)
        return corners, pair, {cell: replay.notes[cell] for cell in corners}
    solved, supposed = (
        {replay.cell[it.args["cell"]]: replay.digit(it.args["digit"]) for it in said[key]["facts"]}
        for key in ("unique.solved", "unique.completed")
    )
    assert all(replay.digits[c] == digit and not replay.givens[c] for c, digit in solved.items())
    pair = {*solved.values(), *supposed.values()}
    assert len(pair) == 2
    options = {cell: replay.notes[cell] or {solved[cell]} for cell in solved | supposed}
    return set(options), pair, options


def _check_shape(replay, corners):
    assert len(corners) == 4
    assert all(len(house & corners) in (0, 2) for house in replay.house.values())


def _side(replay, args):
    (house,), digit = replay.houses(args["house"]), replay.digit(args["digit"])
    assert replay.places(house, digit) == replay.cells(args["cells"])
    return replay.cells(args["cells"]), digit
