"""Giving meanings to a file's marks, on each screen with a board."""

import pytest

from solver.formats.apps import read_line
from solver.model.position import Position
from solver.rules.clue import Clue
from tests.formats.apps.drawn import GREEN, MANY_LOOKS, line, scl, shape
from tests.grids import FOUR_SOLUTIONS
from tests.ui.player import Player, link
from ui.app.arrival import Arrival

MANY = read_line(scl(**MANY_LOOKS)).puzzle


def opened(**keys):
    return Player().do("text", scl(**keys)).wait()


def test_no_verdict_leads_to_the_dialog_and_a_decoration_no_longer_objects():
    player = opened(givens=FOUR_SOLUTIONS, lines=[line("r1c1 r1c2")], underlays=[shape("r1c1")])
    player.do("solve").wait()
    assert (player.status, player.sees("interpret", "hidden")) == ("", False)
    player.do("interpret")
    assert player.listed("interpret-groups", "name") == ["1 grey line with a bulb"]
    assert player.listed("interpret-groups", "meaning") == ["Thermometer?"]
    assert player.sees("interpret-apply", "disabled")
    player.do("interpret.kind", "decoration").do("interpret.apply")
    player = player.reloaded().do("solve").wait()
    assert (player.status, player.sees("interpret", "hidden")) == ("multiple", True)
    assert len(player.sees("clues-under", "nodes")) == 2


@pytest.mark.parametrize("screen", ["look", "play", "make"])
def test_meanings_and_switches_are_one_move(screen):
    player = Player().do(screen, Arrival(Position(MANY))).wait().do("interpret")
    assert "anti-knight" in player.sees("interpret-summary")
    player.do("interpret.suggested").do("interpret.switch", "0").do("interpret.apply")
    assert (len(player.puzzle.clues), player.puzzle.clues[-1]) == (14, Clue("anti_knight"))
    assert not player.puzzle.details.drawings
    player.do("undo")
    assert (player.puzzle, player.puzzle.details) == (MANY, MANY.details)


def test_a_misfit_is_named_before_and_after():
    player = opened(lines=[line("r1c1 r1c2", GREEN), line("r2c1 r2c9 r3c9", GREEN)])
    player.do("interpret").do("interpret.kind", "renban")
    assert "The mark at r2c1 doesn't fit" in player.sees("interpret-rule")
    assert "r2c1" in player.do("interpret.apply").sees("status-detail")
    assert player.sees("about-text") == "1 green line"


def test_a_rule_takes_another_number():
    player = opened(lines=[line("r1c1 r1c2", GREEN)]).do("interpret").do("interpret.suggested")
    assert player.do("interpret.value", "four").sees("interpret-note", "data-tone") == "bad"
    player.do("interpret.value", "4").do("interpret.apply")
    assert player.puzzle.clues == (Clue("whisper", (0, 1), 4),)


def test_every_group_has_words_in_chinese():
    player = Player().do("language", "zh").do("go", link(MANY)).do("interpret")
    names = player.listed("interpret-groups", "name")
    assert len(names) == 12
    assert all(" 条" in name or " 个" in name or " 处" in name for name in names)
