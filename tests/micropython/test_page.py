"""The page's update and view give the same under MicroPython as in CPython."""

import pytest

from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.micropython.harness import run_both, run_micropython
from tests.ui.test_clues import TITLED, link

PLAY = """
    from ui import first_answer, page, saved
    from ui.keys import key_action
    from ui.state import State

    def show(state):
        for name, properties in sorted(page.view(state).items()):
            print(name, *[f"{key}={properties[key]}" for key in sorted(properties)])

    state = State()
    state.language = language
    for action in actions:
        state = page.update(state, key_action(action) if isinstance(action, str) else action)
        request = state.pending("solve")
        if request:
            reply = list(first_answer.replies(state.puzzle, lambda: 0))[-1]
            state = page.update(state, ("reply", dict(reply, id=request.id)))
        show(state)
    print(saved.restore(State(), saved.dump(state)).puzzle)
"""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_visit(language):
    actions = [
        *"5。５",
        *["Enter", "Backspace", "ArrowDown", "End"],
        *[["text", EASY], ["solve", None], ["hide", None], ["undo", None], ["redo", None]],
        *[["link", "#p=" + FOUR_SOLUTIONS], ["solve", None], ["other", None], ["link", "#p=12"]],
        *[["text", HARD], ["dialog", "share"], ["share.copied", True], ["dialog", None]],
    ]
    assert run_both(PLAY, actions=actions, language=language)[-1] == HARD


def test_a_variant():
    actions = [["link", link(TITLED)], ["lock", None], "4", ["solve", None], ["rules.open", None]]
    assert run_both(PLAY, actions=actions, language="zh")[-1] == str(TITLED)


def test_a_classic_puzzle_needs_only_the_first_bundle():
    actions = [["link", "#p=" + FOUR_SOLUTIONS], ["solve", None], ["text", EASY], ["solve", None]]
    actions += [["lock", None], "ArrowRight", "ArrowRight", "4", ["dialog", "more"]]
    printed = run_micropython(PLAY, later=False, actions=actions, language="en")
    assert "data-status=unique" in printed
