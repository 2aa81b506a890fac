"""Simple colouring, multi-colouring and 3D Medusa: what follows from networks of strong links."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, product

from solver.logic.board import Board
from solver.logic.frames import look_at
from solver.logic.house_layout import bits
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.networks import (
    Network,
    candidate_name,
    colour_name,
    networks,
    paint,
    strike,
)
from solver.logic.patterns.strong_links import (
    candidates_at,
    house_links,
    look_at_digit,
    plain_links,
)
from solver.logic.step import Candidate, Frame
from solver.messages import Message
from solver.rules.digits import mask_of
from solver.rules.ruleset import House

#: In candidates. Fewer make a subset or a locked candidate.
_SMALLEST = 4


def colourings(board: Board) -> Findings:
    """Find simple colourings of one digit.

    A colour that sees itself is false, and a cell that sees both colours loses the digit.
    """
    for digit in range(1, board.rules.size + 1):
        yield None
        for network in networks(house_links(board, digit)):
            if len(network.colours) >= _SMALLEST:
                yield from _within_network(board, network)


def medusas(board: Board) -> Findings:
    """Find 3D Medusas: colourings of several digits, joined in cells with two candidates."""
    yield None
    for network in networks(plain_links(board)):
        yield None
        if len(network.colours) >= _SMALLEST and len({d for _, d in network.colours}) > 1:
            yield from _within_network(board, network, several=True)


def multi_colourings(board: Board) -> Findings:
    """Find multi-colourings: two networks of one digit, coloured so that two greens are peers."""
    for digit in range(1, board.rules.size + 1):
        sides = [
            (network, _cells(network, 0), [_seen(board, network.side(side)) for side in (0, 1)])
            for found in networks(house_links(board, digit))
            for network in (found, found.swapped())
        ]
        for (one, green, near), (two, other_green, far) in combinations(sides, 2):
            # Two lone links are a Turbot Fish.
            size = len(one.colours) + len(two.colours)
            if one.tree is two.tree or size <= _SMALLEST or not near[0][digit] & other_green:
                continue
            yield None
            if green & far[1][digit]:
                yield Finding(
                    size, tuple(one.side(0)), partial(_prove_false_colour, board, one, two)
                )
            elif other_green & near[1][digit]:
                yield Finding(
                    size, tuple(two.side(0)), partial(_prove_false_colour, board, two, one)
                )
            elif targets := near[1][digit] & far[1][digit] & ~green & ~other_green:
                remove = candidates_at(targets, digit)
                yield Finding(size, remove, partial(_prove_wings, board, one, two, remove))
        yield None


def _cells(network: Network, colour: int) -> int:
    return mask_of([cell for cell, _ in network.side(colour)])


def _seen(board: Board, true: Sequence[Candidate], *, several: bool = False) -> list[int]:
    """Return, for each digit, the mask of places that it loses if all these candidates are true."""
    lost = [0] * len(board.places)
    for cell, digit in true:
        lost[digit] |= board.layout.peers[cell] & board.places[digit]
        for other in bits(board.candidates[cell] & ~(1 << digit)) if several else ():
            lost[other] |= 1 << cell
    return lost


def _within_network(board: Board, network: Network, *, several: bool = False) -> Findings:
    """Find a colour that is false, and the uncoloured candidates that both colours rule out."""
    size = len(network.tree)
    seen = [_seen(board, network.side(side), several=several) for side in (0, 1)]
    for colour, lost in enumerate(seen):
        side = network.side(colour)
        if clashing := [candidate for candidate in side if lost[candidate[1]] >> candidate[0] & 1]:
            yield Finding(size, tuple(side), partial(_prove_clash, board, network, clashing[0]))
        for cell in bits(board.empty) if several else ():
            if all(lost[digit] >> cell & 1 for digit in bits(board.candidates[cell])):
                prove = partial(_prove_emptied, board, network, colour, cell)
                yield Finding(size, tuple(side), prove)
    if remove := tuple(
        candidate
        for digit, (green, purple) in enumerate(zip(*seen, strict=True))
        for candidate in candidates_at(green & purple, digit)
        if candidate not in network.colours
    ):
        yield Finding(size, remove, partial(_prove_traps, board, network, remove))


def _rivals(board: Board, candidate: Candidate, others: Sequence[Candidate]) -> Iterator[Candidate]:
    """Yield those of the others that can't be true together with the candidate."""
    cell, digit = candidate
    for other in others:
        if board.layout.peers[cell] >> other[0] & 1 if other[1] == digit else other[0] == cell:
            yield other


