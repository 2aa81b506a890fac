"""licenses.txt: our licence, and those of everything that the site ships."""

import json

from tools import ROOT
from tools.node import LOCK
from tools.site.files import read_files
from tools.site.libraries import LIBRARIES, pinned_distribution

# npm installs these with Pyodide, but only Node and TypeScript use them.
_NOT_SHIPPED = ("ws", "@types/emscripten")


def licence_text() -> bytes:
    """Join the licences into one plain-text file, with a heading for each package."""
    parts = {"Jiugong": [(ROOT / name).read_bytes() for name in ("LICENSE", "NOTICES.md")]}
    for path, package in json.loads(LOCK.read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if path and not package.get("dev") and name not in _NOT_SHIPPED:
            texts = read_files(ROOT / path, ["LICEN[CS]E*"]).values()
            parts[f"{name} {package['version']} ({package['license']})"] = list(texts)
    for name in sorted({name for names in LIBRARIES.values() for name in names}):
        distribution = pinned_distribution(name)
        paths = sorted(path for path in distribution.files or () if path.match("LICEN[CS]E*"))
        parts[f"{name} {distribution.version}"] = [path.read_binary() for path in paths]
    return b"\n".join(
        b"\n".join([f"{'=' * 80}\n{heading}\n".encode(), *texts])
        for heading, texts in parts.items()
    )
