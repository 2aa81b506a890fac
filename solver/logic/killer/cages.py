"""A cage's *combinations*: the sets of different digits that make its total."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from operator import and_, or_

from solver.logic.board import Board
from solver.logic.frames import either_cell, names, so_place, so_remove
from solver.logic.house_layout import bits
from solver.logic.killer import totals
from solver.logic.killer.totals import KnownTotal
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import either_digit
from solver.messages import Message
from solver.rules.digits import SYMBOLS, every_digit, mask_of


def last_in_cage(board: Board) -> Iterator[Step]:
    """Fill a cage's only empty cell."""
    for cage in _cages(board):
        cell = cage.empty.bit_length() - 1
        if cage.empty == 1 << cell and cage.left in bits(board.candidates[cell]):
            prove = partial(_proof, _prove_last, board.copy(), cage, cell)
            yield Step("last_in_cage", 11, ((cell, cage.left),), (), prove)


def cage_combinations(board: Board) -> Iterator[Step]:
    """Remove digits that are in none of a cage's combinations. Cages with fewest come first."""
    found = [(_combinations(board, cage), cage) for cage in _cages(board)]
    for combinations, cage in sorted(found, key=lambda each: len(each[0])):
        spare = board.digits_of(cage.empty) & ~reduce(or_, combinations, 0)
        if combinations and (remove := board.among(cage.empty, spare)):
            prove = partial(_proof, _prove_combinations, board.copy(), cage, remove)
            yield Step("cage_combinations", 13, (), remove, prove)


def cage_candidates(board: Board) -> Iterator[Step | None]:
    """Remove candidates that no arrangement of any of the cage's combinations uses."""
    for cage in _cages(board):
        yield None
        fits = _fits(board, cage)
        taken = [reduce(or_, masks) for masks in zip(*fits.values(), strict=True)]
        if fits and (remove := totals.unused(board, cage.empty, taken)):
            prove = partial(_proof, _prove_candidates, board.copy(), cage, remove)
            yield Step("cage_candidates", 24, (), remove, prove)


def cage_digit(board: Board) -> Iterator[Step | None]:
    """Find a digit that a cage must hold. Place it, or remove it from cells that see its places."""
    for cage in _cages(board):
        yield None
        fits = _fits(board, cage)
        for digit in bits(reduce(and_, fits) if fits else 0):
            spots = bits(board.places[digit] & cage.empty)
            prove = partial(_proof, _prove_digit, board.copy(), cage, digit)
            if len(spots) == 1:
                yield Step("cage_digit", 27, ((spots[0], digit),), (), prove)
            elif remove := board.among(board.layout.seeing(spots), 1 << digit):
                yield Step("cage_digit", 27, (), remove, prove)


def _cages(board: Board) -> list[KnownTotal]:
    cages = board.layout.totals
    return [totals.sum_on(board, cells, total) for cells, total in cages if cells & board.empty]


def _combinations(board: Board, cage: KnownTotal) -> tuple[int, ...]:
    placed = mask_of([board.digits[cell] for cell in bits(cage.cells)])
    free = every_digit(board.rules.size) & ~placed
    return totals.combinations_of(free, cage.empty.bit_count(), cage.left)


def _fits(board: Board, cage: KnownTotal) -> dict[int, tuple[int, ...]]:
    """Map each combination that the candidates allow to the digits of it that each cell takes."""
    candidates = tuple(board.candidates[cell] for cell in bits(cage.empty))
    combinations = _combinations(board, cage) if len(candidates) <= totals.MOST_CELLS else ()
    return {each: taken for each in combinations if (taken := totals.fitting(candidates, each))}


def _opening(board: Board, cage: KnownTotal) -> list[Frame]:
    cells = bits(cage.cells)
    words = Message("killer.look", total=cage.total, cell=board.rules.cell_name(cells[0]))
    return [Frame(words, {"house": cells}), *totals.what_is_left(board, cage)]


