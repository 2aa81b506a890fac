"""Sets of files held in memory: reading, hashing, zipping and caching them."""

import hashlib
import io
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tools import ROOT

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

CACHE = ROOT / "dist" / "cache"


def read_files(folder: Path, patterns: Iterable[str]) -> Files:
    """Read the files that match the glob patterns, skipping hidden files and Python's caches."""
    files = {}
    for path in sorted({path for pattern in patterns for path in folder.glob(pattern)}):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            files[name.as_posix()] = path.read_bytes()
    return files


def under(folder: str, files: Files) -> Files:
    """Return the files with `folder` put before each path."""
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(content: bytes) -> str:
    """Return the content's SHA-256 hash in hexadecimal."""
    return hashlib.sha256(content).hexdigest()


def fingerprint(files: Files) -> str:
    """Return a short hash that changes when any path or content does."""
    return digest(repr([(name, digest(files[name])) for name in sorted(files)]).encode())[:16]


def pack(files: Files) -> bytes:
    """Zip the files into bytes that depend on neither the clock nor the operating system."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unpack(content: bytes) -> Files:
    """Return a zip's files by path, without its folder entries."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def cached(step: str, inputs: Files, make: Callable[[], Files]) -> Files:
    """Return the result of `make()`, cached on disk until the inputs or the build's code change."""
    recipe = read_files(ROOT, ["package-lock.json", "tools/site/*"])
    path = CACHE / f"{step}-{fingerprint(recipe | under('inputs', inputs))}.zip"
    if path.exists():
        return unpack(path.read_bytes())
    files = make()
    for outdated in CACHE.glob(f"{step}-*.zip"):
        outdated.unlink()
    write_whole(path, pack(files))
    return files


def write_whole(path: Path, content: bytes) -> None:
    """Write a file atomically, so that a reader gets the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)
