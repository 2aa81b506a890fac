import json
import posixpath
import re
import struct
import tomllib
from urllib.parse import unquote

import pytest

from solver.messages import LANGUAGES
from tools import ROOT
from tools.site import build_site, publish
from tools.site.files import read_files, unpack
from tools.site.libraries import LIBRARIES
from tools.site.release import released_files


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = build_site(tmp_path_factory.mktemp("site"))
    assert (folder / ".nojekyll").exists()
    return read_files(folder, ["**/*"])


def test_the_service_worker_lists_every_file_but_the_guides_pictures(site):
    pictures = {name for name in site if name.startswith("guide/images/")}
    assert set(released_files(site["sw.js"])) == set(site) - {"sw.js"} - pictures
    assert 0 < sum(len(site[name]) for name in pictures) < 250_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_links_only_to_what_the_site_has(site, language):
    page = site[f"guide/{language}.html"].decode()
    targets = re.findall(r'(?:href|src)="([^"]+)"', page)
    assert len(targets) > 10
    for target in map(unquote, targets):
        if target.startswith("#"):
            assert f'id="{target[1:]}"' in page
        elif target != "../":
            assert posixpath.normpath(f"guide/{target}") in site


def test_every_file_that_an_entry_point_names_is_there(site):
    named = re.findall(r'(?:href|src|config)="\./([^"#]+)"', site["index.html"].decode())
    for name in ("page.toml", "pyscript.toml"):
        config = tomllib.loads(site[name].decode())
        named += [
            path.removeprefix("./") for path in (config["interpreter"], *config.get("files", ()))
        ]
    assert "static/vendor/micropython/micropython.wasm" in named
    assert set(named) <= set(site)


def test_nothing_for_developers_is_shipped(site):
    assert not [name for name in site if name.endswith((".map", ".pyi", ".ts"))]
    assert {name for name in site if name.endswith(".py")} == {
        "static/ui/main.py",
        "static/worker.py",
    }
    assert not [name for name in unpack(site["static/solver.zip"]) if "/cli/" in name]


def test_the_workers_python_is_precompiled(site):
    stdlib = unpack(site["static/vendor/pyodide/python_stdlib.zip"])
    assert {"asyncio/tasks.pyc", "pyodide/webloop.pyc", "dataclasses.pyc"} <= set(stdlib)
    package = unpack(site["static/solver.zip"])
    assert {"solver/engine/search.pyc", "solver/locales/zh/puzzle.json"} <= set(package)
    assert not [name for name in package if name.endswith(".py")]
    for library in LIBRARIES:
        assert f"{library}/__init__.pyc" in unpack(site[f"static/vendor/libs/{library}.zip"])


def test_the_icons_have_the_sizes_that_the_manifest_promises(site):
    icons = json.loads(site["static/manifest.webmanifest"])["icons"]
    promised = {icon["src"]: icon["sizes"] for icon in icons if icon["type"] == "image/png"}
    assert {"192x192", "512x512"} <= set(promised.values())
    for path, size in promised.items():
        assert "{}x{}".format(*struct.unpack(">II", site[f"static/{path}"][16:24])) == size


def test_the_licences_cover_what_is_shipped(site):
    text = site["licenses.txt"].decode()
    runtimes = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    for name in [*runtimes, *(name for names in LIBRARIES.values() for name in names)]:
        assert f"\n{name} " in text
    assert "Apache License" in text


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text("utf-8")


def test_a_new_release_removes_only_the_old_releases_files(tmp_path):
    worker = {"sw.js": (ROOT / "sw.js").read_bytes()}
    publish(worker | {"old.js": b"1", "index.html": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    publish(worker | {"index.html": b"2"}, tmp_path)
    assert set(read_files(tmp_path, ["*"])) == {"CNAME", "index.html", "sw.js"}
    assert (tmp_path / "index.html").read_bytes() == b"2"
