"""Builds the deployable site. The same sources always give the same bytes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tools import ROOT
from tools.node import install_modules
from tools.site.bundle import ENTRY, page_bundles, with_first_screen
from tools.site.files import CACHE, Files, read_files, under, write_whole
from tools.site.guide import guide_files
from tools.site.icons import icon_files
from tools.site.notices import licence_text
from tools.site.palette import palette_css
from tools.site.release import (
    released_files,
    with_one_stylesheet,
    with_preloads,
    with_release,
    with_stamp,
)
from tools.site.runtime import runtime_files
from tools.site.worker import worker_files

_ENTRY_POINTS = ("index.html", "page.toml", "pyscript.toml", "sw.js", ENTRY)
_NOT_COPIED = ("static/stubs/", "static/ui/", "static/vendor/")


def build_site(target: Path | None = None) -> Path:
    """Write the site to `target` (dist/site unless given), and return that folder."""
    target = Path(target or ROOT / "dist" / "site")
    with _one_build_at_a_time():
        install_modules()
        publish(_site_files(), target)
    return target


def publish(site: Files, target: Path) -> None:
    """Write the changed files to `target`, and delete those that only its last release lists.

    A server may be reading `target` meanwhile.
    """
    worker = target / "sw.js"
    earlier = released_files(worker.read_bytes()) if worker.exists() else []
    files = {name: content for name, content in site.items() if name != "sw.js"}
    # sw.js announces the release, so it comes last. GitHub Pages needs .nojekyll but never serves
    # it, so that isn't listed.
    for name, content in (files | {".nojekyll": b"", "sw.js": with_release(site)}).items():
        path = target / name
        if not path.exists() or path.read_bytes() != content:
            write_whole(path, content)
    for name in earlier:
        if name not in site:
            (target / name).unlink(missing_ok=True)


def _site_files() -> Files:
    static = read_files(ROOT, ["static/**/*"])
    site = {name: data for name, data in static.items() if not name.startswith(_NOT_COPIED)}
    site |= read_files(ROOT, _ENTRY_POINTS)
    site |= runtime_files() | worker_files() | guide_files()
    site |= under("static/icons", icon_files(site["static/icons/icon.svg"]))
    site["licenses.txt"] = licence_text()
    site["static/board.css"] += palette_css()
    site = with_one_stylesheet(with_stamp(site | page_bundles()))
    site["index.html"] = with_first_screen(with_preloads(site))
    return site


@contextmanager
def _one_build_at_a_time() -> Iterator[None]:
    # SQLite's is the one file lock in the standard library that works on every system.
    CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(CACHE / "lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
