"""An .xlsx archive, written as a stream.

openpyxl can't do this: even its write-only mode keeps each sheet in a temporary file, which in the
worker is memory, and packs them all in one call that can't be cancelled.
"""

import io
import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain

from solver.formats.writers.styles import list_styles

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_PIECE_LENGTH = 32_000
# Excel reads _x0041_ as "A", unless the first underscore is itself spelt that way.
_ESCAPE_START = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


class _Outlet(io.RawIOBase):
    """A file that holds only what was written since the last `drain`."""

    def __init__(self) -> None:
        self._held = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._held += data
        return len(data)

    def drain(self) -> bytes:
        piece = bytes(self._held)
        self._held.clear()
        return piece


def write_book(name: str, sheets: Iterable[Iterable[str]]) -> Iterator[bytes]:
    """A workbook of the sheets' XML content. They are called `name`, `name 2` and so on."""
    import zipfile

    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, tag, namespace, content in _parts(name, sheets):
            with archive.open(path, "w") as part:
                opening = f'{_DECLARATION}<{tag} xmlns="{namespace}">'
                for piece in _gathered(chain([opening], content, [f"</{tag}>"])):
                    part.write(piece)
                    yield outlet.drain()
    yield outlet.drain()


def text_cell(reference: str, style: int, text: str) -> str:
    """A cell that is text whatever it looks like: never a number, never a formula."""
    if not text:
        return ""
    content = _ESCAPE_START.sub("_x005F_", escape(text, quote=False))
    space = ' xml:space="preserve"' if text != text.strip() else ""
    return f'<c r="{reference}" s="{style}" t="inlineStr"><is><t{space}>{content}</t></is></c>'


def _parts(
    name: str, sheets: Iterable[Iterable[str]]
) -> Iterator[tuple[str, str, str, Iterable[str]]]:
    """Each part's path, root tag, namespace and content. Those that list the sheets come last."""
    yield _relations("_rels/.rels", [("officeDocument", "xl/workbook.xml")])
    yield "xl/styles.xml", "styleSheet", _MAIN, [list_styles()]
    targets, entries = [], []
    for number, content in enumerate(sheets, 1):
        target = f"worksheets/sheet{number}.xml"
        yield f"xl/{target}", "worksheet", _MAIN, content
        targets.append(("worksheet", target))
        title = f"{name} {number}" if number > 1 else name
        entries.append(f'<sheet name="{title}" sheetId="{number}" r:id="rId{number}"/>')
    views = "<bookViews><workbookView/></bookViews>"
    listing = [views, f'<sheets xmlns:r="{_RELATIONS}">', *entries, "</sheets>"]
    yield "xl/workbook.xml", "workbook", _MAIN, listing
    targets.append(("styles", "styles.xml"))
    yield _relations("xl/_rels/workbook.xml.rels", targets)
    types = [
        f'<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>',
        '<Default Extension="xml" ContentType="application/xml"/>',
    ] + [
        f'<Override PartName="/xl/{target}"'
        f' ContentType="{_TYPE}officedocument.spreadsheetml.{kind}+xml"/>'
        for kind, target in [("sheet.main", "workbook.xml"), *targets]
    ]
    yield "[Content_Types].xml", "Types", f"{_SCHEMAS}/package/2006/content-types", types


def _relations(path: str, targets: list[tuple[str, str]]) -> tuple[str, str, str, list[str]]:
    content = [
        f'<Relationship Id="rId{number}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets, 1)
    ]
    return path, "Relationships", f"{_SCHEMAS}/package/2006/relationships", content


def _gathered(texts: Iterable[str]) -> Iterator[bytes]:
    """Pieces long enough to pack efficiently, and short enough to take about a millisecond."""
    piece = bytearray()
    for text in texts:
        piece += text.encode()
        if len(piece) >= _PIECE_LENGTH:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)
