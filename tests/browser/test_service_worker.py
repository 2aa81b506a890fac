"""sw.js on a site of a few small files, so that many releases can be tried quickly."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Host
from tools import ROOT
from tools.site import publish

# Resolves to the state in which the newest service worker comes to rest.
INSTALL = """async () => {
  const registration = await navigator.serviceWorker.register("./sw.js");
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  const resting = ["redundant", navigator.serviceWorker.controller ? "installed" : "activated"];
  while (!resting.includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""
ACTIVATE = """async () => {
  const worker = (await navigator.serviceWorker.getRegistration()).waiting;
  worker.postMessage("activate");
  while (worker.state !== "activated") {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
}"""
REFUSED = """async () => {
  (await navigator.serviceWorker.getRegistration()).waiting.postMessage("activate");
  return (await new Promise((resolve) => (navigator.serviceWorker.onmessage = resolve))).data;
}"""
EMPTY_CACHE = "async () => { for (const it of await caches.keys()) await caches.delete(it) }"
# What the page gets for a file that changes, and what a worker made from a blob gets.
READ_CHANGING = """() => {
  const read = (url) => fetch(url).then((response) => response.text(), () => "refused");
  const url = new URL("changing.txt", location).href;
  const script = new Blob([`(${read})("${url}").then(postMessage)`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  return Promise.all([read(url), new Promise((done) => (worker.onmessage = (e) => done(e.data)))]);
}"""


def release(folder, version):
    html = f'<link rel="icon" href="data:,"><title>{version}</title>'.encode()
    files = {
        "sw.js": (ROOT / "sw.js").read_bytes(),
        "index.html": html,
        "guide.html": html,
        "changing.txt": version.encode(),
        "constant.txt": b"constant",
    }
    publish(files, folder)


def fetch(page, path):
    return page.evaluate("async (path) => (await fetch(path)).text()", path)


def cache_names(page):
    return page.evaluate("caches.keys()")


def stop_service_worker(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.detach()


@pytest.fixture
def host(tmp_path):
    server = Host(tmp_path)
    release(server.folder, "one")
    yield server
    server.stop()


@pytest.fixture
def page(visit):
    page = visit(wait=None, worker=True, service_workers="allow")
    assert page.evaluate(INSTALL) == "activated"
    return page


def test_the_first_visit_is_taken_over_and_any_address_of_the_page_works_offline(page, host):
    host.stop()
    assert fetch(page, "constant.txt") == "constant"
    for address in ("?from=chat", "index.html", "index.html?a=1#p=2", ""):
        page.goto(host.url + address)
        assert page.title() == "one"


def test_an_update_waits_to_be_activated_and_then_replaces_the_cache(page, host):
    [old_cache] = cache_names(page)
    release(host.folder, "two")
    (host.folder / "constant.txt").unlink()  # what hasn't changed isn't downloaded again
    assert page.evaluate(INSTALL) == "installed"
    page.reload()
    assert (page.title(), fetch(page, "changing.txt")) == ("one", "one")
    page.evaluate(ACTIVATE)
    host.stop()
    page.reload()
    assert (page.title(), fetch(page, "constant.txt")) == ("two", "constant")
    [new_cache] = cache_names(page)
    assert new_cache != old_cache


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("x")])
def test_a_release_with_a_missing_or_wrong_file_is_not_installed(page, host, visit, damage):
    visit.allow(r"changing\.txt")
    before = cache_names(page)
    release(host.folder, "two")
    damage(host.folder / "changing.txt")
    assert page.evaluate(INSTALL) == "redundant"
    assert cache_names(page) == before
    page.reload()
    assert page.title() == "one"


def test_other_caches_on_the_origin_are_left_alone(page, host):
    release(host.folder / "nested", "nested")
    page.goto(host.url + "nested/")
    page.evaluate("navigator.serviceWorker.register('./sw.js')")
    page.wait_for_function("navigator.serviceWorker.controller.scriptURL.includes('nested')")
    page.evaluate("caches.open('another app')")
    page.goto(host.url)
    release(host.folder, "two")
    assert page.evaluate(INSTALL) == "installed"
    page.evaluate(ACTIVATE)
    host.stop()
    assert "another app" in cache_names(page)
    page.goto(host.url + "nested/")
    assert page.title() == "nested"


def test_an_emptied_cache_is_filled_again(page, host):
    page.evaluate(EMPTY_CACHE)
    other = page.context.new_page()
    other.goto(host.url, wait_until="commit")
    expect(other).to_have_title("one")
    host.stop()
    page.reload()
    assert (page.title(), fetch(page, "changing.txt")) == ("one", "one")


def test_an_update_never_gives_an_open_tab_another_releases_files(page, host):
    other = page.context.new_page()
    other.goto(host.url + "#p=1")
    release(host.folder, "two")
    assert page.evaluate(INSTALL) == "installed"
    assert page.evaluate(REFUSED) == "other tabs"
    assert (other.title(), other.evaluate(READ_CHANGING)) == ("one", ["one", "one"])

    other.goto(host.url + "guide.html")  # the guide holds no update back
    page.evaluate(ACTIVATE)


@pytest.mark.parametrize("address", ["#p=1", "guide.html"])
def test_a_new_tab_waits_for_an_older_one_whose_release_is_gone(page, host, visit, address):
    visit.allow(r"changing\.txt|index\.html")
    page.evaluate(EMPTY_CACHE)
    release(host.folder, "two")
    other = page.context.new_page()
    other.goto(host.url + address)
    assert page.evaluate(READ_CHANGING) == ["refused", "refused"]
    for words in ("other tabs", "其他标签页"):
        expect(other.get_by_text(words)).to_be_visible()

    stop_service_worker(page)
    assert page.evaluate(READ_CHANGING) == ["refused", "refused"]
    assert (page.title(), fetch(page, "constant.txt")) == ("one", "constant")
    page.close()
    expect(other).to_have_title("two")
    assert (other.url, other.evaluate(READ_CHANGING)) == (host.url + address, ["two", "two"])
    host.stop()
    other.reload()
    assert other.title() == "two"


@pytest.mark.parametrize("loss", ["caches.delete(name)", "cache.delete('changing.txt')"])
def test_the_only_tab_loads_even_a_release_that_cannot_be_stored(page, host, visit, loss):
    visit.allow(r"changing\.txt|index\.html")
    [name] = cache_names(page)
    page.evaluate(f"(name) => caches.open(name).then((cache) => {loss})", name)
    page.evaluate("sessionStorage.grid = 'typed'")
    release(host.folder, "two")
    (host.folder / "changing.txt").write_text("rewritten by the host")
    page.reload(wait_until="commit")
    expect(page).to_have_title("two")
    assert page.evaluate("sessionStorage.grid") == "typed"


def test_offline_a_tab_starts_with_what_is_left_or_waits_for_the_network(page, host, visit):
    visit.allow(r"sw\.js|\.txt|\.html")
    [name] = cache_names(page)
    page.evaluate("(name) => caches.open(name).then((it) => it.delete('changing.txt'))", name)
    host.stop()
    page.reload()
    assert (page.title(), fetch(page, "constant.txt")) == ("one", "constant")

    page.evaluate(EMPTY_CACHE)
    page.reload()
    expect(page.get_by_text("Check that you are online")).to_be_visible()
    assert page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)")
