import queue
import re

import pytest

from solver.cli import site
from solver.cli.errors import CommandError
from solver.cli.server import make_server


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != site.RECORD_NAME)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def target(tmp_path):
    return tmp_path / "www" / "sudoku"


@pytest.fixture
def installed(built, monkeypatch):
    monkeypatch.setattr(site, "find_site", lambda: built)


def test_the_site_is_found_in_a_checkout_or_a_wheel(tmp_path):
    package = tmp_path / "solver"
    with pytest.raises(CommandError, match="installed without Node"):
        site.find_site(package)
    (tmp_path / "page.toml").touch()
    with pytest.raises(CommandError, match=r"run python3 dev\.py build"):
        site.find_site(package)
    for folder in (tmp_path / "dist" / "site", package / "site"):
        folder.mkdir(parents=True)
        (folder / "index.html").touch()
        assert site.find_site(package) == folder


def test_the_site_command(jiugong, installed, built, target):
    assert jiugong("site", target).status == 0
    assert contents(target) == contents(built)


def test_an_update_replaces_our_files_and_keeps_the_users(built, target):
    site.write_site(built, target)
    (target / "CNAME").write_text("mine")
    (built / "index.html").write_text("new page")
    (built / "static" / "a.mjs").rename(built / "static" / "b.mjs")
    site.write_site(built, target)
    assert contents(target) == contents(built) | {"CNAME": "mine"}


@pytest.mark.parametrize("name", ["index.html", "static"])
def test_nothing_is_written_when_a_file_is_in_the_way(jiugong, installed, target, name):
    target.mkdir(parents=True)
    (target / name).write_text("mine")
    result = jiugong("site", target)
    assert result.status == 2
    assert f"{name} is in the way" in result.err
    assert contents(target) == {name: "mine"}


def test_a_file_that_the_user_edited_is_theirs(built, target):
    site.write_site(built, target)
    (target / "static" / "a.mjs").write_text("edited")
    with pytest.raises(CommandError, match="in the way"):
        site.write_site(built, target)
    (built / "static" / "a.mjs").unlink()
    site.write_site(built, target)
    assert contents(target)["static/a.mjs"] == "edited"


def test_the_site_is_not_copied_into_itself(built):
    with pytest.raises(CommandError, match="inside it"):
        site.write_site(built, built / "copy")


def test_serve_opens_the_page_on_another_port_when_the_usual_is_busy(
    jiugong, installed, built, monkeypatch
):
    def interrupt(server):
        raise KeyboardInterrupt

    opened = queue.Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("socketserver.BaseServer.serve_forever", interrupt)
    with make_server(built) as other:
        monkeypatch.setattr("solver.cli.hosting.DEFAULT_PORT", other.server_port)
        assert "is in use" in jiugong("serve", "--port", other.server_port).err
        assert jiugong("serve", "--no-open").status == 0
        assert opened.empty()
        url = re.search(r"http://\S+", jiugong("serve").out)[0]
        assert opened.get(timeout=10) == url != f"http://127.0.0.1:{other.server_port}/"
