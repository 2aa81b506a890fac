import sys

import pytest

import solver
from tests.engine.grids import EASY

FORMS = ["line", "grid", "csv", "json", "xlsx", "link", "sudokuwiki", "sudokuexchange", "sudokupad"]
FORMS += ["fpuzzles", "fpuzzles-link"]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_back(jiugong, tmp_path, form):
    result = jiugong("convert", *EASY[:3], "--to", form, "--out", tmp_path / "out")
    assert (result.status, result.out, result.err) == (0, "", "")
    assert list(map(str, solver.read(tmp_path / "out"))) == EASY[:3]


def test_a_bad_puzzle_costs_only_itself(jiugong):
    result = jiugong("convert", EASY[0], EASY[1][:80], EASY[2], "--to", "line")
    assert (result.status, result.out.split()) == (2, [EASY[0], EASY[2]])
    assert "80" in result.err


def test_nothing_is_printed_without_a_puzzle(jiugong):
    result = jiugong("convert", "absent.txt", "--to", "svg")
    assert (result.status, result.out) == (2, "")


def test_a_site_that_would_lose_a_rule_is_refused(jiugong):
    result = jiugong("convert", "jiugong#v=2&s=9&f=n&p=" + "0" * 81, "--to", "sudokuwiki")
    assert (result.status, result.out) == (2, "")
    assert "link, sudokupad and fpuzzles-link" in result.err


def test_a_link_to_a_hosted_page(jiugong):
    result = jiugong("convert", EASY[0], "--to", "link", "--page", "https://example.org/s/#old")
    assert result.out == f"https://example.org/s/#p={EASY[0].replace('.', '0')}\n"


def test_a_workbook_is_kept_from_a_terminal(jiugong, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    result = jiugong("convert", EASY[0], "--to", "xlsx")
    assert (result.status, result.out) == (2, "")
