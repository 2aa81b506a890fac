"""The pictures that the benchmark reads, each with what it truly shows."""

import csv
from pathlib import Path
from typing import NamedTuple

from tools.pictures.apps import make_screenshot

_SEEDS = range(1000, 1100)  # the reader is tuned on lower ones


class Truth(NamedTuple):
    """Lines with "." for a blank. Without `entries`, the labels put print and pen in `givens`."""

    givens: str
    entries: str | None
    by_hand: bool = False


Pictures = dict[Path, Truth]


def load_pictures(folder: Path | None, scratch: Path) -> dict[str, Pictures]:
    """Return the sets of pictures by name, writing the generated screenshots into `scratch`."""
    sets: dict[str, Pictures] = {"generated screenshots": {}}
    for seed in _SEEDS:
        shot = make_screenshot(seed)
        path = scratch / f"{seed}{shot.suffix}"
        path.write_bytes(shot.data)
        sets["generated screenshots"][path] = Truth(shot.givens, shot.entries)
    for path, row in _rows(folder, "photos"):
        sets.setdefault("printed photos", {})[path] = Truth(row["puzzle"], "." * len(row["puzzle"]))
    for path, row in _rows(folder, "handwriting"):
        truth = Truth(row["digits"].replace("*", "."), None, by_hand=True)
        sets.setdefault("photos in pencil", {})[path] = truth
    for path, row in _rows(folder, "positions"):
        if row["givens"] != "-":  # a few have no labels
            entries = row["entries"].replace("*", ".") or "." * len(row["givens"])
            truth = Truth(row["givens"], entries, row["kind"].startswith("hand"))
            sets.setdefault("mixed pictures", {})[path] = truth
    return sets


def _rows(folder: Path | None, name: str) -> list[tuple[Path, dict[str, str]]]:
    if not folder or not (folder / name).is_dir():
        return []
    lines = (folder / name / "expected.tsv").read_text("utf-8").splitlines()
    return [(folder / name / row["file"], row) for row in csv.DictReader(lines, delimiter="\t")]
