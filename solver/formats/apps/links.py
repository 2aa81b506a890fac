"""Finding a link or a program's one-line code in text, whatever surrounds it."""

import re
import unicodedata
from contextlib import suppress
from urllib.parse import quote, unquote

from solver.formats.apps import coach, hodoku, iss, sudokupad, sudokuwiki
from solver.formats.apps.about import About
from solver.formats.apps.digits import (
    read_digits,
    read_short,
    without_full_stop,
    write_digits,
)
from solver.formats.apps.fpuzzles_export import LARGEST_SIZE, write_fpuzzles
from solver.formats.apps.fpuzzles_table import APP as FPUZZLES
from solver.formats.apps.packed import LARGEST_UNPACKED, LONGEST_CODE, check_length, pack_lz
from solver.formats.apps.variants import VARIANT_NAME
from solver.messages import Message, PuzzleError
from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.faults import faults, refuse, region_faults
from solver.rules.ruleset import CLASSIC

_EXCHANGE = "Sudoku Exchange"
_SOLO = "Solo (Simon Tatham)"
_MOST_LINKS = 4
_MOST_ENCODINGS = 3
# Other sites have a "#p=" too, for a page or a post, but never one with this many digits.
_FEWEST_CELLS = 17

_HINT = re.compile(r"[/:#%\uff0f]|N4I|SCv|S9B|^\s*[0-9a-v]{162}\s*$")
_NOISE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff]|\\(?=[_/&#=+.~*-])|(?<=&)amp;")
_ADDRESS = r"(?:[/?][\w./?#&=+%~$-]*)"
_CODE = re.compile(
    rf"""(?<![A-Za-z0-9-])(?:
       (?i:sudokuwiki\.org)(?P<sudokuwiki>{_ADDRESS})
      |(?i:sudokuexchange\.com)(?P<exchange>{_ADDRESS})
      |(?i:f-puzzles\.com)(?P<fpuzzles>{_ADDRESS})
      |(?i:sudoku\.coach)(?P<coach>{_ADDRESS})
      |(?i:sudokupad\.app|sudokupad\.svencodes\.com|(?:app|test)\.crackingthecryptic\.com)
        (?P<sudokupad>{_ADDRESS})
      |(?P<coach_code>SCv\d+_\w*)
      |(?P<sudokuwiki_code>S9B[0-9A-Za-z]{{20,}})
      |(?P<solo>(?:[2-5]x[2-5]|\dj)[a-z]{{0,8}}\d?[a-z]{{0,4}}:(?=\w*[a-z])[0-9a-z_,]{{16,}})
      |(?:fpuzzles|fpuz|scl|ctc)?(?P<packed>N4I[A-Za-z0-9+/-]{{20,}})
    )
    |[?&]q=(?P<iss>{iss.START}(?:[\w.~+-]|\s++(?=\.[A-Z~]|~))*+)
    |^\s*(?P<flagged>(?=\d*[a-v])[0-9a-v]{{162}})\s*$
    |:\d{{4}}(?:-\w{{1,3}}){{0,2}}:[\dx]{{0,9}}:(?P<hodoku>[\d.+]{{9}}[^\s:]*(?::[\d ]*)?)
    |\#(?P<ours>(?:[\w.=%-]*+&)*?p=[\w.=&%-]*|v=\d+&s=\d[\w.=&%-]*)
    """,
    re.VERBOSE | re.ASCII,
)
_ANY_LINK = re.compile(r"<?(https?://|www\.)\S+", re.IGNORECASE)
_CREDIT = re.compile(r"\W*(source|from|来源|出处)\W", re.IGNORECASE)
_DIGITS_IN_LINK = re.compile(rf"(?<=[/=#?])[0-9.]{{{CLASSIC.cell_count}}}(?!\.*[A-Za-z0-9])")
_PLAIN_PUZZLE = re.compile(rf"(?<![^\s,;|\"])[0-9.]{{{CLASSIC.cell_count}}}(?![^\s,;|\"])")


def read_link(text: str) -> Position | None:
    """The position in a link, ours or another site's; None if the text is no link."""
    position = read_line(text)
    if position is None and _ANY_LINK.fullmatch(text.strip()):
        raise PuzzleError(Message("apps.no_puzzle"))
    return position


def read_line(line: str) -> Position | None:
    """The position in a line's link or code; None if it has neither, or only an unrelated link."""
    # The line may be only a part of the puzzle, or hold the rules of a grid beside it.
    if "~" in line and iss.is_iss(line):
        raise PuzzleError(Message("apps.not_alone", app=iss.APP))
    # "#U" is where an .sdk file credits its source.
    if not _HINT.search(line) or line.startswith("#U"):
        return None
    text = _unwrap(line)
    positions: list[Position] = []
    short_id = None
    for match in _CODE.finditer(text):
        check_length(len(match[0]), LARGEST_UNPACKED)
        try:
            position = _read_match(match)
        except PuzzleError as error:
            if error.message.key != "apps.short_id":
                raise
            short_id = error
            continue
        if position is not None:
            positions.append(position)
            if position.puzzle != positions[0].puzzle or len(positions) > _MOST_LINKS:
                raise PuzzleError(Message("apps.several"))
    # Beside the puzzle itself, a short or unknown link only says where that came from.
    if positions or _PLAIN_PUZZLE.search(text):
        return max(positions, key=lambda position: position.has_progress, default=None)
    if short_id:
        raise short_id
    return None if _CREDIT.match(text) else _read_unknown_link(text)


def write_links(position: Position, language: str = "en") -> dict[str, str]:
    """Links that open the puzzle on the other sites that can carry its size and rules."""
    puzzle, links, code = position.puzzle, {}, ""
    with suppress(PuzzleError):
        text = write_fpuzzles(position, language)
        code = pack_lz(text) if len(text) <= LARGEST_UNPACKED else ""
    if puzzle.rules is CLASSIC:
        digits = write_digits(puzzle.givens)
        links = {
            "sudokuwiki": sudokuwiki.write_link(position),
            "sudokuexchange": f"https://sudokuexchange.com/play/?s={digits}",
            "sudokupad": sudokupad.write_link(position),
        }
    if 0 < len(code) <= LONGEST_CODE:
        if puzzle.rules is not CLASSIC or puzzle.details:
            links["sudokupad"] = f"https://sudokupad.app/fpuzzles{quote(code, safe='')}"
        if puzzle.size <= LARGEST_SIZE:
            links["fpuzzles"] = f"https://www.f-puzzles.com/?load={code}"
    return links


def _unwrap(text: str) -> str:
    """Undo what redirects, HTML, Markdown and input methods do to a link."""
    for _ in range(_MOST_ENCODINGS):
        text = unquote(text)
    return _NOISE.sub("", unicodedata.normalize("NFKC", text))


def _read_match(match: re.Match[str]) -> Position | None:
    code = match[match.lastgroup or 0]
    # Packed data goes on past the match if its "+" became a space, or a mail program wrapped it.
    rest = match.string[match.end() : match.end() + LONGEST_CODE]
    match match.lastgroup:
        case "sudokuwiki":
            return sudokuwiki.read_address(code)
        case "sudokuwiki_code":
            return sudokuwiki.read_code(code)
        case "flagged":
            return sudokuwiki.read_bare(code)
        case "iss":
            return iss.read_iss(code.replace("+", "").rstrip("_"))
        case "solo":
            return _read_solo(code)
        case "exchange":
            return _read_exchange(code)
        case "fpuzzles":
            return _read_fpuzzles(code, rest)
        case "sudokupad":
            return sudokupad.read_address(code, rest)
        case "packed":
            return sudokupad.read_packed(code + rest, FPUZZLES)
        case "coach":
            return coach.read_address(code)
        case "coach_code":
            return coach.read_code(code)
        case "hodoku":
            return hodoku.read_hodoku(code)
        case _:
            return _read_ours(code, alone=match.start() == 0)


def _read_exchange(address: str) -> Position | None:
    value = re.search(r"[?&]s=([A-Za-z0-9.]*)", address)
    if not value:
        return None
    code = without_full_stop(value[1])
    if re.search("[A-Za-z]", code) and "." not in code.rstrip("."):
        return Position(Puzzle(read_short(code.rstrip("."), _EXCHANGE)))
    return Position(Puzzle(read_digits(code, _EXCHANGE)))


def _read_solo(game: str) -> Position:
    """In the plain 9×9 of Simon Tatham's Solo, "a" is one blank, "b" two, and so on."""
    kind, _, cells = game.rstrip(",").partition(":")
    if kind != "3x3":
        raise PuzzleError(Message("apps.program", app=_SOLO))
    line = re.sub("[a-z]", lambda run: "0" * (int(run[0], 36) - 9), cells.replace("_", ""))
    return Position(Puzzle(read_digits(line, _SOLO)))


def _read_unknown_link(text: str) -> Position | None:
    """The one unfinished grid in any other site's link. What else the link says may be a rule."""
    links = [link[0] for link in _ANY_LINK.finditer(text)]
    found = {line: link for link in links for line in _DIGITS_IN_LINK.findall(link)}
    whole = [line for line in found if without_full_stop(line) == line]
    lines = [line for line in whole if re.search("[0.]", line) and line.strip("0.")]
    if len(lines) != 1:
        return None
    about, rest = About(), found[lines[0]].replace(lines[0], "…")
    if "&" in rest or any(
        map(VARIANT_NAME.search, re.split("[/?=#.]", rest.lower().replace("-", "")))
    ):
        about.add({"remarks": rest})
    return Position(Puzzle(lines[0]).but(details=about.details(CLASSIC.size)))


def _read_fpuzzles(address: str, rest: str) -> Position | None:
    if load := re.search(r"[?&]load=", address):
        return sudokupad.read_packed(address[load.end() :] + rest, FPUZZLES)
    if re.search(r"[?&]id=", address):
        raise PuzzleError(Message("apps.short_id", app=FPUZZLES))
    return None


def _read_ours(fragment: str, *, alone: bool) -> Position | None:
    size = re.search(r"(?:^|&)s=([0-9]{1,2})(?:&|$)", fragment)
    if not (alone or (size and re.search(r"(^|&)v=\d", fragment)) or _has_givens(fragment)):
        return None
    head, equals, last = fragment.rstrip("_").rpartition("=")
    if head.rpartition("&")[2] in ("p", "e"):
        last = without_full_stop(last, int(size[1]) ** 2 if size else CLASSIC.cell_count)
    else:
        last = last.rstrip(".")
    position = read_fragment(head + equals + last)
    if position and position.puzzle.rules is not CLASSIC:
        # From version 3, an impossible clue is the search's to find and the diagnosis's to name.
        is_early = not re.search(r"(^|&)v=0*[3-9]", fragment)
        refuse((faults if is_early else region_faults)(position.puzzle.rules))
    return position


def _has_givens(fragment: str) -> bool:
    givens = next((part[2:] for part in fragment.split("&") if part.startswith("p=")), "")
    cells = len(re.findall(r"[0-9.]", givens))
    # Even a short start of a puzzle is half blanks, which a post's number hardly is.
    is_start = cells == len(givens) >= CLASSIC.size and len(re.findall("[0.]", givens)) * 2 > cells
    return is_start or cells >= max(_FEWEST_CELLS, len(givens) // 2)
