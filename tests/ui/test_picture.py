from tests.drawn import MISPRINTED, PUZZLE, decoded, draw, encoded
from tests.ui.player import Player

EMPTY = "." * 81


def decoding(image):
    """A player who has opened the picture, and the action that ends the browser's decoding."""
    file = encoded(image)
    player = Player().do("file", ("photo.png", file)).wait()
    assert player.effects[-1] == ("decode", file)
    return player, ("picture.decoded", decoded(image, file))


def opened(image):
    player, action = decoding(image)
    return player.do(*action).wait()


def test_a_marked_cell_is_corrected_before_the_board_changes():
    player = opened(draw(MISPRINTED))
    assert player.sees("picture-cells-2", "data-sign")
    player.do("picture.select", "2").do("picture.digit", "3")
    assert not player.sees("picture-cells-2", "data-sign")
    assert player.sees("picture-lens", "style") == "--row:0;--column:2"
    assert player.grid == EMPTY
    assert player.do("picture.confirm").grid == PUZZLE
    assert player.status == ""


def test_without_a_grid_it_asks_for_the_corners():
    player = opened(draw("", ruled=False).reduce(4))
    assert "grid" in player.sees("picture-note")
    assert player.sees("picture-confirm", "hidden")
    player.do("picture.drag", (2, 1.4, 0.5)).do("picture.read")
    assert player.state.requests[0].args["corners"][2] == [1, 0.5]
    assert player.do("picture.cancel").dialog == "picture"
    assert not player.state.requests
    assert player.do("picture.cancel").dialog == ""
    assert player.grid == EMPTY


def test_a_picture_decoded_after_cancel_is_ignored():
    player, action = decoding(draw())
    player.do("picture.cancel").do(*action)
    assert (player.dialog, player.state.requests) == ("", ())


def test_corrections_and_corners_outlast_second_thoughts():
    player = opened(draw(MISPRINTED))
    assert "unreliable" in player.sees("picture-note")
    player.do("picture.select", "2").do("picture.digit", "3").do("picture.place")
    corner = player.sees("picture-handles-0", "style")
    player.do("picture.drag", (0, 0.4, 0.4)).do("picture.cancel").do("picture.place")
    assert player.sees("picture-handles-0", "style") == corner
    player.do("picture.read").wait()
    assert not player.sees("picture-confirm", "hidden")
    assert player.sees("picture-note") == "Your corrections were kept."
    assert player.do("picture.confirm").grid == PUZZLE
