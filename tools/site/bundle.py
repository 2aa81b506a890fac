"""The Python, the templates and the words that MicroPython needs, in two small requests."""

import ast
import io
import json
import tokenize
import tomllib
from collections.abc import Iterator
from functools import cache

from tools import ROOT
from tools.site.files import Files, read_files

ENTRY = "static/ui/main.py"

_Position = tuple[int, int]  # a line from 1, and an offset in its UTF-8 bytes, as `ast` counts
_Edit = tuple[_Position, _Position, bytes]


def page_bundles() -> Files:
    """Build page.json, for a classic puzzle's first answer, and later.json, with the rest."""
    patterns = tomllib.loads((ROOT / "page.toml").read_text("utf-8"))["bundle"]
    files = read_files(ROOT, patterns["include"])
    for name in read_files(ROOT, patterns["exclude"]):
        del files[name]
    later = read_files(ROOT, patterns["later"]).keys() - read_files(ROOT, patterns["first"]).keys()
    worker = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    files["pyscript.json"] = json.dumps(worker).encode()
    return {
        "static/page.json": _bundle({name: files[name] for name in files if name not in later}),
        "static/later.json": _bundle({name: files[name] for name in files if name in later}),
    }


def with_first_screen(index: bytes) -> bytes:
    """Return index.html with the Solve screen's template in place, to show before Python is up."""
    pieces = (ROOT / "static/ui/screens/solve.html").read_bytes().split(b"<!-- board -->")
    for holder, piece in zip((b'<div id="bar">', b'<div id="controls">'), pieces, strict=True):
        index = index.replace(holder, holder + piece)
    return index


def _bundle(files: Files) -> bytes:
    """Return a bundle of every file but the entry script, with Python and JSON minified."""
    texts = {}
    for name, content in files.items():
        if name != ENTRY:
            text = content.decode().replace("\r\n", "\n")
            if name.endswith(".py"):
                text = strip_source(text, name)
            elif name.endswith(".json"):
                text = _compact(json.loads(text))
            texts[name.removeprefix("static/")] = text
    return to_bundle(texts)


def to_bundle(texts: dict[str, str]) -> bytes:
    """Encode texts by path as one JSON object, for the page to unpack."""
    return _compact(texts).encode()


@cache
def strip_source(source: str, name: str = "<source>") -> str:
    """Return the source without comments, docstrings and types, none of which MicroPython keeps.

    The text is cut rather than regenerated: `ast.unparse` may write syntax that MicroPython lacks,
    and this way a traceback's line numbers are those of the real file.
    """
    lines = source.encode().split(b"\n")
    edits = [edit for node in ast.walk(ast.parse(source, name)) for edit in _edits(node, lines)]
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            line = lines[token.start[0] - 1]
            code = line[: -len(token.string.encode())].rstrip()
            edits.append(((token.start[0], len(code)), (token.start[0], len(line)), b""))

    starts = [0]
    for line in lines:
        starts.append(starts[-1] + len(line) + 1)
    text, kept, done = source.encode(), [], 0
    for (first, left), (last, right), replacement in sorted(edits):
        start = starts[first - 1] + left
        if start >= done:  # otherwise it lies inside something that is cut already
            kept += [text[done:start], replacement, b"\n" * (last - first)]
            done = starts[last - 1] + right
    return b"".join([*kept, text[done:]]).decode()


def _edits(node: ast.AST, lines: list[bytes]) -> Iterator[_Edit]:
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        if ast.get_docstring(node) is not None:
            start, end = _span(node.body[0])
            alone = lines[start[0] - 1][: start[1]].strip() == b"" and len(node.body) > 1
            yield ((start[0], 0), end, b"") if alone else (start, end, b"pass")
    elif isinstance(node, ast.If) and not node.orelse and ast.unparse(node.test) == "TYPE_CHECKING":
        start, end = _span(node)
        if lines[start[0] - 1][start[1] :].startswith(b"if"):  # not an `elif`
            yield start, end, b"pass"

    match node:
        case ast.FunctionDef(returns=annotation) | ast.AsyncFunctionDef(returns=annotation):
            lead = b" -> "
        case (
            ast.arg(annotation=annotation) | ast.AnnAssign(annotation=annotation, value=ast.expr())
        ):
            lead = b": "
        case _:
            return
    if annotation is not None:
        (line, left), end = _span(annotation)
        # An annotation in brackets or on several lines is rare, and harmless to keep.
        if line == end[0] and lines[line - 1][:left].endswith(lead):
            yield (line, left - len(lead)), end, b""


def _span(node: ast.stmt | ast.expr) -> tuple[_Position, _Position]:
    return (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset or 0)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
