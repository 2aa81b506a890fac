"""The part of the replay that follows a colouring. A candidate's colour is (network, side)."""

from itertools import product

SIDES = {"pattern.colour_first": 0, "pattern.colour_second": 1}


def replay_colours(replay, frames):
    """What the sentences remove."""
    colouring = Colouring(replay)
    for frame in frames[1:]:
        getattr(colouring, frame.words.key.removeprefix("pattern.colour_"))(**frame.words.args)
        for side, role in enumerate(("on", "other")):
            told = {spot for spot, colour in colouring.colours.items() if colour[1] == side}
            assert set(frame.candidates[role]) == told
    return colouring.removed


class Colouring:
    """One method for each sentence. `cases` are the choices of true sides that are still open."""

    def __init__(self, replay):
        self.replay = replay
        self.colours, self.removed = {}, set()
        self.cases = [()]

    def spot(self, cell, digit, **_):
        return self.replay.cell[cell], self.replay.digit(digit)

    def exclusive(self, one, two):
        return one != two and self.replay.rules_out(({one[0]}, one[1]), two)

    def true_in(self, case, spot):
        network, side = self.colours[spot]
        return case[network] == side

    def rival(self, spot, conflict):
        """The coloured candidate that a clause says is at odds with this one."""
        rival = self.spot(**conflict.args)
        assert self.colours[rival][1] == SIDES[conflict.args["colour"].key]
        assert self.exclusive(spot, rival)
        assert (spot[0] == rival[0]) == (conflict.key == "pattern.colour_beside")
        return rival

    def not_all(self, *spots):
        self.cases = [c for c in self.cases if not all(self.true_in(c, spot) for spot in spots)]

    def start(self, new, colour):
        self.colours[self.spot(**new.args)] = len(self.cases[0]), SIDES[colour.key]
        self.cases = [(*case, side) for case, side in product(self.cases, (0, 1))]

    again = start

    def opposite(self, ends, new, colour):
        new = self.spot(**new.args)
        assert len(ends) == 2
        (old,) = ends - {new}
        network, side = self.colours[old]
        assert SIDES[colour.key] != side
        self.colours[new] = network, 1 - side

    def link(self, house, digit, cells, new, colour):
        (house,), digit = self.replay.houses(house), self.replay.digit(digit)
        assert self.replay.places(house, digit) == self.replay.cells(cells)
        self.opposite(set(product(self.replay.cells(cells), [digit])), new, colour)

    def cell(self, cell, digits, new, colour):
        (cell,) = self.replay.cells(cell)
        assert self.replay.notes[cell] == set(map(self.replay.digit, digits))
        self.opposite(set(product([cell], self.replay.notes[cell])), new, colour)

    def either(self, green, purple):
        for side, spots in enumerate((green, purple)):
            colours = {self.colours[self.spot(**spot.args)] for spot in spots}
            assert colours == {(len(self.cases[0]) - 1, side)}

    def clash(self, cell, digit, colour, conflict):
        spot = self.spot(cell, digit)
        assert self.colours[spot][1] == SIDES[colour.key]
        self.not_all(spot, self.rival(spot, conflict))

    def empties(self, colour, cell, rivals):
        cell, rivals = self.replay.cell[cell], [self.spot(**rival.args) for rival in rivals]
        assert {self.colours[rival][1] for rival in rivals} == {SIDES[colour.key]}
        for digit in self.replay.notes[cell]:
            assert any(self.exclusive(rival, (cell, digit)) for rival in rivals)
        self.not_all(*rivals)

    def bridge(self, own, conflict):
        spot = self.spot(**own.args)
        assert self.colours[spot] == (0, 0)
        self.not_all(spot, self.rival(spot, conflict))

    def doomed(self, first, second):
        self.bridge(**first.args)
        self.bridge(**second.args)

    def false(self, spots):
        spots = {self.spot(**spot.args) for spot in spots}
        assert not any(self.true_in(case, spot) for case in self.cases for spot in spots)
        self.removed |= spots

    def trap(self, cell, digit, first, second):
        spot = self.spot(cell, digit)
        rivals = [self.rival(spot, conflict) for conflict in (first, second)]
        assert all(any(self.true_in(case, rival) for rival in rivals) for case in self.cases)
        self.removed.add(spot)
