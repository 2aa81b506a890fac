import pytest

import solver
from solver.generator.beginners import MOST_BLANKS, TIERS

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}


def replay(line, size, last_cells_only):
    """Fill in singles as a child would, by rules that are stated here afresh."""
    height, width = BOXES[size]
    names = [
        {("r", r), ("c", c), ("b", r // height, c // width)}
        for r in range(size)
        for c in range(size)
    ]
    houses = [[n for n, it in enumerate(names) if name in it] for name in set().union(*names)]
    cells, before = list(line), None
    while cells != before:
        before = list(cells)
        for house in houses:
            empty = [n for n in house if cells[n] == "."]
            for digit in set("123456789"[:size]) - {cells[n] for n in house}:
                taken = set().union(*(names[n] for n, it in enumerate(cells) if it == digit))
                places = empty if last_cells_only else [n for n in empty if not names[n] & taken]
                if len(places) == 1:
                    cells[places[0]] = digit
    return "".join(cells)


@pytest.mark.parametrize("size", TIERS)
def test_a_puzzle_has_just_its_blanks_and_singles_solve_it(size):
    for blanks in (1, *TIERS[size], MOST_BLANKS[size]):
        for index in range(3):
            made = solver.generate(size=size, blanks=blanks, seed=1, index=index)
            assert (str(made.puzzle).count("."), made.level) == (blanks, "easy")
            is_first_steps = blanks <= TIERS[size][1]
            assert replay(str(made.puzzle), size, is_first_steps) == str(made.solution)
            assert solver.solve(made.puzzle).solutions == (made.solution,)


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"blanks": 0}, "from 1 to 48 blanks, not 0"),
        ({"blanks": 13, "size": 4}, "from 1 to 12 blanks, not 13"),
        ({"blanks": 2.5, "size": 6}, "from 1 to 24 blanks, not 2.5"),
        ({"blanks": 5, "size": 8}, "Sizes on offer: 4, 6 and 9"),
        ({"blanks": 5, "level": "hard"}, "Leave out"),
        ({"blanks": 5, "variant": "killer"}, "Leave out"),
        ({"blanks": 5, "symmetry": "rotational"}, "Leave out"),
    ],
)
def test_what_is_not_on_offer_is_refused(wish, words):
    with pytest.raises(solver.PuzzleError, match=words):
        solver.generate(**wish)
