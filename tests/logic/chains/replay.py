"""Checks a chain's proof as a reader would: from its English sentences and the candidates alone.

It imports nothing from `solver`. A sentence that it doesn't know, or one that doesn't follow from
the sentences before it, raises `BadProofError`.
"""

import re
from itertools import combinations, pairwise, product

from tests.logic.eureka import read_eureka

_SLOTS = {
    "C": r"(r\d+c\d+)",
    "D": r"(\w)",
    "H": r"(\w+ \d+)",
    "N": r"(\d+)",
    "F": r"(r\d+c\d+ is (?:not )?\w)",
    "L": r"([\w ,]+?)",
}
_SENTENCES = {
    "look_at_candidate": "Look at the candidate <D> in <C>.",
    "look_at_cell": "Look at <C>. It must be one of its candidates, <L>, so try each in turn.",
    "look_at_house": "Look at <H>. Its <D> must go in one of <L>, so try each in turn.",
    "suppose": "Suppose <F>, and follow what that forces.",
    "case": "Case <N> of <N>: suppose <F>.",
    "same_cell": "<C> is <D>, so it can't also be <D>.",
    "same_house": "<C> is <D>, so <C>, which sees it in <H>, can't be <D>.",
    "must_differ": "<C> is <D>, so <C>, which sees it, can't be <D>.",
    "last_digit": "With <L> ruled out of <C>, its only candidate left is <D>.",
    "last_place": "With <D> ruled out of <L>, the <D> of <H> must go in <C>.",
    "locked": "Without <L>, the <D> of <H> must go in one of <L>. "
    "<C> sees each of those, so it can't be <D>.",
    "hidden_pair": "Without <L>, the <L> of <H> can go only in <L>, and fill them: a hidden pair. "
    "So <C> can't be <D>.",
    "naked_pair": "Without <L>, only <L> are left for <L>: a naked pair. "
    "<C> sees both, so it can't be <D>.",
    "x_wing": "Without <L>, the <D>s of <L> can go only in <L>: an X-Wing. So <C> can't be <D>.",
    "refuted": "That is the opposite of what we supposed, so the supposition was wrong: <F>.",
    "clash": "Now <C> both is and is not <D>. That can't be, so the supposition was wrong: <F>.",
    "agreed": "One of these cases must be the true one, and they all lead to the same result: <F>.",
    "either_way": "<C> is <D> in case 1, and <C> is in case 2. "
    "<L> sees? both, so (?:it|they) can't be <D>.",
    "eureka": "In Eureka notation, [^:]+(: [^:]+)",
}
_PATTERNS = {
    name: re.compile(re.sub("<(.)>", lambda slot: _SLOTS[slot[1]], text.replace(".", r"\.")))
    for name, text in _SENTENCES.items()
}


class BadProofError(Exception):
    pass


def need(condition, complaint):
    if not condition:
        raise BadProofError(complaint)


def items(text):
    return re.split(", | and ", text)


def fact_in(text):
    """A fact is a cell's name, a digit, and whether the cell holds it."""
    words = text.split()
    return words[0], words[-1], "not" not in words


