"""Which way is up: the quarter-turn under which the digits read best."""

from collections.abc import Generator, Sequence

from solver.picture.glyphs import Glyph
from solver.picture.network import classify_glyphs

_SURE = 0.9
_CLOSE_TURNS = 1.0  # in digits that read well
_SAMPLE = 12
_ASYMMETRIC_DIGITS = (2, 3, 4, 5, 7)  # the others look much the same upside down


def find_upright(glyphs: Sequence[Glyph]) -> Generator[None, None, tuple[int, bool]]:
    """Return the quarter-turns clockwise that read best, and whether they win clearly."""
    sample = glyphs[:: len(glyphs) // _SAMPLE or 1]
    scores = {}
    for turns in range(4):
        answers = _answers(sample, turns)
        scores[turns] = _legibility(answers)
        asymmetric = sum(
            max(answer[digit] for digit in _ASYMMETRIC_DIGITS) > _SURE for answer in answers
        )
        if asymmetric >= 3 and scores[turns] > _SURE * len(sample):
            return turns, True
        yield None

    def rank(turns: int) -> float:
        return scores[turns] + 0.5 * (turns == 0)  # most pictures are upright

    rivals = sorted(scores, key=rank)[-2:]

    def lead() -> float:
        return abs(scores[rivals[0]] - scores[rivals[1]])

    if lead() < 3 * _CLOSE_TURNS:
        for turns in rivals:
            scores[turns] = _legibility(_answers(glyphs, turns))
            yield None
    return max(rivals, key=rank), lead() >= _CLOSE_TURNS


def _answers(glyphs: Sequence[Glyph], turns: int) -> list[list[float]]:
    return classify_glyphs([glyph.turned(turns).pixels for glyph in glyphs])


def _legibility(answers: list[list[float]]) -> float:
    return sum(max(answer[1:10]) for answer in answers)
