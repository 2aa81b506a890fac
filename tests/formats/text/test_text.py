from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import PuzzleError
from solver.formats import read_file, to_puzzle
from solver.formats.plain import DIGIT_OF, read_plain
from solver.formats.read import text as lines
from tests.formats.samples import DATA, LATE_LINE, LINE, refusal, text_rows
from tests.formats.text.reading import read

SAMPLES = [path.read_bytes() for path in sorted(DATA.iterdir()) if path.stat().st_size < 2000]
NOISE = st.lists(
    st.sampled_from([*',;"\t\n|-%&=#[]{}():. 019²٣', "<table>", "<![", "sep=", "1" * 50])
)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "empty"),
        ("Nothing but 12 words.", "no puzzle"),
        (f"{LINE}\n{LATE_LINE}", "2 puzzles"),
        ("https://example.org/today", "holds no"),
    ],
)
def test_refusals(text, reason):
    assert reason in refusal(to_puzzle, text)


def test_invisible_and_autocorrected_characters():
    assert read("\ufeff" + LINE.replace("...", "…").replace("3", "\u200b３")) == [LINE]


def test_the_longest_line(monkeypatch):
    monkeypatch.setattr(lines, "LONGEST_LINE", 100)
    assert "limit of 100" in refusal(to_puzzle, "1" * 101)


@given(st.text("123456789" + "." * 9, min_size=81, max_size=81), st.data())
def test_the_quick_path_agrees_with_the_full_readers(line, data):
    line = data.draw(st.sampled_from([line, LINE, LATE_LINE]))
    blank = data.draw(st.sampled_from(sorted(mark for mark in DIGIT_OF if not DIGIT_OF[mark])))
    gap = data.draw(st.sampled_from(["", " ", ",", ";", "\t", ", ", "\u3000"]))
    end = data.draw(st.sampled_from([gap, "\n", "\r\n", "\n\n", " \n"]))
    text = end.join(gap.join(row).replace(".", blank) for row in text_rows(line))
    if puzzle := read_plain(text):
        assert read(text) == [str(puzzle)]


@given(
    st.sampled_from(SAMPLES), st.integers(0, 400), st.integers(0, 20), NOISE, st.binary(max_size=2)
)
@settings(max_examples=200)
def test_only_puzzle_errors_escape(sample, place, cut, noise, junk):
    data = sample[:place] + "".join(noise).encode() + junk + sample[place + cut :]
    with suppress(PuzzleError):
        assert list(read_file(data, ""))
