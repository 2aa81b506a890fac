"""Finding a link or a program's one-line code in text, whatever surrounds it."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote, unquote

from solver.formats.apps import coach, decoding, iss, saved_games, sudokupad, sudokuwiki
from solver.formats.apps.decoding import read_givens, without_full_stop
from solver.formats.apps.fpuzzles_export import LARGEST_SIZE, write_fpuzzles
from solver.messages import Message, PuzzleError
from solver.model.details import LONGEST_NAME, Details
from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.faults import faults, refuse, region_faults
from solver.rules.ruleset import CLASSIC

_SOLO = "Solo (Simon Tatham)"
_MOST_LINKS = 4
_MOST_ENCODINGS = 3

# Every link or code has one of these, and plain puzzles, numbers, dates and times have none.
_HINT = re.compile(r"#|%|\uff0f|/(?<!\d/)|:(?:\d{3}|[\w,]{16})|N4I|SCv|S9B")
_NOISE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff]|\\(?=[_/&#=+.~*-])|(?<=&)amp;")
_WORD = "(?<![A-Za-z0-9-])"
_ADDRESS = r"[/?][\w./?#&=+%~$-]*"
_QUERY = r"(?=[/?])\S{0,200}?[?&]"
# Packed data goes on past the link if its "+" became a space, or a mail program wrapped it.
_ONWARD = rf"(?=((?s:.{{0,{decoding.LONGEST_CODE + 1000}}})))"
_PAD = r"(?i:sudokupad\.app|sudokupad\.svencodes\.com|(?:app|test)\.crackingthecryptic\.com)"
_HODOKU = r"(?:^\s*:\d{3}[^:]*+:[^:]*+:?|:\d{4}[\w-]{0,12}:[\dxX]{0,9}:(?=[\d.+]{9}))"
_BARE_PACKED = r"(?:fpuzzles|fpuz|scl|ctc)?(?=N4I[A-Za-z0-9+/-]{20})"
_SOLO_KIND = r"(?:[2-5]x[2-5]|\dj)[a-z]{0,8}\d?[a-z]{0,4}"
_FRAGMENT = r"(?:(?:[\w.=%-]*+&)*?p|[ven])=[\w.=&%-]*"
# Ours, even if cut short. Other sites' "#p=" is a post's number: short, and with few zeros.
_OURS = re.compile(
    r"^v=(\d?$|\d+&)|^[en]=[0-9A-Pa-v]*(&|$)|&v=\d"
    r"|(^|&)p=(0|$|(?=[0-9.]{9})(?:[1-9]*[0.]){5}|(?:[A-Za-z]?[0-9.]){17})"
)
_ANY_LINK = re.compile(r"<?(?:https?://|www\.)\S+", re.IGNORECASE)
_CREDIT = re.compile(r"\W*(source|from|来源|出处)\W", re.IGNORECASE)
_DIGITS_IN_LINK = re.compile(rf"(?<=[/=#?])[0-9.]{{{CLASSIC.cell_count}}}(?!\.*[A-Za-z0-9])")
_PLAIN_PUZZLE = re.compile(rf"(?<![^\s,;|\"])[0-9.]{{{CLASSIC.cell_count}}}(?![^\s,;|\"])")
# Any other word in an unknown link's path may name a variant.
_PLAIN_PATH = re.compile(
    r"(?i)(?:sudoku|solver?|play|puzzles?|grid|board|game|index|html?|php|en|zh|[^x&\W]\b|[^\w&]|\d)*+"
)


def read_link(text: str) -> Position | None:
    """Read our link or another site's. Return None if the text is no link."""
    position = read_line(text)
    if position is None and _ANY_LINK.fullmatch(text.strip()):
        raise PuzzleError(Message("apps.no_puzzle"))
    return position


def read_line(line: str) -> Position | None:
    """Read the link or code in a line. Return None if it has none, or only an unrelated link."""
    # The line may be only a part of the puzzle, or hold the rules of a grid beside it.
    if "~" in line and iss.is_iss(line):
        raise PuzzleError(Message("apps.not_alone", app=iss.APP))
    if not _HINT.search(line):
        return sudokuwiki.read_bare(line.strip())
    if line.startswith(("#U", "#u")):  # Here an .sdk file credits its source.
        return None
    text, positions, short_id = _unwrap(line), list[Position](), None
    for match in _CODE.finditer(text):
        index = match.lastindex or 0
        decoding.check_limit(len(match[index]))
        try:
            positions += filter(None, [list(_READERS.values())[index - 1](match[index])])
        except PuzzleError as error:
            if error.message.key != "apps.short_id":
                raise
            short_id = error
        if len(positions) > _MOST_LINKS or len({it.puzzle for it in positions}) > 1:
            raise PuzzleError(Message("apps.several"))
    # Beside the puzzle itself, a short or unknown link only says where that came from.
    if positions or _PLAIN_PUZZLE.search(text):
        return max(positions, key=lambda position: position.has_progress, default=None)
    if short_id:
        raise short_id
    return None if _CREDIT.match(text) else _read_unknown_link(text)


