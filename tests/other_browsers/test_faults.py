"""The faults of tests/browser/test_faults_*.py that need no request to be intercepted."""

import pytest

from tests.browser.test_faults_engine import KILL
from tests.browser.test_faults_page import PRESS
from tests.grids import EASY, HARD
from tests.other_browsers.test_page import solve


@pytest.fixture
def host(copied_host):
    return copied_host


def expect_problems(tab):
    tab.driver.execute_script("problems.length = 0")


@pytest.mark.parametrize(
    ("name", "damage"),
    [("pyodide.asm.wasm", None), ("python_stdlib.zip", None), ("solver.zip", b"<p>Not uploaded")],
)
def test_without_part_of_the_engine_the_page_solves_and_can_try_again(tab, name, damage):
    [path] = tab.host.folder.rglob(name)
    sound = path.read_bytes()
    if damage:
        path.write_bytes(damage)
    else:
        path.unlink()
    tab.open("#p=" + EASY)
    tab.visible("#engine-failed")
    solve(tab, EASY, '[data-engine="plain"]')
    path.write_bytes(sound)
    tab.click("#retry")
    tab.find('html[data-engine="ready"]')
    expect_problems(tab)


def test_a_dead_worker_is_replaced(tab):
    tab.open("#p=" + HARD, wait="engine")
    tab.driver.execute_script(KILL)
    solve(tab, HARD, '[data-engine="plain"]')
    tab.click("#retry")
    tab.find('html[data-engine="ready"]')


def test_an_error_in_the_page_is_told_and_markup_runs_no_script(tab):
    tab.open("#p=" + EASY)
    tab.driver.execute_script(f"({PRESS})(['key', 'no number'])")
    tab.until(lambda: "Your grid is safe" in tab.find("#status").text, "the apology")
    solve(tab, EASY, engine="")
    tab.driver.execute_script(
        'document.head.append(Object.assign(document.createElement("script"), {text: "ran = 1"}))'
    )
    tab.until(lambda: any("script-src" in it for it in tab.problems()), "the policy's report")
    assert tab.driver.execute_script("return window.ran") is None
    expect_problems(tab)
