"""How setters usually draw the kinds, and what they call them. Also runs under MicroPython.

A kind that is missing here is still offered for the marks that fit its shape.
"""

#: Lines that are read from a bulb, and those that run from one circle to the next.
FROM_BULB = ("thermo", "slow_thermo")
BETWEEN_RINGS = ("between", "double_arrow", "lockout")
#: Lines that bind only each step, so that they may branch or close on themselves.
STEPWISE = ("whisper", "parity")
#: Lines that count a cell once, however often they pass it.
UNORDERED = ("renban", "nabner")
#: Groups that are made of all the marks of one look.
POOLED = ("counting_circles",)
#: The diagonal from the top left, and the other one.
DIAGONALS = ("diagonal_down", "diagonal_up")

#: The kinds for a look, the usual one first. `graphics_meanings.py` names the looks.
BY_LOOK = {
    "bulb": FROM_BULB,
    "ring": ("arrow",),
    "rings": BETWEEN_RINGS,
    "diamonds": ("lockout",),
    "grey line": ("palindrome",),
    "green line": ("whisper",),
    "purple line": ("renban", "zipper"),
    "blue line": ("region_sum",),
    "orange line": ("entropic", "whisper"),
    "teal line": ("modular",),
    "yellow line": ("nabner",),
    "red line": ("parity",),
    "diagonal": DIAGONALS,
    "white circle edge": ("white_dot",),
    "black circle edge": ("black_dot",),
    "X edge": ("x",),
    "V edge": ("v",),
    "sign edge": ("greater",),
    "grey circle cells": ("odd",),
    "grey rectangle cells": ("even",),
    "cage": ("cage", "sum"),
    "corner": ("quadruple",),
    "outside": ("sandwich", "skyscraper", "x_sum", "numbered_room", "little_killer"),
}

#: Lower-case words by which a setter's text may mean a kind. They only ever order suggestions.
WORDS = {
    "anti_knight": ("knight", "无马", "马步"),
    "anti_king": ("king's", "king\u2019s", "kings move", "anti-king", "antiking", "无缘"),
    "diagonal_down": ("main diagonal", "marked diagonal", "对角线"),
    "diagonal_up": ("main diagonal", "marked diagonal", "对角线"),
    "disjoint": ("disjoint", "same position", "同位"),
    "windoku": ("windoku", "窗口"),
    "non_consecutive": ("nonconsecutive", "non-consecutive", "不连续"),
    "global_entropy": ("global entropy", "全盘熵"),
    "slow_thermo": ("slow thermo", "慢温度计"),
    "double_arrow": ("double arrow", "双箭头"),
    "lockout": ("lockout",),
    "palindrome": ("palindrom", "回文"),
    "whisper": ("whisper", "differ by at least", "difference of at least", "耳语"),
    "renban": ("renban", "set of consecutive", "consecutive set", "set of non-repeating"),
    "zipper": ("zipper", "拉链"),
    "region_sum": ("region sum", "等和线"),
    "entropic": ("entropic", "熵线"),
    "modular": ("modular", "同余"),
    "nabner": ("nabner",),
    "parity": ("parity line", "奇偶线"),
    "sum": ("unique: false",),
    "different": ("extra region", "额外区域"),
    "counting_circles": ("counting circle", "how many circles", "计数圆圈"),
    "sandwich": ("sandwich", "三明治"),
    "skyscraper": ("skyscraper", "摩天楼"),
    "x_sum": ("x-sum", "x sum", "first x digits"),
    "numbered_room": ("numbered room",),
}


def is_mentioned(kind: str, text: str) -> bool:
    """Return whether a setter's text has a usual word for a kind, even to deny the rule."""
    lower = text.lower()
    return any(word in lower for word in WORDS.get(kind, ()))