def write_links(position: Position, language: str = "en") -> dict[str, str]:
    """Write links that open the puzzle on the other sites that can carry its size and rules."""
    puzzle, links, code = position.puzzle, {}, ""
    with suppress(PuzzleError):
        text = write_fpuzzles(position, language)
        code = decoding.pack_lz(text) if len(text) <= decoding.LARGEST_UNPACKED else ""
    if puzzle.rules is CLASSIC:
        digits = str(puzzle).replace(".", "0")
        board = sudokuwiki.write_code(position) if position.has_progress else digits
        links["sudokuwiki"] = f"https://www.sudokuwiki.org/sudoku.htm?bd={board}"
        links["sudokuexchange"] = f"https://sudokuexchange.com/play/?s={digits}"
        links["sudokupad"] = f"https://sudokupad.app/scf{sudokupad.write_short(digits)}"
    if 0 < len(code) <= decoding.LONGEST_CODE:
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


def _read_unknown_link(text: str) -> Position | None:
    """Read the one unfinished grid in an unknown site's link. The rest may be left unread."""
    found = {it: link for link in _ANY_LINK.findall(text) for it in _DIGITS_IN_LINK.findall(link)}
    whole = [line for line in found if without_full_stop(line) == line]
    lines = [line for line in whole if re.search("[0.]", line) and line.strip("0.")]
    if len(lines) != 1:
        return None
    rest = found[lines[0]].replace(lines[0], "…")[:LONGEST_NAME]
    is_plain = _PLAIN_PATH.fullmatch(rest.replace("//", "", 1).partition("/")[2])
    return Position(Puzzle(lines[0]).but(details=Details(remarks=[] if is_plain else [rest])))


def _read_ours(fragment: str, *, alone: bool) -> Position | None:
    values = dict(part.partition("=")[::2] for part in fragment.split("&"))
    # At the start of a line, "#p=" is always ours, and a short "#n=5" is a comment.
    is_comment = alone and re.fullmatch(r"[ven]=\w{0,9}\.?", fragment)
    is_ours = _OURS.search(fragment) or _OURS.search(fragment.rstrip("._"))
    if is_comment or not (is_ours or (alone and "p" in values)):
        return None
    head, equals, last = fragment.rstrip("_").rpartition("=")
    size = int(values["s"]) if re.fullmatch("[0-9]{1,2}", values.get("s", "")) else CLASSIC.size
    is_grid = head.rpartition("&")[2] in ("p", "e")
    last = without_full_stop(last, size * size) if is_grid else last.rstrip(".")
    if not (position := read_fragment(head + equals + last)):
        raise PuzzleError(Message("link.no_givens"))
    if position.puzzle.rules is not CLASSIC:
        # From version 3, an impossible clue is the search's to find and the diagnosis's to name.
        is_early = not re.match("0*[3-9]", values.get("v", ""))
        refuse((faults if is_early else region_faults)(position.puzzle.rules))
    return position


def _read_solo(game: str) -> Position:
    """Read a plain 9×9 of Simon Tatham's Solo, in which "a" is one blank, "b" two, and so on."""
    kind, _, cells = game.rstrip(",").replace("_", "").partition(":")
    if kind != "3x3":
        raise PuzzleError(Message("apps.program", app=_SOLO))
    return read_givens(re.sub("[a-z]", lambda run: "0" * (int(run[0], 36) - 9), cells), _SOLO)


# Each pattern has one group, which goes to its reader.
_READERS: dict[str, Callable[[str], Position | None]] = {
    rf"{_WORD}(?i:sudokuwiki\.org)({_ADDRESS})": sudokuwiki.read_address,
    rf"{_WORD}(S9B[0-9A-Za-z]{{20,}})": sudokuwiki.read_code,
    rf"{_WORD}(?i:sudokuexchange\.com){_QUERY}s=([A-Za-z0-9.]*)": sudokupad.read_short,
    rf"{_WORD}(?i:f-puzzles\.com){_QUERY}(?=load=|id=){_ONWARD}[\w=+/-]*": sudokupad.read_query,
    rf"{_WORD}{_BARE_PACKED}{_ONWARD}[\w+/-]*": sudokupad.read_packed,
    rf"{_WORD}{_PAD}{_ONWARD}{_ADDRESS}": sudokupad.read_address,
    rf"{_WORD}(?i:sudoku\.coach)({_ADDRESS})": coach.read_address,
    rf"{_WORD}(SCv\d+_\w*)": coach.read_address,
    rf"{_WORD}({_SOLO_KIND}:(?=\w*[a-z])[0-9a-z_,]{{16,}})": _read_solo,
    rf"[?&]q=({iss.START}(?:[\w.~+-]|\s++(?=\.[A-Z~]|~))*+)": iss.read_iss,
    rf"{_HODOKU}([^\s:]*(?::[\d ]*)?)": saved_games.read_hodoku,
    rf"^#({_FRAGMENT})": lambda fragment: _read_ours(fragment, alone=True),
    rf"#({_FRAGMENT})": lambda fragment: _read_ours(fragment, alone=False),
}
_CODE = re.compile("|".join(_READERS), re.ASCII)
