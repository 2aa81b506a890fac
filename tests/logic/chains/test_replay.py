"""The checker refuses a true conclusion that comes with a false reason."""

from dataclasses import replace

import pytest

from solver.logic.ladder import next_step
from solver.messages import Message
from tests.logic.chains.positions import POSITIONS, board_of
from tests.logic.chains.replay import BadProofError, replay


@pytest.fixture(params=POSITIONS)
def proved(request):
    """A board, its easiest step, and the step's frames."""
    board = board_of(POSITIONS[request.param])
    search = next_step(board)
    try:
        while True:
            next(search)
    except StopIteration as stop:
        step = stop.value
    assert step.technique == request.param
    assert replay(board.rules, board.candidates, step)
    return board, step, list(step.prove())


def refuse(board, step, frames):
    with pytest.raises(BadProofError):
        replay(board.rules, board.candidates, replace(step, prove=lambda: frames))


def test_no_link_can_be_left_out(proved):
    board, step, frames = proved
    for index in range(1, len(frames)):
        if frames[index].words.key == "chain.eureka":  # it only repeats the proof
            continue
        # A cycle is walked to its end, even past the last link that its conclusion needs.
        following = frames[index + 1].words.key if frames[index + 1 :] else None
        if step.technique.endswith("cycle") and following in ("chain.case", "chain.either_way"):
            continue
        refuse(board, step, frames[:index] + frames[index + 1 :])


def test_a_wrong_digit_or_house_is_noticed(proved):
    board, step, frames = proved
    for index, frame in enumerate(frames[1:], 1):
        args, changes = frame.words.args, []
        if "digit" in args and frame.words.key != "chain.refuted":
            changes.append({"digit": str(int(args["digit"]) % 9 + 1)})
        if "house" in args:
            house = args["house"]
            changes.append({"house": Message(house.key, number=house.args["number"] % 9 + 1)})
        for change in changes:
            wrong = replace(frame, words=Message(frame.words.key, **args | change))
            refuse(board, step, [*frames[:index], wrong, *frames[index + 1 :]])


def test_a_wrong_drawing_is_noticed(proved):
    board, step, frames = proved
    refuse(board, step, [*frames[:2], replace(frames[2], links={}), *frames[3:]])


def test_a_step_may_not_claim_more_than_it_proves(proved):
    board, step, frames = proved
    refuse(board, replace(step, remove=(*step.remove, (80, 9))), frames)
