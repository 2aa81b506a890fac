"""Whether rules in words say no more than a puzzle's data does.

A sentence is harmless if nothing is left once the usual wording of the rules in force is taken out.
Numbers, "not", "same", "sum" and "repeat" count only within a phrase: apart, they could say
something else.
"""

import re
import unicodedata

from solver.rules.geometry import box_shape
from solver.rules.variants import Variant, windows

_NOT = r"(?:no|not|cannot|can.t|don.t|mustn.t|never|without)"
_CLASSIC = rf"""\b(?:
      (?:(?:may|can|do|does)\ )?{_NOT}
        (?:\ (?:a|any|be|is|are|digits?|numbers?|may|can))*\ (?:repe[at]\w*|duplicates?)
      |once\ and\ only\ once|(?:one|1)\ (?:time|of\ each)|good\ luck|have\ fun|enjoy
      |normal|standard|classic|regular|usual|ordinary|basic|default|vanilla|traditional|plain
      |sudoku|rules?|appl(?:y|ies)|just|only|this|is|a|an|the|puzzle|and|or|in|into|of|with|within
      |from|to|so|such|that|it|each|every|all|any|exactly|once|must|should|fill|place|put|enter
      |contains?|appears?|occurs?|digits?|numbers?|rows?|columns?|box(?:es)?|blocks?|regions?
      |grid|cells?|empty|per|has|have|also
    )\b
    |不[能得可]?重复|[标標][准準]|经典|普通|常规|[数數][独獨]
    |[规規][则則]|[适適]用|数字|填入|空格|一次|出现|恰好|使得?|每[一个]*|九宫格|[行列宫在将把和与及内中的都均各且]
"""
_HOUSES = (r"\brows?\b|行", r"\bcolumns?\b|列", r"\b(box|block|region)|宫|\d ?(x|×|by) ?\d")
_NARROWING = re.compile(r"\b(only|just)\b(?! (once|one|1))")

_DIFFER = (
    rf"(?:(?:may|can|do) )?{_NOT} (?:be|contain|have|hold|share) (?:the same|identical|equal)"
    r"|(?:be |are )?(?:all )?(?:different|distinct|unique)|differ|不[能得可]?相同|不同"
    r"|are|as well|too|constraints?|marked|indicated|on|along"
)
_SUM = (
    r"(?:(?:sums?|adds?|totals?)(?: up)? to|total) (?:the|its|their|that)"
    r"(?: (?:small|little|given|indicated|corner|cage(?:.s)?))*"
    r" (?:number|total|value|clue|sum)s?(?! in (?:the|a|its) (?:row|column|box|region|grid))"
    r"|(?<=cages )(?:show|give) their (?:sums?|totals?)"
    r"|(?:top|upper)[ -]left(?:most|[ -]hand)?|corner|written|shown|given|provided|at|its|their"
    r"|(?:if|when|where) (?:(?:one is )?(?:given|shown|provided|present)|there is one|one exists)"
    r"|[之总]?和(?:必须|须)?(?:等于|为)|左上角|提示数|所标"
)
_MOVE = r"separated by|apart|away|from each other|(?:single )?chess|move|which|by|相[隔距]|两格"


def unusual_sentence(text: str, variant: Variant) -> str:
    """The first sentence that may add a rule to the variant or take one away, or ""."""
    names_all = all(re.search(house, text, re.IGNORECASE) for house in _HOUSES)
    names_sudoku = re.search("sudoku|[数數][独獨]", text, re.IGNORECASE)
    topics, numbers = _topics(variant), _numbers(variant)
    for sentence in dict.fromkeys(re.split(r"[.!\n。\uff01]", text)):
        plain = " ".join(unicodedata.normalize("NFKC", sentence).lower().split())
        # A rule's words are harmless only in a sentence that names the rule.
        wordings = [f"{name}|{words}|{_DIFFER}" for name, words in topics if _has(name, plain)]
        rest = re.sub(_phrases("|".join([numbers, *wordings])), "~", plain)
        if any(map(str.isalnum, re.sub(_CLASSIC, "", rest, flags=re.VERBOSE | re.ASCII))):
            return sentence
        # The usual words can also leave a kind of house out.
        named = sum(bool(re.search(house, plain)) for house in _HOUSES)
        is_narrowed = _NARROWING.search(plain) or not (names_all or names_sudoku or wordings)
        if 0 < named < len(_HOUSES) and is_narrowed:
            return sentence
    return ""


def _phrases(pattern: str) -> str:
    """Whole words in English; Chinese has no spaces to go by."""
    edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
    return f"{edge}(?:{pattern}){edge}"


def _has(name: str, sentence: str) -> bool:
    return bool(re.search(_phrases(name), sentence))


def _numbers(variant: Variant) -> str:
    size, (height, width) = variant.size, box_shape(variant.size)
    shapes = [(size, size)] + ([] if variant.regions else [(height, width), (width, height)])
    digits = f"1 ?(?:[-–~到至]|to|through) ?{size}"
    return "|".join([digits, *(f"{down} ?(?:x|×|by) ?{across}" for down, across in shapes)])


def _topics(variant: Variant) -> list[tuple[str, str]]:
    """For each rule in force, a pattern for its names and one for the words that go with it."""
    flags = set(variant.flags)
    lines = "main|long|major|blue|lines?|主"
    # "Any diagonal" would take in the short ones.
    one = "(?<!any )(?<!all )(?<!every )"
    both = {"diagonal", "antidiagonal"} <= flags
    topics = [
        (
            both,
            f"{one}diagonals?|sudoku[ -]?x|x[ -]sudoku|对角线",
            f"{lines}|both|either|two|positive|negative|两条|每条|[上副]",
        ),
        ("diagonal" in flags, "negative diagonal|左上到右下的对角线", f"{lines}|上"),
        ("antidiagonal" in flags, "positive diagonal|左下到右上的对角线", f"{lines}|上"),
        (
            flags & {"diagonal", "antidiagonal"},
            "the (?:marked |indicated |blue )?diagonal(?! cells)",
            lines,
        ),
        ("antiknight" in flags, "(?:anti[ -]?)?knight(?:.?s)?|无马|马步", _MOVE),
        (
            "antiking" in flags,
            "(?:anti[ -]?)?king(?:.?s)?|diagonally (?:adjacent|touching)|无缘|斜向相邻",
            _MOVE,
        ),
        (
            "disjoint" in flags,
            "disjoint|same (?:relative )?(?:position|place)|同位|位置相同",
            "groups?|sets?|their|respective|[两各]格",
        ),
        (variant.regions, "irregular|jigsaw|outlined|锯齿|不规则", "bold(?:ly)?|shaped|区域"),
        (
            variant.extras,
            "(?:extra|shaded|gr[ae]y|colou?red)(?= (?:\\S+ )?(?:region|area|box|window))|额外区域",
            "areas?|windows?|灰色",
        ),
        (
            variant.extras and set(windows(variant.size) or [()]) <= set(variant.extras),
            "windoku|hyper|窗口",
            "windows?|four",
        ),
        (variant.cages, "killer|cages?|虚线框|杀手", "dashed|dotted|inside"),
        (any(total for _, total in variant.cages), "killer|cages?|虚线框", _SUM),
    ]
    return [(name, words) for in_force, name, words in topics if in_force]
