"""Tie files into a release, with preload links, one stylesheet, a stamp and a list of hashes."""

import json
import re
from fnmatch import fnmatch

from tools import SetupError
from tools.site.bundle import ENTRY, to_bundle
from tools.site.files import Files, digest, fingerprint, pack, unpack
from tools.site.guide import PICTURES

# Each of these is otherwise discovered only when the one before it has arrived and run.
_MODULES = ("static/vendor/pyscript/*-*.js", "static/vendor/micropython/micropython.mjs")
_FETCHED = (
    "static/vendor/micropython/micropython.wasm",
    "static/page.json",
    "page.toml",
    ENTRY,
    "static/worker.py",  # It is tiny, and the worker can't be created without it.
)
_BUNDLES = ("static/page.json", "static/later.json")
_ARCHIVES = ("static/solver.zip", "static/vendor/libs/picture.zip")
_STAMP = "release.txt"
_PRELOAD = b"<!-- preload -->"
_STYLESHEET = re.compile(rb' *<link rel="stylesheet" href="\./([^"]+)">\r?\n')
_RELEASE = re.compile(rb"^const RELEASE = (.*);", re.MULTILINE)


def with_preloads(site: Files) -> bytes:
    """Return index.html with preload links for the files that the first answer needs."""
    modules = [name for name in site if any(fnmatch(name, pattern) for pattern in _MODULES)]
    # Without `crossorigin` a preload doesn't match a later fetch(), and the file comes twice.
    links = [f'<link rel="preload" href="./{name}" as="fetch" crossorigin>' for name in _FETCHED]
    links += [f'<link rel="modulepreload" href="./{name}">' for name in sorted(modules)]
    if _PRELOAD not in site["index.html"]:
        raise SetupError("index.html has lost its `<!-- preload -->` comment.")
    return site["index.html"].replace(_PRELOAD, "\n".join(links).encode())


def with_one_stylesheet(site: Files) -> Files:
    """Return the site with the stylesheets that index.html links joined into one.

    Over HTTP/1, each separate stylesheet would delay the runtime's files.
    """
    names = [name.decode() for name in _STYLESHEET.findall(site["index.html"])]
    link = b'  <link rel="stylesheet" href="./static/style.css">\n'
    index = _STYLESHEET.sub(b"", site["index.html"]).replace(_PRELOAD, link.lstrip() + _PRELOAD)
    joined = {"index.html": index, "static/style.css": b"\n".join(site[name] for name in names)}
    return {name: data for name, data in site.items() if name not in names} | joined


def with_stamp(site: Files) -> Files:
    """Return the site with one shared hash, the stamp, in each bundle and archive of our Python.

    They are fetched at different times. Without a service worker, only the stamp tells a tab that
    one of them comes from another release.
    """
    stamp = fingerprint({name: site[name] for name in (*_BUNDLES, *_ARCHIVES, "static/worker.py")})
    bundles = {name: to_bundle(json.loads(site[name]) | {_STAMP: stamp}) for name in _BUNDLES}
    archives = {name: pack(unpack(site[name]) | {_STAMP: stamp.encode()}) for name in _ARCHIVES}
    return site | bundles | archives


def with_release(site: Files) -> bytes:
    """Return sw.js with the release's name and the hash of each file to store filled in."""
    # Every first visit stores the whole release, and few need the guide's pictures.
    stored = [name for name in sorted(site) if name != "sw.js" and not name.startswith(PICTURES)]
    hashes = {name: digest(site[name]) for name in stored}
    release = json.dumps({"name": fingerprint(site), "files": hashes})
    return _RELEASE.sub(lambda _: f"const RELEASE = {release};".encode(), site["sw.js"])


def released_files(service_worker: bytes) -> list[str]:
    """Return the paths that a built sw.js lists, or an empty list if it names no release."""
    found = _RELEASE.search(service_worker)
    return list(json.loads(found[1])["files"]) if found else []
