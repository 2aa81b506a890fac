"""`jiugong serve` and `jiugong site`: the built page, served here or copied for a static host."""

import hashlib
import json
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from http.server import ThreadingHTTPServer
from pathlib import Path

from solver.cli.errors import CommandError, describe_os_error
from solver.cli.server import HOST, make_server
from solver.messages import Message

# Lists what `write_site` wrote, so that a later release can tell its files from the user's.
RECORD_NAME = ".jiugong-site.json"
_RECORD_VERSION = 1
_PACKAGE = Path(__file__).resolve().parents[1]


def find_site(package: Path = _PACKAGE) -> Path:
    """Find the built site: inside the package in a wheel, or beside it in a checkout."""
    for site in (package / "site", package.parent / "dist" / "site"):
        if (site / "index.html").is_file():
            return site
    is_checkout = (package.parent / "page.toml").is_file()
    raise CommandError(Message("cli.no_site" if is_checkout else "cli.installed_without_site"))


def serve_site(site: Path, ports: Sequence[int], language: str, *, open_browser: bool) -> None:
    """Serve on the first of the ports that is free, until Ctrl-C."""
    with _bind(site, ports) as server, suppress(KeyboardInterrupt):
        url = f"http://{HOST}:{server.server_port}/"
        print(Message("cli.serving", url=url).text(language), flush=True)
        if open_browser:  # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def _bind(site: Path, ports: Sequence[int]) -> ThreadingHTTPServer:
    for port in ports[:-1]:
        with suppress(CommandError):
            return make_server(site, port)
    return make_server(site, ports[-1])


def write_site(site: Path, directory: Path) -> None:
    """Copy the site. Only files that an earlier copy wrote, unchanged since, are replaced."""
    if directory.resolve().is_relative_to(site.resolve()):
        raise CommandError(Message("cli.site_inside_itself", directory=str(directory)))
    try:
        _update(site, directory)
    except OSError as error:
        raise CommandError(describe_os_error(error, error.filename or str(directory))) from error


def _update(site: Path, directory: Path) -> None:
    # pip compiles the page's Python on installing, and the browser has no use for that.
    files = sorted(p for p in site.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    new = {path.relative_to(site).as_posix(): _digest(path) for path in files}
    old = _read_record(directory / RECORD_NAME)
    for name, digest in new.items():
        if obstacle := _find_obstacle(directory, name, {digest, old.get(name)}):
            raise CommandError(Message("cli.site_in_the_way", path=str(obstacle)))
    for name in new:
        _write(directory / name, (site / name).read_bytes())
    for name in old.keys() - new.keys():
        if not _find_obstacle(directory, name, {old[name]}):
            (directory / name).unlink(missing_ok=True)
    record = {"version": _RECORD_VERSION, "files": new}
    _write(directory / RECORD_NAME, json.dumps(record, indent=1).encode())


def _read_record(path: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError, KeyError):
        record = json.loads(path.read_bytes())
        if record["version"] == _RECORD_VERSION:
            return {str(name): str(digest) for name, digest in dict(record["files"]).items()}
    return {}


def _find_obstacle(directory: Path, name: str, our_digests: set[str | None]) -> Path | None:
    """Find a file of the user's at this path, or in place of one of its folders."""
    path = directory / name
    if path.is_symlink() or not path.resolve().is_relative_to(directory.resolve()):
        return path
    if path.exists():
        return None if path.is_file() and _digest(path) in our_digests else path
    return next((parent for parent in path.parents if parent.is_file()), None)


def _write(path: Path, data: bytes) -> None:
    """Write atomically: a partial file would be taken for the user's next time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.jiugong-draft")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
