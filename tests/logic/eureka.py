"""Reads Eureka notation back, as a forum's reader would."""

import re
from itertools import cycle, product
from typing import NamedTuple

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
_CELLS = r"r\d+c\d+(?:,r\d+c\d+)*"


class Written(NamedTuple):
    nodes: list
    loop: bool
    place: set
    remove: set


def read_eureka(sentence, cell_by_name):
    """Each node is a set of cells and a digit. The links must be strong and weak by turns."""

    def cells(text):
        if len(cell_by_name) > 81:
            return {cell_by_name[name] for name in text.split(",")}
        blocks = re.findall(r"r(\d+)c(\d+)", text)
        return {cell_by_name[f"r{r}c{c}"] for block in blocks for r, c in product(*block)}

    chain, results = sentence.rpartition(": ")[2].split(" => ")
    links = chain.removesuffix(" - loop")
    signs = re.findall("[-=]", links)
    assert all(sign == expected for sign, expected in zip(signs, cycle("=-")))
    nodes = [
        (cells(where), SYMBOLS.index(digit))
        for digits, where in re.findall(rf"\((.+?)\)({_CELLS})", links)
        for digit in re.split("[-=]", digits)
    ]
    assert len(nodes) == len(signs) + 1
    effects = {"=": set(), "<>": set()}
    for result in results.split(", "):
        where, sign, digit = re.fullmatch(rf"({_CELLS})(=|<>)(\w)", result).groups()
        effects[sign] |= set(product(cells(where), [SYMBOLS.index(digit)]))
    return Written(nodes, links != chain, effects["="], effects["<>"])
