"""how soon a tap shows in a game on a phone's screen, with 1,000 other games stored"""

import json
import random
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.harness import browse, scratch_site
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from solver.generator.daily import quick_puzzle
from solver.model.game import Game
from solver.model.game_json import write_game

GAMES = 1000
ROUNDS = 60
TARGET_MS = 50

# From the finger's lifting until the frame that follows the click has been drawn.
_NOTE_TAPS = """
window.taps = [];
let lifted = 0;
addEventListener("touchend", (event) => { lifted = event.timeStamp; }, true);
window.afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => resolve(performance.now() - lifted);
  channel.port2.postMessage("");
}));
addEventListener("click", () => taps.push(afterFrame()));
"""
_UNTIL = """(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) ? resolve(afterFrame()) : setTimeout(look);
  look();
})"""


def run(_: Sets) -> None:
    """Print each kind of tap's times, beside a tap that the page ignores."""
    with scratch_site() as site, browse(site) as (browser, address):
        page = browser.new_page(
            viewport={"width": 360, "height": 640},
            has_touch=True,
            is_mobile=True,
            service_workers="block",
        )
        page.add_init_script(_NOTE_TAPS)
        page.goto(f"{address}#/play")
        page.wait_for_selector("html[data-engine=ready]", state="attached")
        page.evaluate("(text) => shelf.call('add', text)", json.dumps({"games": _stored_games()}))
        screens = {"Start a game": _change_screen(page, "#levels-3", "#pen-digit")}
        times = _play(page)
        page.tap("#tab-play")
        screens["Open My games"] = _change_screen(page, "[data-arg='/games']", "[data-game]")
        screens["Resume a game"] = _change_screen(page, "#games-3-pick", "#pen-digit")

    idle = median(times["Nothing"])
    rows = [
        [name, f"{median(ms):.0f}", f"{quantiles(ms, n=20)[-1]:.0f}", f"{median(ms) / idle:.1f}×"]
        for name, ms in times.items()
    ]
    print_table(["A tap on", "Median, ms", "95th percentile", "Ratio"], rows)
    print_table(["Once", "ms"], [[name, f"{ms:.0f}"] for name, ms in screens.items()])
    slowest = max(quantiles(ms, n=20)[-1] for ms in times.values())
    figure = f"The slowest kind of tap: {slowest:.0f} ms at the 95th percentile"
    print_target(figure, f"at most {TARGET_MS}", slowest <= TARGET_MS)


def _stored_games() -> list[object]:
    games = [Game("play", quick_puzzle("medium", seed)) for seed in range(GAMES)]
    return [write_game(it.but(id=f"g{n}", changed=n + 1)) for n, it in enumerate(games)]


def _change_screen(page: Page, button: str, sign: str) -> float:
    page.tap(button)
    return float(page.evaluate(_UNTIL, sign))


def _play(page: Page) -> dict[str, list[float]]:
    """Play the open game, and return the milliseconds of each tap by its kind.

    Notes are filled in first, so that a tap has as much as possible to redraw.
    """
    page.tap("#menu")
    page.tap("[data-entry=fill_notes]")
    cells = [it.get_attribute("id") for it in page.locator("[data-cell][data-value='']").all()]
    chance = random.Random(1)
    times: dict[str, list[float]] = {}
    for _ in range(ROUNDS):
        key = f"#keypad-{chance.randrange(9)}"
        for name, target in [
            ("Nothing", "#heading"),
            ("A cell", f"#{chance.choice(cells)}"),
            ("A pen", "#pen-corner"),
            ("A note", key),
            ("A pen", "#pen-digit"),
            ("A digit", key),
            ("Undo", "#undo"),
        ]:
            page.tap(target)
            times.setdefault(name, []).append(page.evaluate("taps.pop()"))
    return times
