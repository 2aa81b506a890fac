import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from solver.cli.errors import CommandError
from solver.cli.server import make_server


@pytest.fixture
def server(built):
    with make_server(built) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def connection(server):
    with closing(HTTPConnection(*server.server_address, timeout=10)) as connection:
        yield connection


def get(connection, path, **headers):
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response, response.read()


@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("a.mjs", "text/javascript"),
        ("a.js", "text/javascript"),
        ("a.wasm", "application/wasm"),
        ("a.webmanifest", "application/manifest+json"),
        ("a.toml", "application/toml"),
        ("a.py", "text/x-python"),
    ],
)
def test_media_types(built, connection, name, media_type):
    (built / name).touch()
    assert get(connection, f"/{name}")[0].headers.get_content_type() == media_type


def test_quiet_on_loopback_and_never_stale(server, connection, capsys):
    response, body = get(connection, "/", **{"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (body, response.getheader("Cache-Control")) == (b"page", "no-cache")
    assert not response.will_close
    assert server.server_address[0] == "127.0.0.1"
    assert capsys.readouterr() == ("", "")


def test_only_the_directory_is_served(built, connection):
    (built.parent / "beside.txt").touch()
    assert get(connection, "/../beside.txt")[0].status == 404


def test_closing_ends_open_connections(server, connection):
    get(connection, "/")
    server.shutdown()
    server.server_close()
    with pytest.raises(ConnectionError):
        get(connection, "/")


def test_a_busy_port(built, server):
    with pytest.raises(CommandError, match=f"Port {server.server_port} is in use"):
        make_server(built, server.server_port)
