"""A puzzle of any size and variant comes back whole from a form, or the form refuses it."""

import random

import pytest
from defusedxml import ElementTree

from solver.formats import read_file, to_position
from solver.formats.apps import write_links
from solver.formats.writers import Result, draw_grid, write_one, write_results
from solver.messages import LANGUAGES, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.rules.geometry import SIZES, box_shape, usual_regions
from tests.formats.writers.samples import BARE, write
from tests.variant_cases import FLAGS, Variant, rules_of


def sample(seed, size, *, plain=False):
    """A played position, and a filling that fits its rows, columns and cages."""
    chance = random.Random(seed)
    (height, width), cells = box_shape(size), range(size * size)
    full = bytes((c // size % height * width + c // size // height + c) % size + 1 for c in cells)
    regions = list(usual_regions(size))
    regions[0], regions[-1] = regions[-1], regions[0]
    runs = [range(row * size, row * size + chance.randint(1, size)) for row in range(size)]
    parts = {
        "regions": regions,
        "flags": chance.sample(FLAGS, chance.randint(1, len(FLAGS))),
        "extras": [chance.sample(cells, count) for count in (size, 3)],
        "cages": [(run, sum(full[c] for c in run) * chance.randrange(2)) for run in runs],
    }
    names = [] if plain else chance.sample(list(parts), chance.randint(1, len(parts)))
    rules = rules_of(Variant(size, **{name: parts[name] for name in names}))
    share = 0.4 if plain else chance.choice([0, 0.4])
    puzzle = Puzzle([digit * (chance.random() < share) for digit in full], rules)
    entries = [digit * (chance.random() < 0.2) for digit in full]
    notes = [chance.getrandbits(size) * 2 * (chance.random() < 0.2) for _ in cells]
    return Position(puzzle, entries, notes), Grid(full)


def read_back(pieces):
    return [reading.found for reading in read_file(b"".join(pieces), "")]


@pytest.mark.parametrize("form", ["line", "json", "fpuzzles"])
@pytest.mark.parametrize("size", SIZES)
def test_variants_come_back(form, size):
    for seed in range(6):
        pairs = [sample(seed * 3 + n, size) for n in range(1 + seed % 3)]
        written, solutions = zip(*pairs, *[(BARE, None)] * (seed > 3), strict=True)
        expected = [Position(it.puzzle) if form == "line" else it for it in written]
        assert read_back(write(form, written, LANGUAGES[seed % 2], solutions)) == expected


@pytest.mark.parametrize("form", ["line", "grid", "csv", "json", "xlsx", "fpuzzles"])
@pytest.mark.parametrize("size", SIZES)
def test_every_size_comes_back(form, size):
    for count in (1, 2):
        pairs = [sample(seed, size, plain=True) for seed in range(count)]
        written, solutions = zip(*pairs, strict=True)
        found = read_back(write(form, written, "en", solutions if count > 1 else None))
        assert [getattr(it, "puzzle", it) for it in found] == [it.puzzle for it in written]


@pytest.mark.parametrize("form", ["line", "csv", "json", "xlsx", "fpuzzles"])
def test_results_keep_the_rules(form):
    pairs = [sample(seed, size) for seed, size in enumerate((9, 9, *SIZES))]
    rows = [Result(position.puzzle, "unique", solution) for position, solution in pairs]
    rows.insert(1, Result(BARE.puzzle, "unfinished"))
    assert read_back(write_results(form, rows, "zh")) == [Position(row.puzzle) for row in rows]


@pytest.mark.parametrize("form", ["grid", "csv", "xlsx"])
def test_a_bare_grid_refuses_a_variant(form):
    with pytest.raises(PuzzleError, match="These can: line, json, svg and fpuzzles"):
        write_one(form, sample(0, 9)[0], "en")


@pytest.mark.parametrize("size", SIZES)
def test_only_sites_that_carry_the_rules_get_a_link(size):
    for seed in range(4):
        position, _ = sample(seed, size)
        links = write_links(position, LANGUAGES[seed % 2])
        sites = ["sudokupad", "fpuzzles"] if size < 25 else ["sudokupad"]
        assert {site: to_position(it) for site, it in links.items()} == dict.fromkeys(
            sites, position
        )


def test_an_fpuzzles_file_too_long_to_read_is_not_written():
    with pytest.raises(PuzzleError, match="at most 1,000,000"):
        list(write("fpuzzles", [BARE] * 1200, "en"))


def test_a_picture_shows_or_names_every_rule():
    variant = Variant(4, flags=FLAGS, extras=[(5, 6)], cages=[((0, 1), 3), ((2, 3), 0)])
    position = Position(Puzzle(bytes(16), rules_of(variant)))
    picture = ElementTree.fromstring(write_one("svg", position, "en"))
    drawn = [part.get("data-clue") for part in picture.iterfind(".//*[@data-clue]")]
    assert drawn == ["different", "diagonal_down", "diagonal_up", "cage", "cage"]
    assert [text.text for text in picture.iterfind(".//*[@data-clue='cage']/{*}text")] == ["3"]
    words = " ".join(picture.find(".//*[@class='rules']").itertext())
    assert all(word in words for word in ("place", "knight's", "corner"))


def test_a_jigsaw_in_text_has_its_own_walls():
    rules = rules_of(Variant(4, regions=map(int, "0001011122232333")))
    assert draw_grid(bytes(16), rules).splitlines()[1:4] == [
        "| .   .   . | . |",
        "+   +---+---+   +",
        "| . | .   .   . |",
    ]
