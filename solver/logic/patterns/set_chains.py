"""Chains of almost locked sets: WXYZ-Wing, ALS-XZ and ALS-XY-Wing."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, permutations

from solver.logic.board import Board
from solver.logic.patterns.almost_locked import Web, held_frames, set_frame
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.links import (
    AlmostLocked,
    Link,
    Node,
    look_at_cells,
    prove_chain,
)
from solver.logic.patterns.masks import candidates_at, members
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules import Rules


def wxyz_wings(board: Board) -> Findings:
    """An ALS-XZ of four cells and four digits."""
    web = Web()
    yield from web.weave(board, largest=3)
    for found, (first, second) in _pairs(board, web):
        if found.size == 4 == (first.digits | second.digits).bit_count():
            yield found


def als_xz(board: Board) -> Findings:
    """Two sets joined by one digit, or by two."""
    web = Web()
    yield from web.weave(board)
    # Three cells or fewer are a naked subset or a wing.
    yield from (found if found.size > 3 else None for found, _ in _pairs(board, web))
    for first, joined in enumerate(web.joined):
        yield None
        for x, y in combinations(joined, 2):
            for second in members(joined[x] & joined[y] & -2 << first):
                yield _doubly_joined(board, web, (first, second), 1 << x | 1 << y)


def als_xy_wings(board: Board) -> Findings:
    """Two sets, each joined to a third by a different digit."""
    web = Web()
    yield from web.weave(board)
    places = tuple(board.places)
    for first, joined in enumerate(web.joined):
        for x, z in permutations(joined, 2):
            yield None
            # Each far end is wanted once, through the smallest pivot.
            wanted = web.useful[first][z] & -2 << first
            for pivot in members(joined[x]) if wanted else ():
                for y, onward in web.joined[pivot].items():
                    if (reached := onward & wanted) and y not in (x, z):
                        wanted ^= reached
                        for last in members(reached):
                            path = (first, pivot, last)
                            found = _chain(board.rules, places, web, path, (z, x, y, z))
                            yield found if found.size > 3 else None


def _pairs(board: Board, web: Web) -> Iterator[tuple[Finding, list[AlmostLocked]]]:
    places = tuple(board.places)
    for first, joined in enumerate(web.joined):
        for x, z in permutations(joined, 2):
            for second in members(joined[x] & web.useful[first][z] & -2 << first):
                found = _chain(board.rules, places, web, (first, second), (z, x, z))
                yield found, [web.sets[first], web.sets[second]]


def _chain(
    rules: Rules, places: Sequence[int], web: Web, path: Sequence[int], digits: Sequence[int]
) -> Finding:
    """Set `path[i]` must hold `digits[i + 1]` if it lacks `digits[i]`."""
    digit = digits[0]
    remove = candidates_at(web.seeing[path[0]][digit] & web.seeing[path[-1]][digit], digit)
    sets = [web.sets[index] for index in path]
    size = sum(one.cells.bit_count() for one in sets)
    return Finding(size, remove, partial(_prove_chain, rules, places, sets, digits, remove))


def _prove_chain(
    rules: Rules,
    places: Sequence[int],
    sets: Sequence[AlmostLocked],
    digits: Sequence[int],
    remove: Sequence[Candidate],
) -> list[Frame]:
    chain = [
        Link(Node(one.cells & places[off], off), Node(one.cells & places[on], on), one)
        for one, off, on in zip(sets, digits, digits[1:], strict=False)
    ]
    return prove_chain(rules, chain, remove, [set_frame(rules, one) for one in sets])


def _doubly_joined(board: Board, web: Web, pair: Sequence[int], joints: int) -> Finding | None:
    """Each set gets one of the two joining digits, and so must hold all its other digits."""
    sets = [web.sets[index] for index in pair]
    cells = sets[0].cells | sets[1].cells
    one, two = (web.seeing[index] for index in pair)
    claims = [(Node(cells, digit), one[digit] & two[digit]) for digit in members(joints)]
    claims += [
        (Node(group.cells, digit), seeing[digit] & ~cells)
        for group, seeing in zip(sets, (one, two), strict=True)
        for digit in members(group.digits & ~joints)
    ]
    held = [
        (Node(node.cells & board.places[node.digit], node.digit), targets)
        for node, targets in claims
        if targets
    ]
    if not held or cells.bit_count() <= 3:
        return None
    remove = {spot for node, targets in held for spot in candidates_at(targets, node.digit)}
    prove = partial(_prove_doubly_joined, board.rules, sets, joints, held)
    return Finding(cells.bit_count(), tuple(sorted(remove)), prove)


def _prove_doubly_joined(
    rules: Rules, sets: Sequence[AlmostLocked], joints: int, held: Sequence[tuple[Node, int]]
) -> list[Frame]:
    cells = sets[0].cells | sets[1].cells
    return [
        look_at_cells(rules, cells),
        *(set_frame(rules, one) for one in sets),
        Frame(Message("pattern.joined", digits=digit_names(joints)), {"pattern": members(cells)}),
        Frame(Message("pattern.locked", digits=digit_names(joints)), {"pattern": members(cells)}),
        *held_frames(rules, cells, held),
    ]
