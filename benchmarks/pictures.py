"""photos and screenshots, read by the command line and by the page in Chromium"""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.harness import browse, scratch_site
from benchmarks.report import print_table, print_target
from solver.cli.main import main
from solver.rules.ruleset import CLASSIC
from tools.pictures.apps import make_screenshot

_SCREENSHOTS = 100
_HEADER = ["Pictures", "Exact", "Refused", "Misses with an unmarked cell", "Median, s"]
# From the choice of a file until the dialog shows how it went.
_WATCH = """() => {
  let start;
  addEventListener("change", () => (start = performance.now()), {capture: true, once: true});
  window.shown = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.getElementById("picture-progress")?.hidden) return;
    observer.disconnect();
    const cells = document.getElementById("picture-confirm").hidden
      ? [] : [...document.querySelectorAll("#picture-cells button")];
    const line = (role) =>
      cells.map(({dataset}) => (dataset.role === role ? dataset.value : ".")).join("");
    resolve([
      line("given"),
      line("entry"),
      cells.flatMap((cell, index) => (cell.dataset.sign ? [index] : [])),
      (performance.now() - start) / 1000,
    ]);
  }).observe(document.getElementById("dialog"), {subtree: true, attributeFilter: ["hidden"]}));
}"""


class _Read(NamedTuple):
    line: str  # the givens; empty if the picture was refused
    entries: str
    marked: list[int]
    seconds: float


class _Score(NamedTuple):
    exact: int
    refused: int
    unmarked: int
    seconds: float


def run(folder: Path | None) -> None:
    """Print the accuracy and the time. Without DIR/photos, the page reads the screenshots."""
    with TemporaryDirectory() as scratch:
        sets = {"screenshots": _screenshots(Path(scratch))}
        if folder and (folder / "photos").is_dir():
            sets["photos"] = _photos(folder / "photos")
        scores = {name: _score(lines, map(_by_command, lines)) for name, lines in sets.items()}
        last = list(sets)[-1]
        page = _score(sets[last], _by_page(sets[last]))
    rows = [_row(f"{len(sets[name])} {name}, command line", scores[name]) for name in sets]
    print_table(_HEADER, [*rows, _row(f"{len(sets[last])} {last}, page", page)])
    share = scores["screenshots"].exact / _SCREENSHOTS
    print_target(f"Screenshots: {share:.0%} exact", "at least 98%", share >= 0.98)
    if photos := scores.get("photos"):
        share = photos.exact / len(sets["photos"])
        print_target(f"Photos: {share:.1%} exact", "at least 157 of 160", share >= 157 / 160)
        unmarked = max(photos.unmarked, page.unmarked)
        print_target(f"Photos with an unmarked miss: {unmarked}", "none", not unmarked)
    gap = abs(page.exact - scores[last].exact)
    print_target(f"The page and the command line differ by {gap}", "at most 2", gap <= 2)
    print_target(f"The page's median: {page.seconds:.2f} s", "under 1 s", page.seconds < 1)


def _photos(folder: Path) -> dict[Path, str]:
    rows = csv.DictReader((folder / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return {folder / row["file"]: row["puzzle"] for row in rows}


def _screenshots(folder: Path) -> dict[Path, str]:
    lines = {}
    for seed in range(_SCREENSHOTS):
        shot = make_screenshot(seed)
        path = folder / f"{seed}{shot.suffix}"
        path.write_bytes(shot.data)
        lines[path] = shot.givens
    return lines


def _by_command(path: Path) -> _Read:
    start = perf_counter()
    with redirect_stdout(io.StringIO()) as output:
        main(["solve", "--json", str(path)])
    record = json.loads(output.getvalue())
    doubtful = record.get("doubtful", [])
    marked = [cell for cell in range(CLASSIC.cell_count) if CLASSIC.cell_name(cell) in doubtful]
    line = record["puzzle"] or ""
    return _Read(line, record.get("entries", "." * len(line)), marked, perf_counter() - start)


def _by_page(paths: Iterable[Path]) -> Iterator[_Read]:
    with scratch_site() as site, browse(site) as (browser, address):
        page = browser.new_page(service_workers="block")
        page.goto(address)
        page.wait_for_selector("html[data-engine=ready]", timeout=90_000)
        for path in paths:
            page.evaluate(_WATCH)
            page.set_input_files("#file", path)
            yield _Read(*page.evaluate("shown"))
            page.click("#picture-cancel")


def _score(lines: dict[Path, str], reads: Iterable[_Read]) -> _Score:
    pairs = list(zip(lines.values(), reads, strict=True))
    return _Score(
        sum(read.line == line for line, read in pairs),
        sum(not read.line for _, read in pairs),
        sum(
            any(digit != line[at] and at not in read.marked for at, digit in enumerate(read.line))
            for line, read in pairs
        ),
        median(read.seconds for _, read in pairs),
    )


def _row(name: str, score: _Score) -> list[str]:
    return [name, *map(str, score[:3]), f"{score.seconds:.2f}"]
