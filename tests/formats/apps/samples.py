"""Other programs' codes, written as those programs write them."""

import base64
import json
import zlib

from solver.formats import apps
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from tests.formats.samples import DATA

LINE = "..9..8.4....7.3..51..6..7.9........3.875....29...1.5...........7....2.6..94....2."
DIGITS = LINE.replace(".", "0")
START = Position(Puzzle(from_line(LINE)))
ENTRIES = bytes({30: 4, 56: 2}.get(cell, 0) for cell in range(81))


def sample(name):
    return (DATA / name).read_text(encoding="utf-8").strip()


def found(text):
    assert apps.claims(text[:4000])
    return [reading.found for reading in apps.read_document(text)]


def lz_code(numbers):
    """Base64 of (number, width) pairs, lowest bit first."""
    bits = "".join(f"{number:0{width}b}"[::-1] for number, width in numbers)
    bits += "0" * (-len(bits) % 24)
    return base64.b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode()


def pack_lz(text):
    """Valid lz-string data that spells out every character."""
    data = text.encode("utf-16-le")
    numbers, phrases = [], 3
    for start in range(0, len(data), 2):
        numbers += [(1, phrases.bit_length()), (data[start] | data[start + 1] << 8, 16)]
        phrases += 2 if start else 1
    return lz_code([*numbers, (2, phrases.bit_length())])


def fpuzzles(first_cell=None, **keys):
    cells = [{"value": int(digit), "given": True} if digit != "0" else {} for digit in DIGITS]
    cells[0] = first_cell or {}
    return {"size": 9, "grid": [cells[start : start + 9] for start in range(0, 81, 9)], **keys}


def coach_code(text):
    return "SCv7_32_" + base64.b32hexencode(zlib.compress(text.encode())).decode().lower().strip(
        "="
    )


def coach(**keys):
    return coach_code(json.dumps({"gridSize": 9, "givenDigits": DIGITS, **keys}))
