"""A tab without a service worker, whose server gets a new release while it is open."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from solver.cli import server
from tests.browser.page import expect_grid, typed
from tools.site import publish
from tools.site.files import read_files
from tools.site.release import with_stamp


@pytest.fixture
def host(copied_host):
    return copied_host


def publish_another_release(site, host):
    site["static/worker.py"] += b"# newer\n"
    publish(with_stamp(site), host.folder)


def test_later_parts_of_another_release_are_refused_until_the_tab_updates(visit, host, monkeypatch):
    send_header = server._Handler.send_header

    def let_the_browser_cache(handler, name, value):
        is_kept = name == "Cache-Control" and Path(handler.translate_path(handler.path)).exists()
        send_header(handler, name, "max-age=600" if is_kept else value)

    monkeypatch.setattr(server._Handler, "send_header", let_the_browser_cache)
    visit.allow(r"later\.json|solver\.zip|error: .*(404|fetch|Event)")
    site = read_files(host.folder, ["**/*"])
    for name in ("later.json", "solver.zip"):  # The first visit ends before they have come.
        (host.folder / "static" / name).unlink()
    page = visit(worker=True)
    page.keyboard.type("53007")
    expect_grid(page, typed("53..7"))
    page.wait_for_selector("html[data-engine=failed]")
    expect(page.locator("#update")).to_be_hidden()

    publish_another_release(site, host)
    page.click("#menu")
    expect(page.locator("#update")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("did not load")
    page.click("#update")
    page.wait_for_selector("html[data-engine=ready]")
    expect_grid(page, typed("53..7"))
    expect(page.locator("#update")).to_be_hidden()

    publish_another_release(site, host)
    page.set_input_files("#file", host.folder / "static/icons/icon-180.png")
    expect(page.locator("body")).to_contain_text("or reload the page")


def test_a_worker_of_another_release_is_refused(visit, host):
    site = read_files(host.folder, ["**/*"])
    older = site["static/page.json"]
    publish_another_release(site, host)
    (host.folder / "static/page.json").write_bytes(older)
    page = visit(worker=True)
    page.wait_for_selector("html[data-engine=failed]")
    expect(page.locator("#update")).to_be_visible()
