"""The worker dies, hangs or never loads, and the connection comes and goes."""

from playwright.sync_api import expect

from tests.browser.page import expect_grid, expect_status, hold
from tests.grids import DEFEATS_THE_PLAIN_SEARCH, EASY

KILL = "document.querySelector('script[worker]').xworker.terminate()"
GO_SILENT = "() => { MessagePort.prototype.postMessage = self.postMessage = () => {} }"


def expect_engine(page, condition):
    expect(page.locator("html")).to_have_attribute("data-engine", condition)


def expect_solved_by(page, engine):
    expect_status(page, "unique")
    expect(page.locator("#status")).to_have_attribute("data-engine", engine)


def test_a_worker_that_dies_or_hangs_is_noticed_and_can_be_replaced(visit):
    page = visit("#p=" + EASY, wait="engine", before=lambda page: page.clock.install())
    page.workers[-1].evaluate(GO_SILENT)
    page.click("#solve")
    expect(page.locator("#cancel")).to_be_visible()
    page.evaluate(KILL)
    expect_solved_by(page, "plain")
    expect(page.locator("#engine")).to_contain_text("stopped")
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"1"})
    expect(page.locator("#status")).to_contain_text("Try again")

    page.click("#retry")
    expect_engine(page, "ready")
    page.click("#solve")
    expect_solved_by(page, "fast")

    page.workers[-1].evaluate(GO_SILENT)
    page.click("#solve")
    expect(page.locator("#cancel")).to_be_visible()
    page.clock.run_for(100_000)
    expect_solved_by(page, "plain")
    expect_engine(page, "failed")


def test_each_missing_or_mismatched_part_of_the_engine_is_noticed_at_once(visit):
    visit.allow("")
    damage = [
        ("pyscript.toml", lambda route: route.abort()),
        ("worker.py", lambda route: route.abort()),
        ("pyodide.asm.mjs", lambda route: route.abort()),
        ("pyodide.asm.wasm", lambda route: route.fulfill(status=404)),
        ("python_stdlib.zip", lambda route: route.abort()),
        ("solver.zip", lambda route: route.fulfill(body="<p>Not uploaded yet")),
    ]
    page = visit(wait=None)
    visit.wait(page)
    page.keyboard.type("53")
    for name, answer in damage:
        page.context.route(f"**/{name}", answer)
        page.reload()
        expect(page.locator("html"), name).to_have_attribute("data-engine", "failed")
        page.context.unroute(f"**/{name}")
    expect_grid(page, "53".ljust(81, "."))


def test_the_first_load_resumes_when_the_connection_returns(visit):
    visit.allow("")

    def drop_at(page, name):
        def drop(route):
            page.context.set_offline(True)
            route.abort()

        page.context.route(f"**/{name}", drop)

    page = visit("#p=" + EASY, wait=None, before=lambda page: drop_at(page, "micropython.wasm"))
    expect(page.locator("#problem")).to_contain_text("could not start", use_inner_text=True)
    page.context.unroute("**/micropython.wasm")
    drop_at(page, "pyodide.asm.wasm")
    page.context.set_offline(False)
    expect_engine(page, "failed")
    page.click("#solve")
    expect_solved_by(page, "plain")
    page.context.unroute("**/pyodide.asm.wasm")
    page.context.set_offline(False)
    expect_engine(page, "ready")


def test_an_edit_ends_the_search_of_the_grid_before(visit):
    releases = []
    page = visit(
        "#p=" + DEFEATS_THE_PLAIN_SEARCH,
        before=lambda page: releases.append(hold(page, "**/pyodide.asm.wasm")),
    )
    page.click("#solve")
    expect(page.locator("#progress")).to_be_visible()
    page.keyboard.type("9")
    releases[0]()
    expect_engine(page, "ready")
    expect_status(page, "")
    expect_grid(page, "9" + DEFEATS_THE_PLAIN_SEARCH[1:])