class Reader:
    """Candidates are pairs such as ("r1c1", "5")."""

    def __init__(self, rules, masks):
        self.size = rules.size
        self.candidates = {
            self.named((cell, digit))
            for cell, mask in enumerate(masks)
            for digit in range(1, self.size + 1)
            if mask >> digit & 1
        }
        self.houses = {
            f"{house.kind} {house.number}": {self.cell(cell) for cell in house.cells}
            for house in rules.houses
        }
        self.pairs = [{self.cell(cell) for cell in group.cells} for group in rules.groups]
        self.branches = []
        self.links = set()
        self.cover = None
        self.proved = set()
        self.used = set()

    def cell(self, index):
        row, column = divmod(index, self.size)
        return f"r{row + 1}c{column + 1}"

    def named(self, candidate):
        return self.cell(candidate[0]), "0123456789ABCDEFGHIJKLMNOP"[candidate[1]]

    def read(self, sentence):
        for name, pattern in _PATTERNS.items():
            if match := pattern.fullmatch(sentence):
                self.used.add(name)
                getattr(self, name)(*match.groups())
                return
        raise BadProofError("unknown sentence")

    def in_cell(self, cell):
        return {candidate for candidate in self.candidates if candidate[0] == cell}

    def in_house(self, house, digit):
        return {(cell, digit) for cell in self.houses[house]} & self.candidates

    def exclusive(self, first, second):
        if first[0] == second[0]:
            return first[1] != second[1]
        groups = [*self.houses.values(), *self.pairs]
        return first[1] == second[1] and any({first[0], second[0]} <= cells for cells in groups)

    def derive(self, candidate, holds, premises):
        """Add a fact, if the present branch already holds the facts it rests on."""
        need(candidate in self.candidates, "not a candidate")
        need(self.branches and set(premises) <= set(self.branches[-1]), "premise not yet shown")
        self.branches[-1].append((*candidate, holds))
        self.links |= {("strong" if holds else "weak", fact[:2], candidate) for fact in premises}

    def look_at_candidate(self, digit, cell):
        need((cell, digit) in self.candidates, "not a candidate")
        self.cover = {(cell, digit, True), (cell, digit, False)}

    def look_at_cell(self, cell, digits):
        need({(cell, digit) for digit in items(digits)} == self.in_cell(cell), "wrong candidates")
        self.cover = {(cell, digit, True) for digit in items(digits)}

    def look_at_house(self, house, digit, cells):
        need({(c, digit) for c in items(cells)} == self.in_house(house, digit), "wrong places")
        self.cover = {(cell, digit, True) for cell in items(cells)}

    def suppose(self, text):
        need(fact_in(text) in self.cover, "not where we were told to look")
        self.branches.append([fact_in(text)])
        self.links = set()

    def case(self, number, total, text):
        self.suppose(text)
        need((int(number), int(total)) == (len(self.branches), len(self.cover)), "miscounted")

    def rule_out(self, true, false):
        need(self.exclusive(true, false), "both can be true")
        self.derive(false, False, [(*true, True)])

    def same_cell(self, cell, digit, other_digit):
        self.rule_out((cell, digit), (cell, other_digit))

    def same_house(self, cell, digit, other, house, other_digit):
        need({cell, other} <= self.houses[house], "not in that house")
        self.must_differ(cell, digit, other, other_digit)

    def must_differ(self, cell, digit, other, other_digit):
        self.rule_out((cell, digit), (other, other_digit))

    def last_of(self, group, gone, candidate):
        need(gone <= group and group - gone == {candidate}, "not the only one left")
        self.derive(candidate, True, [(*premise, False) for premise in gone])

    def last_digit(self, digits, cell, digit):
        self.last_of(self.in_cell(cell), {(cell, gone) for gone in items(digits)}, (cell, digit))

    def last_place(self, gone_digit, cells, digit, house, cell):
        gone = {(other, gone_digit) for other in items(cells)}
        self.last_of(self.in_house(house, digit), gone, (cell, digit))

    def pattern(self, without, groups, cells, digits, target):
        """Try every way to fill the groups: each must rule out the target."""
        gone = {tuple(reversed(item.split(" in "))) for item in items(without)}
        need(gone <= set().union(*groups), "a premise has no part in the pattern")
        left = [group - gone for group in groups]
        need(set().union(*left) == set(product(items(cells), digits)), "not the pattern named")
        for choice in product(*left):
            if not any(self.exclusive(*pair) for pair in combinations(choice, 2)):
                need(any(self.exclusive(true, target) for true in choice), "target survives")
        self.derive(target, False, [(*premise, False) for premise in gone])

    def locked(self, without, digit, house, cells, *target):
        self.pattern(without, [self.in_house(house, digit)], cells, [digit], target)

    def hidden_pair(self, without, digits, house, cells, *target):
        groups = [self.in_house(house, digit) for digit in items(digits)]
        self.pattern(without, groups, cells, items(digits), target)

    def naked_pair(self, without, digits, cells, *target):
        groups = [self.in_cell(cell) for cell in items(cells)]
        self.pattern(without, groups, cells, items(digits), target)

    def x_wing(self, without, digit, houses, cells, *target):
        kind, numbers = houses.split("s ", 1)
        groups = [self.in_house(f"{kind} {number}", digit) for number in items(numbers)]
        self.pattern(without, groups, cells, [digit], target)

    def refuted(self, text):
        self.clash(*self.branches[0][0][:2], text)

    def clash(self, cell, digit, text):
        need(len(self.branches) == 1, "more than one supposition")
        branch = self.branches[0]
        need({(cell, digit, True), (cell, digit, False)} <= set(branch), "no contradiction")
        need(fact_in(text) == (*branch[0][:2], not branch[0][2]), "not the opposite")
        self.proved.add(fact_in(text))

    def need_all_cases(self):
        need({branch[0] for branch in self.branches} == self.cover, "a case is missing")

    def agreed(self, text):
        self.need_all_cases()
        need(all(fact_in(text) in branch for branch in self.branches), "a case ends otherwise")
        self.proved.add(fact_in(text))

    def either_way(self, first, digit, second, cells, lost):
        self.need_all_cases()
        need(len(self.branches) == 2, "not two cases")
        for true, branch in zip((first, second), self.branches, strict=True):
            need((true, digit, True) in branch, "not shown in that case")
            for cell in items(cells):
                need(self.exclusive((true, digit), (cell, lost)), "doesn't see both")
        self.proved |= {(cell, lost, False) for cell in items(cells)}

    def eureka(self, text):
        """The notation is a chain in its own right, with the same result."""
        written = read_eureka(text, {self.cell(cell): cell for cell in range(self.size**2)})
        nodes = [self.named((*cells, digit)) for cells, digit in written.nodes]
        links = list(pairwise(nodes + nodes[:1] * written.loop))
        for first, second in links[::2]:
            groups = [self.in_cell(first[0]), *(self.in_house(h, first[1]) for h in self.houses)]
            need({first, second} in groups, "not a strong link")
        need(all(self.exclusive(*link) for link in links[1::2]), "not a weak link")
        # In a loop, every second node is true, so any odd node and any even one will do.
        pairs = list(product(nodes[::2], nodes[1::2])) if written.loop else [(nodes[0], nodes[-1])]
        placed, removed = (set(map(self.named, it)) for it in (written.place, written.remove))
        need(all((true, true) in pairs for true in placed), "not placed")
        for lost in removed:
            need(any(all(self.exclusive(lost, end) for end in it) for it in pairs), "not removed")
        results = {(*true, True) for true in placed} | {(*lost, False) for lost in removed}
        need(results == self.proved, "another result")

    def check_drawing(self, frame):
        """The frame shows the present branch, as far as it has been told."""
        links = {
            (role, self.named(start), self.named(end))
            for role, pairs in frame.links.items()
            for start, end in pairs
        }
        need(links == self.links, "draws other links than those told")
        drawn = {
            self.named(candidate): role == "on"
            for role, candidates in frame.candidates.items()
            for candidate in candidates
        }
        need(drawn == {fact[:2]: fact[2] for fact in self.branches[-1]}, "draws other facts")


def replay(rules, masks, step):
    """Check that the proof proves just what the step does. Return the kinds of sentence used."""
    reader = Reader(rules, masks)
    for frame in step.prove():
        sentence = frame.words.text("en")
        try:
            reader.read(sentence)
            if reader.branches and not reader.proved:
                reader.check_drawing(frame)
        except BadProofError as error:
            raise BadProofError(f"{error}: {sentence}") from None
    claimed = {(*reader.named(candidate), True) for candidate in step.place}
    claimed |= {(*reader.named(candidate), False) for candidate in step.remove}
    need(claimed and claimed == reader.proved, "the step is not what was proved")
    need({fact[:2] for fact in claimed} <= reader.candidates, "not a candidate")
    return reader.used
