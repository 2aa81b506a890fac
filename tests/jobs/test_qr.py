import re

import segno

from solver.jobs import Runner
from tests.formats.samples import LINE
from tests.jobs.client import finish


def test_the_path_covers_exactly_the_dark_modules():
    link = f"https://example.org/#p={LINE}"
    result = finish(Runner().call, job="qr", args={"text": link})["result"]
    runs = re.findall(r"M(\d+) (\d+)h(\d+)v1h-\3z", result["path"])
    drawn = {(int(x) + step, int(y)) for x, y, length in runs for step in range(int(length))}
    matrix = segno.make_qr(link, error="m").matrix
    assert result["size"] == len(matrix) + 8
    assert drawn == {
        (x + 4, y + 4) for y, row in enumerate(matrix) for x, is_dark in enumerate(row) if is_dark
    }


def test_too_much_text():
    result = finish(Runner().call, job="qr", args={"text": "x" * 3000})["result"]
    assert "too long" in result["refusal"]["en"]
