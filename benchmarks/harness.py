"""Runs the site in Chromium, and Python functions in a worker configured as the site's is."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import sudokutools
from playwright.sync_api import Browser, Page, sync_playwright

from solver.cli.server import HOST, make_server
from tools import ROOT
from tools.browser import launch_chromium
from tools.node import MODULES
from tools.site import build_site
from tools.site.files import pack, read_files

_PAGES = Path(__file__).with_name("pages")


class Worker:
    """A PyScript worker, and the page that owns it."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Run a function in the worker and return its result. Arguments and result travel as JSON.

        Its module may import the standard library, `solver`, `benchmarks` and `sudokutools`.
        """
        return self.call_each(function, [arguments])[0]

    def call_each(self, function: Callable[..., Any], calls: list[tuple[Any, ...]]) -> list[Any]:
        """Return the result of `call` for each tuple of arguments, in one trip to the browser."""
        requests = [json.dumps([function.__module__, function.__name__, call]) for call in calls]
        replies = self.page.evaluate("(requests) => callEach(requests)", requests)
        return [json.loads(reply) for reply in replies]


@contextmanager
def scratch_site() -> Iterator[Path]:
    """Build the site in a temporary folder, without the benchmarks' pages, and yield the folder."""
    with TemporaryDirectory() as folder:
        yield build_site(Path(folder))


@contextmanager
def browse(site: Path) -> Iterator[tuple[Browser, str]]:
    """Add the benchmarks' pages to `site`, serve it, and yield a browser and the site's address."""
    shutil.copytree(_PAGES, site, dirs_exist_ok=True)
    with make_server(site) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            with sync_playwright() as playwright, closing(launch_chromium(playwright)) as browser:
                yield browser, f"http://{HOST}:{server.server_address[1]}/"
        finally:
            server.shutdown()


@contextmanager
def open_worker() -> Iterator[Worker]:
    """Start a worker in Chromium that can import the benchmarks, and yield it once it is ready."""
    with scratch_site() as site:
        sources = read_files(ROOT, ["benchmarks/*.py"])
        sources |= read_files(Path(sudokutools.__file__).parents[1], ["sudokutools/*.py"])
        (site / "benchmarks.zip").write_bytes(pack(sources))
        shutil.copytree(MODULES / "@algorithm.ts", site / "@algorithm.ts")
        with browse(site) as (browser, address):
            page = browser.new_page()
            page.on("pageerror", lambda error: print(error, file=sys.stderr))
            page.on("console", lambda message: print(message.text, file=sys.stderr))
            page.goto(f"{address}harness.html")
            page.wait_for_function("'callEach' in window")
            yield Worker(page)
