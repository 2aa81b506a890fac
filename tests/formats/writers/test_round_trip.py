"""Whatever we write, pictures aside, we read back unchanged."""

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from solver.formats import read_file
from solver.formats.writers import FORMS, Result, write_results
from solver.messages import LANGUAGES
from solver.model.outcome import Status
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle, from_line
from tests.formats.writers.samples import BARE, PLAYED, PUZZLE, SOLUTION, unreadable, write

READABLE = [form for form in FORMS if form != "svg"]
WITH_PROGRESS = ("json", "xlsx", "fpuzzles")
EMPTY = Position(Puzzle(bytes(81)))
FULL = Position(Puzzle(SOLUTION.digits))
ONES = Position(Puzzle([1] * 81))
# Its first and last rows are empty, so only the ruling says where it starts.
FLOATING = "...........87.2.3...3.......37.1.92...73.16.....3...9......8.........48.........."
EDGES = {cell for cell in range(81) if {0, 8} & set(divmod(cell, 9))}
# A grid comes from a seed, so shrinking takes long and simplifies little.
UNSHRUNK = (Phase.explicit, Phase.generate)

languages = st.sampled_from(LANGUAGES)


@st.composite
def positions(draw):
    """A position and perhaps its solution: sparse to full, clashing or not, edges empty or not."""
    random = draw(st.randoms(use_true_random=True))
    names = [0, *random.sample(range(1, 10), 9)]
    solved = bytes(names[digit] for digit in SOLUTION.digits)
    clashing = draw(st.booleans())
    source = random.choices(range(1, 10), k=81) if clashing else solved
    kept = set(random.sample(range(81), draw(st.sampled_from([30, 0, 1, 17, 60, 80, 81]))))
    if draw(st.booleans()):
        kept -= EDGES
    puzzle = Puzzle([digit if cell in kept else 0 for cell, digit in enumerate(source)])
    entered, noted = (draw(st.sampled_from([0, 0.3, 1])) for _ in range(2))
    entries = [random.randint(1, 9) * (random.random() < entered) for _ in range(81)]
    masks = [random.choice([1 << random.randrange(9), random.randrange(512)]) for _ in range(81)]
    notes = [2 * mask * (random.random() < noted) for mask in masks]
    solution = Grid(solved) if not clashing and draw(st.booleans()) else None
    return Position(puzzle, entries, notes), solution


def read_back(pieces):
    return [reading.found for reading in read_file(b"".join(pieces), "")]


@pytest.mark.parametrize("form", READABLE)
@settings(max_examples=40, phases=UNSHRUNK)
@given(pairs=st.lists(positions(), min_size=1, max_size=4), language=languages)
@example(pairs=[(EMPTY, None)], language="en")
@example(pairs=[(EMPTY, SOLUTION)], language="zh")
@example(pairs=[(FULL, SOLUTION)], language="en")
@example(pairs=[(ONES, None)], language="en")
@example(pairs=[(Position(Puzzle(from_line(FLOATING))), None)], language="en")
@example(pairs=[(PLAYED, SOLUTION)], language="zh")
@example(pairs=[(Position(PUZZLE, SOLUTION.digits), None)], language="en")
# Each of these puzzles could pass for the solution or the progress of the one before.
@example(pairs=[(BARE, None), (FULL, None)], language="en")
@example(pairs=[(EMPTY, None), (BARE, None), (BARE, None), (FULL, None)], language="zh")
@example(pairs=[(BARE, SOLUTION)] * 90, language="en")
def test_positions_come_back(form, pairs, language):
    written, solutions = zip(*pairs, strict=True)
    expected = [it if form in WITH_PROGRESS else Position(it.puzzle) for it in written]
    assert read_back(write(form, written, language, solutions)) == expected


@st.composite
def results(draw):
    position, solution = draw(positions())
    return Result(position.puzzle, draw(st.sampled_from(Status)), solution)


@pytest.mark.parametrize("form", READABLE)
@settings(max_examples=25, phases=UNSHRUNK)
@given(
    first=results(),
    rest=st.lists(results() | st.text(max_size=20).map(unreadable), max_size=4),
    language=languages,
)
@example(first=Result(PUZZLE, "unique", SOLUTION), rest=[unreadable("1,2;3\t4")] * 9, language="zh")
@example(first=Result(FULL.puzzle, "unique", SOLUTION), rest=[], language="en")
def test_the_puzzles_of_a_batch_come_back(form, first, rest, language):
    rows = [first, *rest]
    found = read_back(write_results(form, rows, language))
    puzzles = [it for it in found if isinstance(it, Position)]
    assert puzzles == [Position(row.puzzle) for row in rows if row.puzzle]
    assert len(found) <= len(rows)
