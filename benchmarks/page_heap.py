"""the page's memory over a thousand mixed actions"""

from playwright.sync_api import CDPSession, Page

from benchmarks.harness import browse, scratch_site
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target

ROUNDS = 10
BATCHES = 3
TARGET = 1.05

# An action as a button names it, or a key.
ROUND = (
    *("link", "solve", "verdict.hide", "verdict.hide", "5", "solve", "close_panel", "undo", "redo"),
    *("undo", "share", "share.form svg", "close", "language", "example easy", "start", "hint"),
    *(
        "hint.next",
        "close_panel",
        "ArrowRight",
        "6",
        " ",
        "7",
        " ",
        "menu",
        "close",
        "undo",
        "undo",
    ),
    *("go /play", "file", "close_list", "clear", "1", "2", "language"),
)
# Fills what has a limit: the boards kept for Back and Forward.
WARM_UP = ("link", "1", "Backspace") * 50 + ROUND * 6
PLAY = """async ([actions, lines]) => {
  const button = document.body.appendChild(document.createElement("button"));
  const tick = () => new Promise((resolve) => setTimeout(resolve, 5));
  for (const action of actions) {
    if (action === "link") {
      lines.push(lines.shift());
      location.hash = "p=" + lines[0];
    } else if (action === "file") {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([lines.slice(0, 3).join("\\n")], "three.txt"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    } else if (/^[a-z]/.test(action)) {
      const [name, arg] = action.split(" ");
      button.dataset.action = name;
      arg ? (button.dataset.arg = arg) : delete button.dataset.arg;
      button.click();
    } else {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: action }));
    }
    do await tick(); while (!document.getElementById("cancel").hidden);
  }
  button.remove();
}"""
# A second script joins the page's own interpreter.
ADD_PROBE = """() => document.body.append(Object.assign(document.createElement("script"), {
  type: "mpy",
  text: "import gc, js; js.window.collect = gc.collect; js.window.inUse = gc.mem_alloc",
}))"""


def run(sets: Sets) -> None:
    """Print the memory in use after each batch."""
    lines = next(iter(sets.values()))[:50]
    actions = ROUND * ROUNDS
    readings = []
    with scratch_site() as site, browse(site) as (browser, address):
        page = browser.new_page(service_workers="block")
        page.goto(address)
        page.wait_for_selector('html[data-engine="ready"]', state="attached")
        page.evaluate(ADD_PROBE)
        page.wait_for_function("'inUse' in window")
        session = page.context.new_cdp_session(page)
        for batch in [WARM_UP] + [actions] * BATCHES:
            page.evaluate(PLAY, [list(batch), lines])
            readings.append(_measure(page, session))
        errors = [entry.text for entry in page.console_messages() if entry.type == "error"]
    if errors:
        raise AssertionError("\n".join(errors[:20]))

    names = ("MicroPython heap, bytes", "JavaScript heap, bytes", "DOM nodes")
    rows = [
        [f"{number:,}" for number in (batch * len(actions), *reading)]
        for batch, reading in enumerate(readings)
    ]
    print_table(["Actions", *names], rows)
    for name, first, last in zip(names, readings[0], readings[-1], strict=True):
        growth = last / first
        print_target(f"{name}: {growth:.2f}× the first", f"under {TARGET}×", growth < TARGET)


def _measure(page: Page, session: CDPSession) -> tuple[int, int, int]:
    for _ in range(4):  # each heap holds proxies that keep the other's objects alive
        page.evaluate("collect()")
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(100)
    return (
        page.evaluate("inUse()"),
        session.send("Runtime.getHeapUsage")["usedSize"],
        session.send("Memory.getDOMCounters")["nodes"],
    )
