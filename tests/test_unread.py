"""The policy on what a file says but Jiugong didn't apply."""

import pytest

from solver.model.details import Details
from solver.model.puzzle import Puzzle, from_line
from solver.model.unread import objection

STORED = from_line("1234341221434321")
OTHER = from_line("1234341223414123")
WORDS = Details(rules_text="Fog lifts.")
CHECKED = Details(rules_text="Fog lifts.", solution=STORED)
DRAWN = Details(drawings=["3 lines"])


def with_details(details: Details) -> Puzzle:
    return Puzzle(bytes(16), size=4).but(details=details)


@pytest.mark.parametrize(
    ("status", "solutions", "objects"),
    [
        ("unique", [STORED], []),
        ("unique", [OTHER], [CHECKED]),
        ("multiple", [STORED, OTHER], [CHECKED, DRAWN]),
        ("none", [], [CHECKED, DRAWN]),
        ("unfinished", [], []),
        ("unfinished", [STORED], []),
        ("unfinished", [OTHER], [CHECKED]),
    ],
)
def test_who_objects(status: str, solutions: list[bytes], objects: list[Details]) -> None:
    cases = [Details("A title", solution=STORED), WORDS, CHECKED, DRAWN]
    assert [it for it in cases if objection(with_details(it), status, solutions)] == objects


def test_an_objection_quotes_what_is_unread_briefly() -> None:
    details = Details(rules_text="Fog\nlifts. " + "a" * 5000, drawings=["3 lines"] * 20)
    message = objection(with_details(details), "multiple", [STORED, OTHER])
    assert message is not None
    for text in message.translations().values():
        assert "“Fog lifts. aaa" in text
        assert "“3 lines”" in text
        assert len(text) < 800
