import io
from itertools import islice

import pytest

from solver.formats import libraries_for, read_file, read_stream
from solver.formats.files import LARGEST_FILE, check_size
from solver.formats.read.decode import decode
from solver.messages import Message
from tests.formats.samples import DATA, LATE_LINE, LINE, SOLUTION, refusal, table

_ROWS = (DATA / "expected.tsv").read_text(encoding="utf-8").splitlines()[1:]
EXPECTED = {name: lines.split() for name, lines, _ in (row.split("\t") for row in _ROWS)}


def givens(data, name="a.bin"):
    found = [reading.found for reading in read_file(data, name)]
    return [str(item.puzzle) for item in found if not isinstance(item, Message)]


@pytest.mark.parametrize("name", EXPECTED)
def test_samples_are_read_whatever_their_name(name):
    data = (DATA / name).read_bytes()
    assert givens(data, "misleading.pdf") == EXPECTED[name]
    faults = [r.found for r in read_file(data, "") if isinstance(r.found, Message)]
    assert bool(faults) == (not EXPECTED[name])


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "gbk"],
)
@pytest.mark.parametrize("end", ["\n", "\r", "\r\n"])
@pytest.mark.parametrize(("separator", "blank"), [("\t", ""), ("，", "。")])
def test_encodings(encoding, end, separator, blank):
    text = f"九月{end}" + table(separator, LATE_LINE, blank, end).replace("5", "５")
    assert givens(text.encode(encoding)) == [LATE_LINE]


@pytest.mark.parametrize("title", ["", "九月\n"])
@pytest.mark.parametrize("digit", "０１２３４５６７８９")
def test_full_width_big5_is_refused_with_the_cure(title, digit):
    text = title + table("\t", LINE, "").replace("5", digit)
    assert "save it as UTF-8" in refusal(givens, text.encode("big5"))


def test_big5_keeps_plain_digits():
    assert givens(f"數獨 第一題\n{LINE}\n".encode("big5")) == [LINE]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "gb18030"])
@pytest.mark.parametrize("start", ["", "1", "12", "123", "1" * 200_000], ids=len)
@pytest.mark.parametrize("line", ["3 · 8 · 6 · · · ·\n", "难题😀，５３。\n"])
def test_pieces_may_end_inside_a_character(encoding, start, line):
    text = start + line * 20_000
    data = text.encode(encoding)
    chunks = (data[at : at + 4099] for at in range(0, len(data), 4099))
    is_same = "".join(decode(chunks)) == text
    assert is_same


@pytest.mark.parametrize("line", ["123\n", "难题\n"])
def test_a_line_from_a_pipe_waits_for_no_other(line):
    chunks = iter([line.encode(), b"later"])
    assert next(decode(chunks)) == line
    assert list(chunks) == [b"later"]


def test_only_a_file_beyond_ascii_needs_a_library():
    assert libraries_for(LINE.encode()) == []
    assert libraries_for("难题".encode()) == ["charset_normalizer"]


def test_a_stray_control_character():
    assert givens(f"Week\0 1\n{LINE}\x1a".encode()) == [LINE]


def test_latin_1():
    assert givens(f"Journée\n{table(' ', blank='·')}".encode("latin-1")) == [LINE]


def test_a_late_character_and_line_ends_across_pieces():
    data = (f"{LINE}\r\n" * 2000 + f"难题 {LATE_LINE.replace('.', '。')}").encode("gbk")
    *_, last = read_file(data, "")
    assert (str(last.found.puzzle), last.place.text()) == (LATE_LINE, "line 2001")


@pytest.mark.parametrize(
    ("top", "row"),
    [("", LINE), ("puzzle,solution\n", f"{LINE},{SOLUTION}"), ("[", f'{{"puzzle": "{LINE}"}},')],
)
def test_text_is_read_as_it_is_needed(top, row):
    file = io.BytesIO((top + f"{row}\n" * 20_000).encode())
    assert len(list(islice(read_stream(file, ""), 10))) == 10
    assert file.tell() < 200_000


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "a.bin: There is no puzzle"),
        (b"\x89PNG\r\n", "picture"),
        (b"%PDF-1.7", "PDF"),
        (b"\x1f\x8b\x08", "Unpack"),
        (bytes(range(255)), "neither"),
    ],
)
def test_refusals(data, reason):
    assert reason in refusal(givens, data)


def test_pasted_text_has_no_name():
    assert refusal(givens, b"", "").startswith("There is no puzzle")


def test_an_oversized_workbook_is_refused_before_it_is_loaded(monkeypatch):
    monkeypatch.setattr("solver.formats.files.LARGEST_FILE", 1000)
    file = io.BytesIO(b"PK\x03\x04" + bytes(2000))
    first_read = file.read
    sizes = []
    file.read = lambda size: sizes.append(size) or first_read(size)
    assert "limit" in refusal(list, read_stream(file, ""))
    assert sizes == [512]


def test_the_size_limit():
    check_size(LARGEST_FILE, "a.bin")
    assert "limit of 200 MB" in refusal(check_size, LARGEST_FILE + 1, "a.bin")
