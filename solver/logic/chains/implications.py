"""Follow the implications of one assumed fact."""

from collections import deque
from typing import NamedTuple

from solver.logic.chains.graph import Branch, Graph
from solver.logic.chains.inner_patterns import InnerPatterns
from solver.rules.digits import mask_of


class Trail(NamedTuple):
    """The facts reached. `support[fact]` has a bit for each fact in its proof, itself included.

    A trail stops at its `clash`: a fact whose denial it has already reached.
    """

    reasons: Branch
    support: dict[int, int]
    clash: int | None

    def proof_of(self, *facts: int) -> Branch:
        """Return the part of the trail that the proofs of these facts need."""
        needed = 0
        for fact in facts:
            needed |= self.support[fact]
        return {fact: reason for fact, reason in self.reasons.items() if needed >> fact & 1}


class Propagator:
    """Follows assumptions breadth first, and caches each trail.

    A `dynamic` one takes account of the candidates that it has ruled out on the way. With `plus` it
    tries patterns whenever singles run out. With `one_digit` it uses no link inside a cell.
    """

    def __init__(
        self, graph: Graph, *, dynamic: bool, one_digit: bool = False, plus: bool = False
    ) -> None:
        self.graph = graph
        self._sizes = [len(group.nodes) for group in graph.groups]
        self._weak = graph.peers if one_digit else graph.rivals
        self._groups_of = [
            [group for group in groups[one_digit:] if dynamic or self._sizes[group] == 2]
            for groups in graph.groups_of
        ]
        self._patterns = InnerPatterns(graph) if plus else None
        self._trails: dict[int, Trail] = {}

    def trail(self, assumed: int) -> Trail:
        """Return everything that follows from a fact, up to the first contradiction."""
        if assumed not in self._trails:
            reasons: Branch = {assumed: None}
            support = {assumed: 1 << assumed}
            clash = self._propagate(assumed, reasons, support)
            self._trails[assumed] = Trail(reasons, support, clash)
        return self._trails[assumed]

    def _propagate(self, assumed: int, reasons: Branch, support: dict[int, int]) -> int | None:
        """Fill in `reasons` and `support`. Return the fact that is a contradiction, if any."""
        groups, groups_of, weak = self.graph.groups, self._groups_of, self._weak
        left = self._sizes.copy()
        gone = bytearray(len(weak))
        # True nodes go first, so that each false one finds its shortest reason.
        true = deque([assumed >> 1] if assumed & 1 else [])
        false = deque([] if assumed & 1 else [assumed >> 1])
        while true or false or self._use_patterns(left, false, reasons, support):
            if true:
                node = true.popleft()
                proof = support[2 * node + 1]
                for rival in weak[node]:
                    fact = 2 * rival
                    if fact not in support:
                        reasons[fact] = node
                        support[fact] = proof | 1 << fact
                        if fact + 1 in support:
                            return fact
                        false.append(rival)
                continue
            node = false.popleft()
            gone[node] = True
            for index in groups_of[node]:
                left[index] -= 1
                if left[index] != 1:
                    continue
                group = groups[index]
                proof = 0
                for member in group.nodes:
                    if gone[member]:
                        proof |= support[2 * member]
                    else:
                        fact = 2 * member + 1
                if fact not in support:
                    reasons[fact] = group
                    support[fact] = proof | 1 << fact
                    if fact - 1 in support:
                        return fact
                    true.append(fact >> 1)
        return None

    def _use_patterns(
        self, left: list[int], false: deque[int], reasons: Branch, support: dict[int, int]
    ) -> bool:
        """Queue what the simplest kind of pattern rules out, and say whether there was any."""
        if self._patterns is None:
            return False
        gone = mask_of([fact >> 1 for fact in support if not fact & 1])
        for node, pattern in self._patterns.simplest(left, gone):
            if 2 * node not in support:
                proof = 1 << 2 * node
                for premise in pattern.premises:
                    proof |= support[2 * premise]
                reasons[2 * node] = pattern
                support[2 * node] = proof
                false.append(node)
        return bool(false)
