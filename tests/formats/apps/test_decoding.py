"""Unpacking, and its limits."""

import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.formats.apps import read_line
from solver.formats.apps.decoding import LONGEST_CODE, unpack_lz
from tests.formats.apps.samples import coach_code, lz_code, pack_lz
from tests.formats.samples import refusal

# Each number repeats the phrase being defined, so 20,000 of them make 200 million characters.
LZ_BOMB = lz_code([(0, 2), (97, 8), *((n, n.bit_length()) for n in range(4, 20_000))])


@given(st.text())
def test_any_text_unpacks(text):
    assert unpack_lz(pack_lz(text), "f-puzzles") == text


@pytest.mark.parametrize(
    "code", ["f-puzzles.com/?load=" + LZ_BOMB, coach_code(" " * 30_000_000)], ids=["lz", "zlib"]
)
def test_a_bomb_is_refused_without_unpacking_it(code):
    tracemalloc.start()
    try:
        assert "1,000,000" in refusal(read_line, code)
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()


def test_a_long_code_is_refused():
    assert "200,000" in refusal(read_line, "SCv7_32_" + "a" * (LONGEST_CODE + 1))
    assert "200,000" in refusal(read_line, "f-puzzles.com/?load=" + pack_lz("a" * 45_000))


def test_deep_json_is_refused():
    assert "32 levels" in refusal(read_line, coach_code("[" * 100_000))
