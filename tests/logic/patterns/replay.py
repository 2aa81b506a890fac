"""Checks a pattern's proof from its sentences and the candidates. Shares no code with it."""

import re
from itertools import pairwise, permutations, product

from tests.logic.eureka import SYMBOLS, read_eureka
from tests.logic.patterns.replay_colours import replay_colours
from tests.logic.patterns.replay_unique import replay_rectangle

COLOUR_ROLES = {"green": "on", "purple": "other"}


class Replay:
    """A copy of the candidates as sets, and the rules as plain groups."""

    def __init__(self, board, givens=None):
        rules, size = board.rules, board.rules.size
        self.cell = {f"r{c // size + 1}c{c % size + 1}": c for c in range(size * size)}
        self.house = {(f"puzzle.house_{h.kind}", h.number): set(h.cells) for h in rules.houses}
        groups = [*self.house.values(), *(group.cells for group in rules.groups)]
        self.peers = {pair for group in groups for pair in permutations(group, 2)}
        self.notes = [{d for d in range(size + 1) if mask >> d & 1} for mask in board.candidates]
        self.digits = bytes(board.digits)
        self.givens = givens or self.digits

    def check(self, step):
        """Every removal, and nothing else, follows from the proof."""
        frames = step.prove()
        keys = {frame.words.key for frame in frames}
        assert ".look_" in frames[0].words.key
        assert not frames[0].candidates
        if "pattern.fish" in keys:
            proved = self.fish(frames)
        elif "pattern.colour_start" in keys:
            proved = replay_colours(self, frames)
        elif keys & {"unique.loop", "unique.solved"}:
            proved = replay_rectangle(self, frames)
        elif "pattern.held" in keys:
            proved = self.locked(frames)
        elif "pattern.subset" in keys:
            proved = self.subset(frames)
        elif "pattern.stem" in keys:
            proved = self.blossom(frames)
        elif "pattern.overlay" in keys:
            proved = self.overlay(frames, step.place)
        else:
            proved = self.chain(frames)
        assert proved == set(step.remove) == set(frames[-1].candidates["remove"]) != set()
        for frame in frames:
            for marked in frame.candidates.values():
                assert all(digit in self.notes[cell] for cell, digit in marked)
            for colour in re.findall("|".join(COLOUR_ROLES), frame.words.text()):
                assert frame.candidates.get(COLOUR_ROLES[colour]), "a colour that isn't drawn"

    def digit(self, symbol):
        (symbol,) = symbol
        return SYMBOLS.index(symbol)

    def listed(self, words):
        """The digits of a list such as "1, 2 or 4–7"."""
        text = words if isinstance(words, str) else words.text()
        runs = re.findall(r"\b(\w)(?:–(\w))?\b", text)
        return {d for a, b in runs for d in range(self.digit(a), self.digit(b or a) + 1)}

    def rules_out(self, node, spot):
        (cells, digit), (cell, lost) = node, spot
        return self.see({cell}, cells) if digit == lost else cells == {cell}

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
            assert self.notes[cell] == {digit, other} == set(map(self.digit, args["digits"]))
            return off, (cells, other)
        on = self.claim(args["on"], "pattern.is")
        if words.key == "pattern.strong_house":
            (house,) = self.houses(args["house"])
            assert (self.places(house, digit) - cells, digit) == on
            assert self.places(house, digit) == cells | on[0] == self.cells(args["cells"])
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
        if words.key == "pattern.weak_cell":
            off = on[0], self.digit(words.args["digit"])
            assert len(on[0]) == 1
            assert on != off
            return on, off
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
        assert all(before[1] == after[0] for before, after in pairwise(links))
        closed = len(links) % 2 == 0
        assert not closed or links[-1][1] == links[0][0]
        pairs = links[1::2] if closed else [(links[0][0], links[-1][1])]
        proved, unwritten = set(), set()
        for words in (frame.words for frame in frames):
            if words.key == "pattern.remote_ends":
                proved |= self.remote_ends(words.args, links)
            elif words.key == "pattern.ends_again":
                unwritten |= self.ends_again(words.args, frames, links)
            elif words.key.startswith("pattern.ends"):
                first, last, lost = self.ends(words)
                assert (first == last) == (words.key in ("pattern.ends_meet", "pattern.ends_same"))
                assert (first, last) in pairs or (last, first) in pairs
                assert all(self.rules_out(end, spot) for end in (first, last) for spot in lost)
                proved |= lost
        written = read_eureka(frames[-1].words.text(), self.cell)
        assert (written.loop, written.place, written.remove) == (closed, set(), proved)
        nodes = [node for link in links[::2] for node in link]
        for (cells, digit), (shown, shown_digit) in zip(nodes, written.nodes, strict=True):
            assert (cells, digit) == (self.places(shown, digit), shown_digit)
        return proved | unwritten

    def ends(self, words):
        """The two claims of which a sentence takes one to be true, and what it rules out."""
        args = words.args
        cells = self.cells(args.get("targets") or args["cell"])
        lost = set(product(cells, self.listed(args.get("lost") or args["digit"])))
        if words.key == "pattern.ends_meet":
            first = last = cells, self.digit(args["digit"])
        elif words.key == "pattern.ends_across":
            first, last = self.claim(args["seen"], "pattern.is"), (cells, self.digit(args["own"]))
        else:
            first, last = (self.claim(args[end], "pattern.is") for end in ("first", "last"))
        return first, last, lost

    def remote_ends(self, args, links):
        (first, digit), (last, last_digit) = links[0][0], links[-1][1]
        targets, digits = self.cells(args["targets"]), set(map(self.digit, args["digits"]))
        assert digit == last_digit
        assert self.cells(args["ends"]) == first | last
        assert self.see(targets, first | last)
        assert all(self.notes[c] == digits for link in links for c in link[0][0])
        return {(cell, d) for cell in targets for d in digits & self.notes[cell]}

    def ends_again(self, args, frames, links):
        """Another digit can take the place of the chain's first and last."""
        strong = [frame.words.args for frame in frames if ".strong_" in frame.words.key]
        first, last = (self.cells(it.get("cells") or it["cell"]) for it in (strong[0], strong[-1]))
        digit, targets = self.digit(args["digit"]), self.cells(args["targets"])
        assert digit not in (links[0][1][1], links[-1][0][1])
        assert all(self.places(end, digit) for end in (first, last))
        assert self.cells(args["cells"]) == self.places(first | last, digit)
        assert self.see(targets, self.cells(args["cells"]))
        return set(product(targets, [digit]))

    def blossom(self, frames):
        (stem,), ending = self.cells(frames[1].words.args["cell"]), frames[-1].words.args
        holders, digit = self.cells(ending["cells"]), self.digit(ending["digit"])
        weak = [self.weak(f.words) for f in frames if ".weak" in f.words.key]
        strong = [self.strong(f.words) for f in frames if ".strong" in f.words.key]
        assert [on for on, _ in weak] == [({stem}, own) for own in sorted(self.notes[stem])]
        for (_, lost), (off, on) in zip(weak, strong, strict=True):
            assert (lost, digit) == (off, on[1])
            assert on[0] <= holders
        assert self.see(self.cells(ending["targets"]), holders)
        return set(product(self.cells(ending["targets"]), [digit]))

    def subset(self, frames):
        cells, args = self.cells(frames[1].words.args["cells"]), frames[2].words.args
        digits, houses = self.listed(args["lost"]), self.houses(args["houses"])
        assert set().union(*(self.notes[cell] for cell in cells)) == digits
        assert len(cells) == len(digits)
        assert all(cells <= house for house in houses)
        return {(c, d) for house in houses for c in house - cells for d in digits & self.notes[c]}

    def overlay(self, frames, place):
        """Place the digit row by row, in every way."""
        digit = self.digit(frames[1].words.args["digit"])
        ways = [set()]
        for (kind, _), row in self.house.items():
            if kind == "puzzle.house_row" and all(self.digits[cell] != digit for cell in row):
                ways = [
                    way | {cell}
                    for way in ways
                    for cell in self.places(row, digit)
                    if not any(self.see({cell}, {other}) for other in way)
                ]
        placed = {cell for cell, held in enumerate(self.digits) if held == digit}
        ways = [way for way in ways if all((way | placed) & it for it in self.house.values())]
        told = [self.cells(f.words.args["cells"]) for f in frames if "number" in f.words.args]
        assert sorted(map(sorted, told)) == sorted(map(sorted, ways))
        assert len(told) == frames[1].words.args["count"]
        assert set(place) == set(product(set.intersection(*ways), [digit]))
        unused = self.cells(frames[len(told) + 2].words.args["targets"])
        assert not unused & set.union(*ways)
        return set(product(unused, [digit]))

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
