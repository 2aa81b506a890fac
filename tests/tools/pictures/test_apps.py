from io import BytesIO

from PIL import Image, ImageStat

from solver import solve
from tools.pictures import fonts
from tools.pictures.apps import make_screenshot


def test_the_seed_decides_the_screenshot():
    assert make_screenshot(1) == make_screenshot(1)
    assert make_screenshot(1).givens != make_screenshot(2).givens


def test_the_file_is_as_its_traits_say():
    kinds = set()
    for seed in range(8):
        shot = make_screenshot(seed)
        image = Image.open(BytesIO(shot.data))
        grid = image.crop([at * side for at, side in zip(shot.box, 2 * image.size, strict=True)])
        is_dark = ImageStat.Stat(grid.convert("L")).median[0] < 128
        assert is_dark == ("dark" in shot.traits)
        assert Image.registered_extensions()[shot.suffix] == image.format
        kinds |= {is_dark, image.format}
    assert kinds == {True, False, "PNG", "JPEG"}


def test_the_game_is_as_its_traits_say():
    for seed in (1, 2, 4):
        shot = make_screenshot(seed)
        solution = str(solve(shot.givens).solutions[0])
        wrong = [
            cell for cell, entry in enumerate(shot.entries) if entry not in (".", solution[cell])
        ]
        assert len(wrong) == ("wrong entry" in shot.traits)
        assert all(mask >> int(solution[at]) & 1 for at, mask in enumerate(shot.notes) if mask)


def test_without_the_fonts_only_the_face_changes(monkeypatch, tmp_path):
    usual = make_screenshot(3)
    monkeypatch.setattr(fonts, "FONT_FOLDER", tmp_path)
    bare = make_screenshot(3)
    assert "Pillow's font" in bare.traits
    assert (bare.givens, bare.traits[:-2]) == (usual.givens, usual.traits[:-2])
