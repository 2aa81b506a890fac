"""The worker dies, hangs or never loads, and the connection comes and goes."""

from playwright.sync_api import expect

from tests.browser.page import expect_grid, expect_status, follow
from tests.grids import EASY, HARD

KILL = "document.querySelector('script[worker]').xworker.terminate()"
GO_SILENT = "() => { MessagePort.prototype.postMessage = self.postMessage = () => {} }"


def expect_engine(page, condition):
    expect(page.locator("html")).to_have_attribute("data-engine", condition)


def expect_solved_by(page, engine):
    expect_status(page, "unique")
    expect(page.locator("#status")).to_have_attribute("data-engine", engine)


def solve_another(page, line):
    """A verdict that is known isn't searched for again, so each solve needs a new puzzle."""
    follow(page, "#p=" + line)
    page.click("#solve")


def abort(route):
    route.abort()


def drop_at(page, name):
    def drop(route):
        page.context.set_offline(True)
        route.abort()

    page.context.route(f"**/{name}", drop)


def test_a_load_resumes_with_the_connection_and_a_dead_or_hung_worker_is_replaced(visit):
    visit.allow("")

    def prepare(page):
        page.clock.install()
        drop_at(page, "micropython.wasm")

    page = visit("#p=" + EASY, wait=None, worker=True, before=prepare)
    expect(page.locator("#problem")).to_contain_text("could not start", use_inner_text=True)
    page.context.unroute("**/micropython.wasm")
    drop_at(page, "pyodide.asm.wasm")
    page.context.set_offline(False)
    expect_engine(page, "failed")
    expect(page.locator("#engine-failed")).to_be_visible()
    page.click("#solve")
    expect_solved_by(page, "plain")
    page.context.unroute("**/pyodide.asm.wasm")
    page.context.set_offline(False)
    visit.wait(page, "engine")

    visit.forget_allowed()
    page.workers[-1].evaluate(GO_SILENT)
    solve_another(page, HARD)
    expect(page.locator("#cancel")).to_be_visible()
    page.evaluate(KILL)
    expect_solved_by(page, "plain")
    expect(page.locator("#engine-failed")).to_be_visible()
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"1"})
    expect(page.locator("#status")).to_contain_text("Try again")

    page.click("#retry")
    visit.wait(page, "engine")
    solve_another(page, EASY)
    expect_solved_by(page, "fast")

    page.workers[-1].evaluate(GO_SILENT)
    solve_another(page, HARD)
    expect(page.locator("#cancel")).to_be_visible()
    page.clock.run_for(100_000)
    expect_solved_by(page, "plain")
    expect_engine(page, "failed")


def test_each_missing_or_mismatched_part_of_the_engine_is_noticed_at_once(visit):
    visit.allow("")
    damage = [
        ("worker.py", abort),
        ("pyodide.mjs", abort),
        ("pyodide.asm.mjs", abort),
        ("pyodide.asm.wasm", lambda route: route.fulfill(status=404)),
        ("python_stdlib.zip", abort),
        ("solver.zip", lambda route: route.fulfill(body="<p>Not uploaded yet")),
    ]
    page = visit(worker=True)
    page.keyboard.type("53")
    for name, answer in damage:
        page.context.route(f"**/{name}", answer)
        page.reload()
        expect(page.locator("html"), name).to_have_attribute("data-engine", "failed")
        page.context.unroute(f"**/{name}")
    expect_grid(page, "53".ljust(81, "."))
