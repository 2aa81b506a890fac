"""a cold visit, beside the time that stock Pyodide needs just to start"""

import gzip
import shutil
from contextlib import closing
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks.harness import browse, scratch_site
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from tools.node import MODULES
from tools.site.files import read_files

VISITS = 5
TARGET_RATIO = 0.25
TARGET_ENGINE_RATIO = 0.7
TARGET_FIRST_KB = 400
TARGET_SITE_MB = 9

# The page notes its own times, so that none includes a trip to the driver and back.
_NOTE_TIMES = """
window.times = {};
new MutationObserver(() => {
  const marks = {
    ready: "html[data-ready]",
    answer: "#status[data-status=unique]",
    engine: "html[data-engine=ready]",
  };
  for (const [name, selector] of Object.entries(marks)) {
    if (document.querySelector(selector)) times[name] ??= performance.now();
  }
}).observe(document, {
  subtree: true,
  attributeFilter: ["data-ready", "data-status", "data-engine"],
});
"""
_FETCHED_BEFORE_READY = """performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime < times.ready && entry.name.startsWith("http"))
  .map((entry) => entry.name)"""


def run(sets: Sets) -> None:
    """Print the median times, and the sizes."""
    easy = next(iter(sets.values()))[0]
    stocks, readies, answers, engines = [], [], [], []
    first_files = {"index.html"}
    with scratch_site() as site:
        sizes = {
            name: len(gzip.compress(data)) for name, data in read_files(site, ["**/*"]).items()
        }
        shutil.copytree(MODULES / "pyodide", site / "stock")
        with browse(site) as (browser, address):
            for _ in range(VISITS):
                stocks.append(_start_stock_pyodide(browser, f"{address}stock.html"))
                times, fetched = _visit(browser, f"{address}#p={easy}")
                readies.append(times["ready"])
                answers.append(times["answer"])
                engines.append(times["engine"])
                first_files |= {urlsplit(url).path.removeprefix("/") for url in fetched}

    stock, answer, engine = median(stocks), median(answers), median(engines)
    events = {
        "Stock Pyodide started": stock,
        "Page ready": median(readies),
        "First answer": answer,
        "Fast engine ready": engine,
    }
    rows = [[event, f"{ms / 1000:.2f}", f"{ms / stock:.2f}"] for event, ms in events.items()]
    print_table([f"Median of {VISITS} visits", "Seconds", "Ratio"], rows)

    ratio, engine_ratio = answer / stock, engine / stock
    first_kb = sum(sizes[name] for name in first_files) / 1e3
    site_mb = sum(sizes.values()) / 1e6
    for figure, target, value in [
        (f"First answer: {ratio:.2f} of stock Pyodide's start", TARGET_RATIO, ratio),
        (f"Fast engine: {engine_ratio:.2f} of that start", TARGET_ENGINE_RATIO, engine_ratio),
        (f"First answer: {first_kb:.0f} KB gzipped", TARGET_FIRST_KB, first_kb),
        (f"Whole site: {site_mb:.2f} MB gzipped", TARGET_SITE_MB, site_mb),
    ]:
        print_target(figure, f"at most {target}", value <= target)


def _start_stock_pyodide(browser: Browser, address: str) -> float:
    with closing(browser.new_context()) as context:
        page = context.new_page()
        page.goto(address)
        return float(page.wait_for_function("window.startedAt").json_value())


def _visit(browser: Browser, address: str) -> tuple[dict[str, float], list[str]]:
    """Open a link with empty caches, press Solve, and return the times and the early requests.

    The times are in milliseconds. The requests are the URLs asked for before the page was ready.
    """
    with closing(browser.new_context(locale="en")) as context:
        page = context.new_page()
        page.add_init_script(_NOTE_TIMES)
        page.goto(address, wait_until="commit")
        page.wait_for_function("window.times?.ready")
        page.get_by_role("button", name="Solve", exact=True).click()
        page.wait_for_function("times.answer && times.engine")
        return page.evaluate("times"), page.evaluate(_FETCHED_BEFORE_READY)
