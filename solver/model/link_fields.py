"""How numbers and texts are spelt in a link. Nothing here is changed by a chat app or a browser."""

import binascii

from solver.messages import Message, PuzzleError

_DECIMAL = "0123456789"
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"


def require(sound: bool) -> None:
    """Raise the error for a damaged link unless the condition holds."""
    if not sound:
        raise PuzzleError(Message("link.damaged"))


def pack(numbers: "list[int] | tuple[int, ...] | bytes", width: int) -> str:
    """Write each number as `width` base-32 characters."""
    shifts = range(5 * width - 5, -5, -5)
    return "".join([_BASE_32[number >> shift & 31] for number in numbers for shift in shifts])


def unpack(text: str, width: int, bound: int) -> "list[int]":
    """Read what `pack` wrote, and refuse any number from `bound` up."""
    require(len(text) % width == 0 and all(symbol in _BASE_32 for symbol in text))
    numbers = []
    for start in range(0, len(text), width):
        number = 0
        for symbol in text[start : start + width]:  # MicroPython's `int` takes "0b" for a prefix
            number = number * 32 + _BASE_32.index(symbol)
        require(number < bound)
        numbers.append(number)
    return numbers


def read_number(text: str) -> int:
    """Read a decimal number of up to nine digits."""
    require(0 < len(text) < 10 and all(symbol in _DECIMAL for symbol in text))
    return int(text)


def pack_text(text: str) -> str:
    """Encode the text as UTF-8 in base64url, without padding."""
    code = binascii.b2a_base64(text.encode()).decode()
    return code.rstrip("=\n").replace("+", "-").replace("/", "_")


def unpack_text(code: str) -> str:
    """Decode what `pack_text` wrote, and refuse any other spelling."""
    padded = code.replace("-", "+").replace("_", "/") + "=" * (-len(code) % 4)
    try:
        text = binascii.a2b_base64(padded.encode()).decode()
    except Exception:  # noqa: BLE001 - MicroPython raises a bare one for bad padding.
        text = ""
    require(pack_text(text) == code)  # Decoding skips what it doesn't know.
    return text
