import pytest

from solver import PuzzleError
from solver.formats import read_file
from solver.formats.files import LARGEST_FILE
from tests.formats.samples import DATA, LATE_LINE, refusal, table


def expected_givens(folder):
    lines = (folder / "expected.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t")[:2] for line in lines[1:])


@pytest.mark.parametrize(("name", "givens"), expected_givens(DATA).items())
def test_samples_are_read_whatever_their_name(name, givens):
    assert str(read_file((DATA / name).read_bytes(), "misleading.pdf")) == givens


def test_no_outside_sample_is_misread(outside_data):
    folder = outside_data / "formats"
    for name, givens in expected_givens(folder).items():
        try:
            puzzle = read_file((folder / name).read_bytes(), name)
        except PuzzleError:
            assert not (DATA / name).exists()
        else:
            assert str(puzzle) == givens, name


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk", "gb18030"]
)
@pytest.mark.parametrize("text", [table("\t", LATE_LINE), table("，", LATE_LINE, "。")])
def test_encodings(encoding, text):
    assert str(read_file(text.encode(encoding), "a.txt")) == LATE_LINE


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "a.bin: There is no puzzle"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as .xlsx"),
        (bytes(range(255)), "neither"),
        (b"\xff\xff\xff", "neither"),
    ],
)
def test_refusals(data, reason):
    assert reason in refusal(read_file, data, "a.bin")


def test_the_size_limit():
    assert "limit of 20 MB" in refusal(read_file, bytes(LARGEST_FILE + 1), "a.bin")