def _scene(board: Board, cage: KnownTotal, key: str, combinations: Sequence[int]) -> Frame:
    words = Message(
        key,
        count=cage.empty.bit_count(),
        left=cage.left,
        ways=totals.list_sums([bits(each) for each in combinations]),
    )
    marks = board.among(cage.empty, reduce(or_, combinations))
    return Frame(words, {"house": bits(cage.cells)}, {"on": marks})


def _listing(board: Board, cage: KnownTotal) -> list[Frame]:
    every = _combinations(board, cage)
    return [*_opening(board, cage), _scene(board, cage, "killer.combinations", every)]


def _narrowing(board: Board, cage: KnownTotal) -> list[Frame]:
    frames, fits = _listing(board, cage), list(_fits(board, cage))
    if len(fits) < len(_combinations(board, cage)):
        frames.append(_scene(board, cage, "killer.fitting", fits))
    return frames


def _proof(
    prove: Callable[..., list[Frame]], board: Board, cage: KnownTotal, what: object
) -> list[Frame]:
    return totals.highlight_cages(board, prove(board, cage, what), [cage.cells])


def _prove_last(board: Board, cage: KnownTotal, cell: int) -> list[Frame]:
    frames = _opening(board, cage)
    if cage.cells == cage.empty:
        frames.append(Frame(Message("killer.alone"), {"target": [cell]}))
    return [*frames, so_place(board, frames[-1], cell, cage.left)]


def _prove_combinations(board: Board, cage: KnownTotal, remove: Sequence[Candidate]) -> list[Frame]:
    frames = _listing(board, cage)
    unused = either_digit(mask_of([digit for _, digit in remove]))
    words = Message("killer.unused", digits=unused, count=len(_combinations(board, cage)))
    frames.append(replace(frames[-1], words=words))
    return [*frames, so_remove(board, frames[-1], remove)]


def _prove_candidates(board: Board, cage: KnownTotal, remove: Sequence[Candidate]) -> list[Frame]:
    frames = _narrowing(board, cage)
    possible = reduce(or_, _fits(board, cage))
    if spare := [(cell, digit) for cell, digit in remove if not possible >> digit & 1]:
        unused = either_digit(mask_of([digit for _, digit in spare]))
        words = Message("killer.unused", digits=unused, count=len(_fits(board, cage)))
        frames.append(Frame(words, {"house": bits(cage.cells)}, {"off": spare}))
    for cell, digit in remove:
        if possible >> digit & 1:
            words = Message(
                "killer.no_rest",
                count=cage.empty.bit_count() - 1,
                cell=board.rules.cell_name(cell),
                digit=SYMBOLS[digit],
                others=names(board, cage.empty & ~(1 << cell)),
                rest=cage.left - digit,
            )
            frames.append(Frame(words, {"house": bits(cage.cells)}, {"off": [(cell, digit)]}))
    return [*frames, so_remove(board, frames[-1], remove)]


def _prove_digit(board: Board, cage: KnownTotal, digit: int) -> list[Frame]:
    spots, symbol = board.places[digit] & cage.empty, SYMBOLS[digit]
    words = Message(
        "killer.needed",
        count=len(_fits(board, cage)),
        digit=symbol,
        cells=either_cell(board, spots),
    )
    scene = Frame(words, {"house": bits(cage.cells)}, {"on": board.among(spots, 1 << digit)})
    frames = [*_narrowing(board, cage), scene]
    if spots.bit_count() == 1:
        return [*frames, so_place(board, scene, spots.bit_length() - 1, digit)]
    targets = board.layout.seeing(bits(spots)) & board.places[digit]
    words = Message(
        "proof.common_peer", digit=symbol, targets=names(board, targets), count=targets.bit_count()
    )
    scene = replace(scene, words=words, cells={**scene.cells, "target": bits(targets)})
    return [*frames, scene, so_remove(board, scene, board.among(targets, 1 << digit))]
