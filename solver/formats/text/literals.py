"""JSON and the array literals of any language, as brackets around values, read as they close."""

import json
import re
from collections.abc import Iterable, Iterator

from solver.formats.sizes.symbols import Symbols
from solver.formats.text.brackets import Bracket
from solver.formats.text.patience import LONGEST_GAP
from solver.formats.text.prose import Scanner
from solver.formats.text.sequels import Find, Role, at_line
from solver.formats.text.stated import StatedRules
from solver.messages import Message, PuzzleError
from solver.rules.ruleset import CLASSIC

DEEPEST = 100

_CELL = r"""(?:["'][0-9A-Ya-y. _*?-]?["']|[12]?[0-9](?:\.0*)?|None|null|nil|nan|NaN|NA|[._])"""
_COMMENT = r"(?:#|//)[^\n]*"
_JSON = re.compile(r'\s*(?:\[\s*)*(?:\{\s*["\']|\[\s*\[|\[\s*"[^"]{9})')
_LITERAL = re.compile(
    rf"[\[{{(]\s*+(?:{_COMMENT}\s*+)?(?:"
    rf"[\w!. ]{{0,20}}(?:\[\])?\s*+[\[{{(]\s*+(?:(?:{_CELL}|[\w.]+\(\d\))[\s,]+){{3}}"  # Rows.
    rf"|(?:{_CELL}[\s,;]++){{20}}"  # All cells in one list.
    r"""|(?:["'](?:[0-9. _*-]{4,9}|[0-9A-Ya-y.]{12,25})["'][\s,]++){3}"""  # A string for each row.
    r"""|"[\w ]+"\s*:)"""
)
_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\]|\\.)*+"?|(?<!\w)'[^']*+')|(?P<open>[\[{(])|(?P<close>[\]})])"""
    r"|(?P<key>=>|<-|[:=])|(?:#|//|%).*|/\*.{0,200}?\*/"
    r"""|(?P<word>[^\s,;:=()\[\]{}"'#]+)(?P<call>(?=[\[{(]))?"""
)
_KEY_END = re.compile(r"\s*[:=]")
_OPENING = re.compile(r"[\[{(]")


def has_literal(head: str) -> bool:
    """Whether text that starts like this is JSON, or has a grid in brackets."""
    return bool(_JSON.match(head) or _LITERAL.search(head))


def read_literals(lines: Iterable[str], symbols: Symbols) -> Iterator[Find]:
    """The puzzles in brackets, and those in the lines between."""
    scanner = Scanner(symbols)
    stack = [Bracket("", "", 0, symbols)]
    rules = StatedRules(stack)
    for number, line in enumerate(lines, 1):
        if len(stack) == 1:
            if not _OPENING.search(line) or "://" in line.partition("{")[0]:
                yield from scanner.feed(number, line)
                continue
            yield from scanner.finish()
        yield from _read_tokens(stack, rules, number, line)
        stack[0].items.clear()
        # A bracket in prose, as in a smiley, never closes.
        if len(stack) == 2 and stack[1].opening == "(" and line.rstrip().endswith(":("):
            stack.pop()
    unclosed = [bracket for bracket in stack[1:] if bracket.opening != "("]
    if unclosed:
        start = unclosed[-1].line
        yield Role.PUZZLE, at_line(Message("read.unclosed", line=start), start)
    else:
        while len(stack) > 1:
            yield from stack.pop().close(stack[-1])
    yield from scanner.finish()


def _read_tokens(
    stack: list[Bracket], rules: StatedRules, number: int, line: str
) -> Iterator[Find]:
    last_find = 0  # One line may hold a whole file.
    for token in _TOKEN.finditer(line):
        if token.start() - last_find > LONGEST_GAP:
            raise PuzzleError(Message("read.long_gap", line=number, limit=LONGEST_GAP))
        kind, inner = token.lastgroup, stack[-1]
        finds: list[Find] = []
        if kind in ("word", "string"):
            value = token[0] if kind == "word" else _unquote(token[0])
            if not _KEY_END.match(line, token.end()):
                rules.note(value)
            if finds := inner.add(value, number):
                rules.refuse(finds, None, number)
        elif kind == "key":
            inner.take_key()
        elif kind == "open":
            if len(stack) > DEEPEST:
                raise PuzzleError(Message("read.too_deep", line=number, limit=DEEPEST))
            stack.append(Bracket(token[0], inner.key or inner.name, number, inner.symbols))
        elif kind == "close" and len(stack) > 1:
            finds = stack.pop().close(stack[-1])
            rules.refuse(finds, inner, inner.line)
        # A long string is a solution, or as quickly passed as a picture.
        if finds or token.end() - token.start() >= CLASSIC.cell_count:
            last_find = token.end()
            yield from finds


def _unquote(string: str) -> str:
    if "\\" in string:
        try:
            return str(json.loads(string))
        except ValueError:
            return string[1:-1].replace("\\n", "\n")
    return string[1:-1]
