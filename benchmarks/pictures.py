"""photos and screenshots, read by the command line and by the page in Chromium"""

import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from math import isqrt
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.harness import browse, scratch_site
from benchmarks.picture_sets import Pictures, Truth, load_pictures
from benchmarks.report import print_table, print_target
from solver.cli.main import main

_ON_PAGE = 4  # the page reads every so many pictures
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


def run(folder: Path | None) -> None:
    """Print the accuracy and the time for each set."""
    rows, hands, medians, differing = [], [], [], 0
    with TemporaryDirectory() as scratch:
        sets = load_pictures(folder, Path(scratch))
        sample = [path for pictures in sets.values() for path in list(pictures)[::_ON_PAGE]]
        on_page = dict(zip(sample, _by_page(sample), strict=True))
        for name, pictures in sets.items():
            reads = {path: _by_command(path) for path in pictures}
            shown = {path: on_page[path] for path in pictures if path in on_page}
            differing += sum(read[:2] != reads[path][:2] for path, read in shown.items())
            medians.append(median(read.seconds for read in shown.values()))
            rows.append([f"{len(reads)} {name}", *_score(pictures, reads), f"{medians[-1]:.2f}"])
            if pairs := [(it, reads[path]) for path, it in pictures.items() if it.by_hand]:
                hands.append([name, *_score_hands(pairs)])
    print_table([*_HEADER, "On the page"], rows)
    if hands:
        print_table(["Handwriting", "Digits", "Read rightly", "Wrong cells", "Marked"], hands)
    print(f"The page and the command line differ on {differing} of {len(sample)}.")
    print_target(f"The page's slowest median: {max(medians):.2f} s", "under 2 s", max(medians) < 2)


def _wrong(truth: Truth, read: _Read) -> set[int]:
    """Return the cells that were misread, or all if the grid is missing or the wrong size.

    Where the labels tell givens from entries, taking one for the other counts as a misreading.
    """
    if len(read.line) != len(truth.givens):
        return set(range(len(truth.givens)))
    if truth.entries is None:
        return _differing(truth.givens, "".join(map(max, read.line, read.entries)))
    return _differing(truth.givens, read.line) | _differing(truth.entries, read.entries)


def _differing(one: str, other: str) -> set[int]:
    return {cell for cell, (a, b) in enumerate(zip(one, other, strict=True)) if a != b}


def _score(pictures: Pictures, reads: dict[Path, _Read]) -> list[str]:
    wrong = {path: _wrong(pictures[path], read) for path, read in reads.items()}
    counts = (
        sum(not cells for cells in wrong.values()),
        sum(not read.line for read in reads.values()),
        sum(bool(read.line and wrong[path] - set(read.marked)) for path, read in reads.items()),
    )
    return [*map(str, counts), f"{median(read.seconds for read in reads.values()):.2f}"]


def _score_hands(pairs: Sequence[tuple[Truth, _Read]]) -> list[str]:
    """Return the figures for one row of the handwriting table.

    They are the handwritten digits, the share read right, the wrong cells, and how many of those
    were marked.

    Where the labels don't say which digits are handwritten, the reading's entries are used.
    """
    digits = right = errors = marked = 0
    for truth, read in pairs:
        wrong = _wrong(truth, read)
        written = {cell for cell, it in enumerate(truth.entries or read.entries) if it != "."}
        digits, right = digits + len(written), right + len(written - wrong)
        errors, marked = errors + len(wrong), marked + len(wrong.intersection(read.marked))
    return [str(digits), f"{right / max(digits, 1):.1%}", str(errors), str(marked)]


def _by_command(path: Path) -> _Read:
    start = perf_counter()
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
        main(["solve", "--json", "--ignore-unread", str(path)])
    record = json.loads(output.getvalue())
    line = record["puzzle"] or ""
    places = re.findall(r"r(\d)c(\d)", " ".join(record.get("doubtful", [])))
    marked = [(int(row) - 1) * isqrt(len(line)) + int(column) - 1 for row, column in places]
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