def _rival(board: Board, candidate: Candidate, network: Network, colour: int) -> Candidate:
    return next(_rivals(board, candidate, network.side(colour)))


def _conflict(board: Board, candidate: Candidate, rival: Candidate, colour: int) -> Message:
    """Say how a candidate conflicts with its rival, such as "sees the green 5 in r1c1"."""
    key = "pattern.colour_beside" if candidate[0] == rival[0] else "pattern.colour_sees"
    return Message(key, colour=colour_name(colour), **candidate_name(board, rival).args)


def _opening(board: Board, *coloured: Network) -> list[Frame]:
    links = [link for network in coloured for link in network.tree]
    houses = [link.within for link in links if isinstance(link.within, House)]
    if len(houses) == len(links):
        frames = [look_at_digit(links[0].on.digit, houses)]
    else:
        frames = [look_at(board, mask_of([cell for it in coloured for cell, _ in it.colours]))]
    for index, network in enumerate(coloured):
        frames += paint(board, network, frames[-1] if index else None)
    return frames


def _false_colour(
    board: Board, frames: list[Frame], reason: Message, network: Network, colour: int
) -> list[Frame]:
    """Add a frame that gives the reason, and then one that strikes out the colour."""
    side = network.side(colour)
    words = Message(
        "pattern.colour_false", spots=[candidate_name(board, candidate) for candidate in side]
    )
    return [*frames, replace(frames[-1], words=reason), *strike(frames[-1], [(words, side)])]


def _prove_clash(board: Board, network: Network, candidate: Candidate) -> list[Frame]:
    colour = network.colours[candidate]
    reason = Message(
        "pattern.colour_clash",
        colour=colour_name(colour),
        conflict=_conflict(board, candidate, _rival(board, candidate, network, colour), colour),
        **candidate_name(board, candidate).args,
    )
    return _false_colour(board, _opening(board, network), reason, network, colour)


def _prove_emptied(board: Board, network: Network, colour: int, cell: int) -> list[Frame]:
    spots = board.among(1 << cell, board.candidates[cell])
    reason = Message(
        "pattern.colour_empties",
        colour=colour_name(colour),
        cell=board.rules.cell_name(cell),
        rivals=[
            candidate_name(board, _rival(board, candidate, network, colour)) for candidate in spots
        ],
    )
    return _false_colour(board, _opening(board, network), reason, network, colour)


def _prove_traps(board: Board, network: Network, remove: Sequence[Candidate]) -> list[Frame]:
    conclusions, needed = [], set()
    for candidate in remove:
        green, purple = (_rival(board, candidate, network, colour) for colour in (0, 1))
        needed |= {green, purple}
        words = Message(
            "pattern.colour_trap",
            first=_conflict(board, candidate, green, 0),
            second=_conflict(board, candidate, purple, 1),
            **candidate_name(board, candidate).args,
        )
        conclusions.append((words, [candidate]))
    frames = _opening(board, network.reaching(needed))
    return frames + strike(frames[-1], conclusions)


def _touching(board: Board, one: Network, two: Network, colour: int) -> dict[str, Message]:
    """Name a green candidate of `one`, and the candidate of `colour` in `two` that it sees."""
    candidate, rival = next(
        (candidate, rival)
        for candidate, rival in product(one.side(0), two.side(colour))
        if board.layout.peers[candidate[0]] >> rival[0] & 1
    )
    return {
        "own": candidate_name(board, candidate),
        "conflict": _conflict(board, candidate, rival, colour),
    }


def _prove_false_colour(board: Board, one: Network, two: Network) -> list[Frame]:
    first, second = (
        Message("pattern.colour_touch", **_touching(board, one, two, colour)) for colour in (0, 1)
    )
    reason = Message("pattern.colour_doomed", first=first, second=second)
    return _false_colour(board, _opening(board, one, two), reason, one, 0)


def _prove_wings(
    board: Board, one: Network, two: Network, remove: Sequence[Candidate]
) -> list[Frame]:
    frames = _opening(board, one, two)
    bridge = Message("pattern.colour_bridge", **_touching(board, one, two, 0))
    conclusions = []
    for candidate in remove:
        first, second = (
            _conflict(board, candidate, _rival(board, candidate, it, 1), 1) for it in (one, two)
        )
        facts = candidate_name(board, candidate).args
        conclusions.append(
            (Message("pattern.colour_trap", first=first, second=second, **facts), [candidate])
        )
    return [*frames, replace(frames[-1], words=bridge), *strike(frames[-1], conclusions)]
