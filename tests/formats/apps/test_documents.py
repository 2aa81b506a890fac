"""Other programs' files."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError
from solver.formats.apps import claims, read_document
from solver.messages import Message
from solver.model.position import Position
from tests.formats.apps.samples import DIGITS, ENTRIES, START, found, sample
from tests.formats.samples import DATA, refusal

EXPECTED = dict(row.split("\t")[:2] for row in sample("expected.tsv").splitlines()[1:])
FILES = ["pack-v1.opensudoku", "pack-v2.opensudoku", "progress.sdx", "sadman-sections.sdk"]


def pack(*games):
    return (
        "<opensudoku>\n" + "".join(f'<game data="{game}"/>\n' for game in games) + "</opensudoku>"
    )


def saved_again(name):
    text = sample(name)
    upper = text.upper().replace('<?XML VERSION="1.0" ENCODING="UTF-8"?>', "")
    return [upper, text.lower(), text.replace("\n", "\r\r"), "Club night, week 12\n\n" + text]


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read(name):
    for text in (sample(name), "\ufeff\n" + sample(name).replace("\n", "\r\n"), *saved_again(name)):
        assert [str(position.puzzle) for position in found(text)] == EXPECTED[name].split()


def test_no_other_sample_is_claimed():
    heads = {name: (DATA / name).read_bytes().decode(errors="replace")[:4000] for name in EXPECTED}
    assert {name for name, head in heads.items() if claims(head)} == set(FILES)


@pytest.mark.parametrize(
    ("version", "no_notes", "notes"),
    [
        (1, "-", "3,5,"),
        (2, "0|", "20|"),
        (3, "0", "20"),
        (4, "0|0", "4|16"),
        (5, "0|0|1", "20|0|2"),
    ],
)
def test_opensudokus_saved_games_keep_progress_apart(version, no_notes, notes):
    cells = [
        f"{given or entry}|{no_notes if cell else notes}|{int(not given)}|"
        for cell, (given, entry) in enumerate(zip(START.puzzle.givens, ENTRIES, strict=True))
    ]
    games = [f"version: {version}{end}{''.join(cells)}" for end in ("\n", "&#10;")]
    assert found(pack(*games)) == [Position(START.puzzle, ENTRIES, [40] + [0] * 80)] * 2


def test_a_game_keeps_its_names_and_a_bad_one_its_text():
    text = pack(DIGITS, "12").replace("<game", '<game id="7"', 1)
    good, bad = read_document(text.replace("\n", "<name>A &amp; B</name>", 1))
    assert good.source == {"folder": "A & B", "id": "7"}
    assert (bad.source, bad.text) == ({"folder": "A & B"}, "12")
    assert next(read_document(sample("pack-v2.opensudoku"))).source == {"folder": "Club"}


def test_a_bad_game_costs_only_itself():
    first, fault, last = found(pack(DIGITS, DIGITS[:70], DIGITS))
    assert first == last == START
    assert fault.text().startswith("At line 3: This OpenSudoku puzzle was cut short: it holds 70")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (pack(), "no puzzle"),
        (pack(DIGITS)[:-5], "damaged at line 3"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>' + pack("&b;"), "entities"),
        ("<opensudoku>" + "<a>" * 40, "32 levels"),
        (pack("0" * 2_000_000), "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_of_the_whole_file(text, reason):
    assert reason in refusal(found, text)


def test_sadmans_sections_are_progress():
    text = sample("sadman-sections.sdk") + "\n[PencilMarks]\n35" + ",,,,,,,,\n" * 9
    assert found(text) == [Position(START.puzzle, ENTRIES, [40] + [0] * 80)]
    assert "r1c3" in found(text.replace("[State]\n..9", "[State]\n..3"))[0].text()


def test_a_short_sdx_row_is_named():
    assert "Row 2" in found(sample("progress.sdx").replace("2468 246 ", "2468 "))[0].text()


@given(st.sampled_from(FILES), st.integers(0, 350), st.integers(0, 9), st.text(max_size=3))
def test_only_puzzle_errors_escape(name, start, length, text):
    with contextlib.suppress(PuzzleError):
        for reading in read_document(sample(name)[:start] + text + sample(name)[start + length :]):
            assert isinstance(reading.found, Position | Message)
