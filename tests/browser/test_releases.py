"""A tab without a service worker, whose server gets a new release while it is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.page import expect_grid, typed
from tools.site import publish
from tools.site.files import read_files
from tools.site.release import with_stamp


@pytest.fixture
def host(copied_host):
    return copied_host


def publish_another_release(host):
    site = read_files(host.folder, ["**/*"])
    site["static/worker.py"] += b"# newer\n"
    publish(with_stamp(site), host.folder)


def test_later_parts_of_another_release_are_refused_until_the_tab_updates(visit, host):
    held = []

    def hold(route):
        held.append(route)

    def hold_later_parts(page):
        page.context.route("**/later.json", hold)
        page.context.route("**/solver.zip", hold)

    page = visit(worker=True, before=hold_later_parts)
    page.keyboard.type("53007")
    while len(held) < 2:
        page.wait_for_timeout(50)
    publish_another_release(host)
    for route in held:
        route.continue_()
    page.context.unroute_all()

    page.wait_for_selector("html[data-engine=failed]")
    expect(page.locator("#update")).to_be_visible()
    page.click("#menu")
    expect(page.locator("#status")).to_contain_text("did not load")

    page.click("#update")
    page.wait_for_selector("html[data-engine=ready]")
    expect_grid(page, typed("53..7"))
    expect(page.locator("#update")).to_be_hidden()

    publish_another_release(host)
    page.set_input_files("#file", host.folder / "static/icons/icon-180.png")
    expect(page.locator("body")).to_contain_text("or reload the page")
