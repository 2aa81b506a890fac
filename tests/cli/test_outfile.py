import os

import pytest

import solver
from solver.formats import writers
from tests.engine.grids import EASY


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.txt").write_text("\n".join(EASY[:3]))
    (tmp_path / "old.csv").write_text("old")
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("name", ["old.csv", "new.XLSX", "new.json"])
def test_results_read_back(jiugong, name):
    result = jiugong("solve", "in.txt", "--out", name)
    assert (result.status, result.out[:12]) == (0, "3 puzzles in")
    assert list(map(str, solver.read(name))) == EASY[:3]


def test_a_bad_row_is_a_row_of_the_results(jiugong, folder):
    (folder / "in.txt").write_text("\n".join([EASY[0], EASY[1][:80], EASY[2]]))
    assert jiugong("solve", "in.txt", "--out", "old.csv").status == 2
    _, _, _, last = (folder / "old.csv").read_text("utf-8").splitlines()
    assert str(solver.solve(EASY[2]).solutions[0]) in last


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("solve in.txt --out ./in.txt", "an input too"),
        ("convert in.txt --to csv --out in.txt", "an input too"),
        ("solve in.txt absent.txt --out old.csv", "Nothing was written"),
        ("solve absent.txt --out new.csv", "Nothing was written"),
        ("convert absent.txt --to csv --out old.csv", "Nothing was written"),
        ("solve in.txt --out new.pdf", ".xlsx"),
        ("solve in.txt --out absent/new.csv", "absent/new.csv"),
        ("convert in.txt --to csv --out .", "folder"),
    ],
)
def test_a_failed_run_changes_no_file(jiugong, folder, words, reason):
    before = contents(folder)
    result = jiugong(*words.split())
    assert reason in result.err
    assert (result.status, contents(folder)) == (2, before)


def test_a_full_disk_changes_no_file(jiugong, folder, monkeypatch):
    def fill_disk(*_, **__):
        yield b"half"
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writers, "write_results", fill_disk)
    before = contents(folder)
    assert "old.csv: No space left" in jiugong("solve", "in.txt", "--out", "old.csv").err
    assert contents(folder) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has other links and permissions")
def test_links_are_followed_and_permissions_kept(jiugong, folder):
    (folder / "old.csv").chmod(0o600)
    (folder / "link.csv").symlink_to("old.csv")
    (folder / "alias.txt").symlink_to("in.txt")
    assert jiugong("solve", "in.txt", "--out", "link.csv").status == 0
    assert EASY[0] in (folder / "old.csv").read_text("utf-8")
    assert (folder / "old.csv").stat().st_mode & 0o777 == 0o600
    assert "an input too" in jiugong("solve", "in.txt", "--out", "alias.txt").err
