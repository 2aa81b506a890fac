"""Checks a pattern's proof from its sentences and the candidates. Shares no code with it."""

import re
from itertools import pairwise, permutations, product

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


class Replay:
    """A copy of the candidates as sets, and the rules as plain groups."""

    def __init__(self, board):
        rules, size = board.rules, board.rules.size
        self.cell = {f"r{c // size + 1}c{c % size + 1}": c for c in range(size * size)}
        self.house = {(f"puzzle.house_{h.kind}", h.number): set(h.cells) for h in rules.houses}
        groups = [*self.house.values(), *(group.cells for group in rules.groups)]
        self.peers = {pair for group in groups for pair in permutations(group, 2)}
        self.notes = [{d for d in range(size + 1) if mask >> d & 1} for mask in board.candidates]

    def check(self, step):
        """Every removal, and nothing else, follows from the proof."""
        frames = step.prove()
        keys = {frame.words.key for frame in frames}
        assert ".look_" in frames[0].words.key
        assert not frames[0].candidates
        if "pattern.fish" in keys:
            proved = self.fish(frames)
        elif "pattern.colour_start" in keys:
            proved = self.colouring(frames)
        elif "pattern.held" in keys:
            proved = self.locked(frames)
        else:
            proved = self.chain(frames)
        assert proved == set(step.remove) == set(frames[-1].candidates["remove"]) != set()
        for frame in frames:
            for marked in frame.candidates.values():
                assert all(digit in self.notes[cell] for cell, digit in marked)

    def cells(self, names):
        return {self.cell[name] for name in ([names] if isinstance(names, str) else names)}

    def houses(self, words):
        if "rest" in words.args:
            return self.houses(words.args["first"]) + self.houses(words.args["rest"])
        if "numbers" in words.args:
            return self.houses(words.args["numbers"])
        key = re.sub(r"proof\.(.*)_number", r"puzzle.house_\1", words.key)
        return [self.house[key, words.args["number"]]]

    def places(self, cells, digit):
        return {cell for cell in cells if digit in self.notes[cell]}

    def see(self, these, those):
        return self.peers.issuperset(product(these, those))

    def claim(self, words, key):
        if (words.key, key) == ("pattern.neither", "pattern.is_not"):
            cells = self.cells([words.args["first"], words.args["second"]])
            return cells, SYMBOLS.index(words.args["digit"])
        assert words.key == key
        return self.cells(words.args["cells"]), SYMBOLS.index(words.args["digit"])

    def strong(self, words):
        """The claim taken as false, and the one that must then be true."""
        args = words.args
        cells, digit = off = self.claim(args["off"], "pattern.is_not")
        if words.key == "pattern.strong_cell":
            (cell,), other = cells, SYMBOLS.index(args["digit"])
            assert self.notes[cell] - {digit} == {other}
            return off, (cells, other)
        on = self.claim(args["on"], "pattern.is")
        if words.key == "pattern.strong_house":
            (house,) = self.houses(args["house"])
            assert (self.places(house, digit) - cells, digit) == on
            assert self.places(house, digit) & cells
        else:
            group = self.cells(args["cells"])
            left = {d for c in group for d in self.notes[c] if d != digit or c not in cells}
            assert all(self.see({cell}, group - {cell}) for cell in group)
            assert left == set(map(SYMBOLS.index, args["digits"]))
            assert len(left) == len(group)
            assert on[1] in left
            assert self.places(group, on[1]) == on[0]
        return off, on

    def weak(self, words):
        on = self.claim(words.args["on"], "pattern.is")
        off = self.claim(words.args["off"], "pattern.is_not")
        assert on[1] == off[1]
        assert self.see(on[0], off[0])
        if "house" in words.args:
            assert on[0] | off[0] <= self.houses(words.args["house"])[0]
        return on, off

    def chain(self, frames):
        links = []
        for frame in frames:
            if frame.words.key.startswith(("pattern.strong", "pattern.weak")):
                role = ("strong", "weak")[len(links) % 2]
                links.append(getattr(self, role)(frame.words))
                assert sum(map(len, frame.links.values())) == len(links)
                for (cell, digit), node in zip(frame.links[role][-1], links[-1], strict=True):
                    assert cell in node[0]
                    assert digit == node[1]
        assert len(links) % 2
        assert all(before[1] == after[0] for before, after in pairwise(links))
        (first, digit), (last, last_digit) = links[0][0], links[-1][1]
        args = frames[-1].words.args
        targets, digits = self.cells(args["targets"]), args.get("digits") or [args["digit"]]
        digits = set(map(SYMBOLS.index, digits))
        assert digit == last_digit in digits
        assert self.cells(args["ends"]) == first | last
        assert self.see(targets, first | last)
        if len(digits) > 1:
            assert all(self.notes[c] == digits for link in links for c in link[0][0])
        return {(cell, d) for cell in targets for d in digits & self.notes[cell]}

    def colouring(self, frames):
        digit = SYMBOLS.index(frames[1].words.args["digit"])
        colours, lost = [self.cells(frames[1].words.args["cell"]), set()], set()
        for frame in frames[2:]:
            key, args = frame.words.key, frame.words.args
            side = "colour" in args and args["colour"].key == "pattern.colour_second"
            if key == "pattern.colour_link":
                old, new = self.cells(args["old"]), self.cells(args["new"])
                assert self.places(self.houses(args["house"])[0], digit) == old | new
                assert old <= colours[not side]
                colours[side] |= new
            elif key == "pattern.colour_either":
                assert [self.cells(args["first"]), self.cells(args["second"])] == colours
            elif key == "pattern.colour_clash":
                one, two = self.cells(args["pair"])
                assert self.see({one}, {two})
                assert {one, two} <= colours[side] == self.cells(args["targets"])
                lost |= colours[side]
            else:
                first, second = self.cells(args["first"]), self.cells(args["second"])
                assert first <= colours[0]
                assert second <= colours[1]
                assert self.see(self.cells(args["target"]), first | second)
                lost |= self.cells(args["target"])
        return {(cell, digit) for cell in lost}

    def fish(self, frames):
        args = frames[1].words.args
        digit = SYMBOLS.index(args["digit"])
        bases, covers = self.houses(args["bases"]), self.houses(args["covers"])
        base, cover = set().union(*bases), set().union(*covers)
        fins, targets = self.cells(args["fins"]), self.cells(args["targets"])
        assert len(base) == len(cover) == sum(map(len, bases)) == sum(map(len, covers))
        assert self.places(base - cover, digit) == fins != set()
        assert targets <= cover - base
        assert self.see(targets, fins)
        return {(cell, digit) for cell in targets}

    def locked(self, frames):
        """Try every way to fill the pattern's cells: each holds the digits said to be held."""
        fillings = [{}]
        for cell in self.cells(frames[0].words.args["cells"]):
            peers = [other for other in fillings[0] if self.see({cell}, {other})]
            fillings = [
                {**filling, cell: digit}
                for filling in fillings
                for digit in self.notes[cell] - {filling[peer] for peer in peers}
            ]
        proved = set()
        for frame in frames:
            if frame.words.key == "pattern.held":
                cells, digit = self.claim(frame.words, "pattern.held")
                targets = self.cells(frame.words.args["targets"])
                assert all(any(filling[cell] == digit for cell in cells) for filling in fillings)
                assert self.see(targets, cells)
                proved |= {(cell, digit) for cell in targets}
        return proved
