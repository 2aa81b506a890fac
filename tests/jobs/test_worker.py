"""static/worker.py, with stand-ins for the browser's fetch and Blob."""

import io
import runpy
import sys
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.formats.samples import LINE
from tests.jobs.client import finish

BASE = "https://example.org/sub/"


def body(data, ok=True):
    async def read():
        return SimpleNamespace(to_bytes=lambda: data)

    return SimpleNamespace(ok=ok, status=200 if ok else 404, size=len(data), arrayBuffer=read)


@pytest.fixture
def worker(monkeypatch, tmp_path):
    worker = SimpleNamespace(responses=[], fetched=[])

    async def fetch(url, cache):
        worker.fetched.append(url)
        return worker.responses.pop(0)

    monkeypatch.setitem(sys.modules, "js", SimpleNamespace(fetch=fetch))
    monkeypatch.setitem(
        sys.modules, "pyodide.ffi", SimpleNamespace(to_js=None, create_once_callable=None)
    )
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    worker.call = runpy.run_path(str(Path(__file__).parents[2] / "static" / "worker.py"))["call"]
    return worker


def test_an_attached_file(worker):
    reply = finish(worker.call, body(LINE.encode()), job="read", args={"names": ["a"]}, base=BASE)
    assert reply["result"]["first"]["position"] == "p=" + LINE.replace(".", "0")


def test_a_library_is_fetched_until_it_arrives_and_then_no_more(worker, tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as library:
        library.writestr("LICENSE", "")
    worker.responses += [body(b"", ok=False), body(b"<html>"), body(archive.getvalue())]
    replies = [finish(worker.call, job="qr", args={"text": "a"}, base=BASE) for _ in range(4)]
    assert all("couldn't be loaded" in reply["error"]["en"] for reply in replies[:2])
    assert all(reply["result"]["size"] == 29 for reply in replies[2:])
    assert worker.fetched == [f"{BASE}static/vendor/libs/segno.zip"] * 3
    assert sys.path[-1] == str(tmp_path / "segno.zip")
