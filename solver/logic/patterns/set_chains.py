"""Chains of almost locked sets: WXYZ-Wing, ALS-XZ and ALS-XY-Wing.

A chain reads the same both ways, so `& -2 << first` keeps only the sets that come after the first.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, permutations

from solver.logic.board import Board
from solver.logic.frames import look_at
from solver.logic.house_layout import bits
from solver.logic.patterns.almost_locked import AlsGraph, als_graph_of, held_frames, set_frames
from solver.logic.patterns.chain_proofs import prove_chain
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.strong_links import AlmostLocked, Link, Node, candidates_at
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS


def wxyz_wings(board: Board) -> Findings:
    """Find WXYZ-Wings, which are ALS-XZs of four cells and four digits."""
    als_graph = AlsGraph()
    yield from als_graph.connect(board, largest=3)
    yield from _pairs(board, als_graph, lambda cells, digits: cells == digits == 4)


def als_xz(board: Board) -> Findings:
    """Find ALS-XZs: two sets joined by one digit, or by two."""
    als_graph = yield from als_graph_of(board)
    # Three cells or fewer are a naked subset or a wing.
    yield from _pairs(board, als_graph, lambda cells, _: cells > 3)
    for first, joined in enumerate(als_graph.joined):
        yield None
        for x, y in combinations(joined, 2):
            for second in bits(joined[x] & joined[y] & -2 << first):
                yield _doubly_linked(board, als_graph, (first, second), 1 << x | 1 << y)


def als_xy_wings(board: Board) -> Findings:
    """Find ALS-XY-Wings: two sets, each joined to a third by a different digit."""
    als_graph = yield from als_graph_of(board)
    sizes = [one.cells.bit_count() for one in als_graph.sets]
    # Thousands of paths may clear the same cells; only a smaller one is worth a finding.
    smallest: dict[tuple[int, int], int] = {}
    for first, joined in enumerate(als_graph.joined):
        for x, z in permutations(joined, 2):
            yield None
            for pivot, y, last in _far_ends(als_graph, first, x, z):
                size = sizes[first] + sizes[pivot] + sizes[last]
                effect = z, als_graph.seeing[first][z] & als_graph.seeing[last][z]
                if 3 < size < smallest.get(effect, size + 1):
                    smallest[effect] = size
                    yield _chain(board, als_graph, (first, pivot, last), (z, x, y, z))


def _far_ends(als_graph: AlsGraph, first: int, x: int, z: int) -> Iterator[tuple[int, int, int]]:
    """Yield (pivot, joining digit, last set), with the smallest pivot for each last set."""
    wanted = als_graph.useful[first][z] & -2 << first
    for pivot in bits(als_graph.joined[first][x]) if wanted else ():
        for y, onward in als_graph.joined[pivot].items():
            if (reached := onward & wanted) and y not in (x, z):
                wanted ^= reached
                yield from ((pivot, y, last) for last in bits(reached))


def _pairs(board: Board, als_graph: AlsGraph, wanted: Callable[[int, int], bool]) -> Findings:
    """Find two sets joined by one digit, if `wanted` accepts their counts of cells and digits."""
    for first, (one, joined) in enumerate(zip(als_graph.sets, als_graph.joined, strict=True)):
        yield None
        for x, z in permutations(joined, 2):
            for second in bits(joined[x] & als_graph.useful[first][z] & -2 << first):
                cells, digits = als_graph.sets[second]
                if wanted((one.cells | cells).bit_count(), (one.digits | digits).bit_count()):
                    yield _chain(board, als_graph, (first, second), (z, x, z))


def _chain(
    board: Board, als_graph: AlsGraph, path: Sequence[int], digits: Sequence[int]
) -> Finding:
    """Build the finding in which set `path[i]` holds `digits[i + 1]` if it lacks `digits[i]`."""
    digit = digits[0]
    remove = candidates_at(
        als_graph.seeing[path[0]][digit] & als_graph.seeing[path[-1]][digit], digit
    )
    sets = [als_graph.sets[index] for index in path]
    size = sum(one.cells.bit_count() for one in sets)
    return Finding(size, remove, partial(_prove_chain, board, sets, digits, remove))


def _prove_chain(
    board: Board,
    sets: Sequence[AlmostLocked],
    digits: Sequence[int],
    remove: Sequence[Candidate],
) -> list[Frame]:
    places = board.places
    chain = [
        Link(Node(one.cells & places[off], off), Node(one.cells & places[on], on), one)
        for one, off, on in zip(sets, digits, digits[1:], strict=False)
    ]
    shape = set_frames(board, sets)
    if len(sets) == 2:
        words = Message("pattern.xz", x=SYMBOLS[digits[1]], z=SYMBOLS[digits[0]])
        both = bits(sets[0].cells | sets[1].cells)
        shape.append(Frame(words, {"pattern": both}, shape[-1].candidates))
    return prove_chain(board, chain, remove, shape)


def _doubly_linked(
    board: Board, als_graph: AlsGraph, pair: Sequence[int], joints: int
) -> Finding | None:
    """Build the finding for two sets joined by two digits, or None if it is of no use.

    Each set gets one of the joining digits, and so must hold all its other digits.
    """
    sets = [als_graph.sets[index] for index in pair]
    cells = sets[0].cells | sets[1].cells
    one, two = (als_graph.seeing[index] for index in pair)
    claims = [(Node(cells, digit), one[digit] & two[digit]) for digit in bits(joints)]
    claims += [
        (Node(group.cells, digit), seeing[digit] & ~cells)
        for group, seeing in zip(sets, (one, two), strict=True)
        for digit in bits(group.digits & ~joints)
    ]
    held = [
        (Node(node.cells & board.places[node.digit], node.digit), targets)
        for node, targets in claims
        if targets
    ]
    if not held or cells.bit_count() <= 3:
        return None
    remove = {
        candidate for node, targets in held for candidate in candidates_at(targets, node.digit)
    }
    prove = partial(_prove_doubly_linked, board, sets, joints, held)
    return Finding(cells.bit_count(), tuple(sorted(remove)), prove)


def _prove_doubly_linked(
    board: Board, sets: Sequence[AlmostLocked], joints: int, held: Sequence[tuple[Node, int]]
) -> list[Frame]:
    cells = sets[0].cells | sets[1].cells
    shape = set_frames(board, sets)
    return [
        look_at(board, cells),
        *shape,
        Frame(
            Message("pattern.joined", digits=digit_names(joints)),
            {"pattern": bits(cells)},
            shape[-1].candidates,
        ),
        Frame(
            Message("pattern.locked", digits=digit_names(joints)),
            {"pattern": bits(cells)},
            shape[-1].candidates,
        ),
        *held_frames(board, cells, held),
    ]
