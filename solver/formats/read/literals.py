"""The array literals of any language, respelled as Python's and parsed by `ast`."""

import ast
import re
from typing import Any

DEEPEST = 100

_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*+"|(?<!\w)'(?:[^'\\\n]|\\.)*+')"""
    r"|(?:#|//|%).*|/\*(?s:.{0,2000}?)\*/|dtype=[\w.'<]+|new \w+|\[\d*\](?=\w|[\s\[\]]*\{)"
    r"|(?P<open>[\[{(])|(?P<close>[\]})])|(?P<colon>=>|[:=])|(?P<row>;)"
    r"""|(?P<record>\n(?=\{["'][^\n"']*["']:))"""
    r"""|(?P<word>[^\s,;:=()\[\]{}"'#]++(?![\[{(])|")|[^\s,;:=()\[\]{}"'#]+"""
)
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nil": None}
_AS_JSON = {"'": '"', "(": "[", ")": "]", "None": "null", "True": "true", "False": "false"}


def members_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build an object. Rename a repeated key, so that it is refused and not lost."""
    members: dict[str, Any] = {}
    for key, value in pairs:
        members[f"{key} (2)" if key in members else key] = value
    return members


def as_json(text: str) -> str:
    """Respell Python's `repr` as JSON, which parses far faster. Offsets stay the same."""
    for python, usual in _AS_JSON.items():
        text = text.replace(python, usual)
    return text


def parse(text: str, start: int) -> tuple[object, int]:
    """Return the literal at `start` and its end. Raise `EOFError` if cut, or `SyntaxError`."""
    parts: list[str] = []
    depth = 0
    for token in _TOKEN.finditer(text, start):
        kind, word = token.lastgroup, token[0]
        depth += (kind == "open") - (kind == "close")
        if depth > DEEPEST:
            raise RecursionError
        if kind == "colon" and parts:
            parts[-1] = parts[-1].removesuffix(",") + ":"
        elif kind == "word":
            number = re.fullmatch(r"(0|[1-9][0-9]{0,8})", word)
            parts.append(f"{word if number else repr(_CONSTANTS.get(word.lower(), word))},")
        elif kind == "record":
            if text[start] == "{":  # A line was cut short, and the next one starts here.
                raise SyntaxError
        elif kind:
            # Raw, since Python warns of the escapes that it doesn't know.
            prefix = "r" if kind == "string" and re.search(r"""\\[^\\nrtu"']""", word) else ""
            parts.append({"open": word, "row": "...,"}.get(kind, f"{prefix}{word},"))
        if parts and depth <= 0:
            return _value(ast.parse("".join(parts), mode="eval").body), token.end()
    raise EOFError


def _value(node: ast.expr | None) -> object:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Dict):
        keys, values = [str(_value(key)) for key in node.keys], list(map(_value, node.values))
        if ... in values:  # A semicolon stands where a value should.
            raise SyntaxError
        return members_of(list(zip(keys, values, strict=True)))
    if not isinstance(node, ast.List | ast.Tuple | ast.Set):
        raise SyntaxError
    rows: list[list[object]] = [[]]
    for item in map(_value, node.elts):
        if item is ...:  # A semicolon, which ends a row in MATLAB.
            rows.append([])
        else:
            rows[-1].append(item)
    items = rows[0] if len(rows) == 1 else [row for row in rows if row]
    return items[0] if isinstance(node, ast.Tuple) and len(items) == 1 else items
