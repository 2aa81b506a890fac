import json
from base64 import b64decode
from pathlib import Path

import pytest

from solver.jobs import Attachment, Runner
from tests.jobs.client import finish

TEXT = (Path(__file__).parents[1] / "data" / "stored" / "backup-1.json").read_text("utf-8")
BACKUP = json.loads(TEXT)
INDENTED = json.dumps(BACKUP, indent=2, ensure_ascii=False)
RESAVED = {
    "untouched": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": INDENTED.replace("\n", "\r\n").encode(),
    "sorted": json.dumps(BACKUP, sort_keys=True, indent=4).encode(),
    "utf-16": INDENTED.encode("utf-16"),
    "utf-16-be": ("\ufeff" + INDENTED).encode("utf-16-be"),
}


def read(data):
    async def content():
        return data

    file = Attachment(len(data), content)
    return finish(Runner().call, file, job="read", args={"names": ["games.json"]})


def games_in(reply):
    return json.loads(b64decode(reply["result"]["backup"]["url"].split(",")[1]))


@pytest.mark.parametrize("way", RESAVED)
def test_a_backup_opens_whole_however_it_was_saved_again(way):
    assert games_in(read(RESAVED[way])) == {key: BACKUP[key] for key in ("games", "records")}


def test_a_backup_that_was_cut_short_is_refused():
    data = RESAVED["untouched"].strip()
    for end in range(20, len(data), 97):
        assert "damaged" in read(data[:end])["error"]["en"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"jiugong_backup": 2}, "newer"),
        ({"jiugong_backup": "1"}, "damaged"),
        ({"games": None}, "damaged"),
        ({"games": {}}, "damaged"),
        ({"records": ""}, "damaged"),
    ],
)
def test_a_refusal_gives_the_cause(change, words):
    assert words in read(json.dumps(BACKUP | change).encode())["error"]["en"].lower()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"games": [BACKUP["games"][0], {"version": 1}]}, "game 2"),
        ({"games": [BACKUP["games"][0] | {"version": 2}]}, "newer"),
        ({"records": [BACKUP["records"][0] | {"milliseconds": -1}]}, "record 1"),
        ({"records": [BACKUP["records"][0] | {"version": 2}]}, "record 1"),
        ({"records": [*BACKUP["records"], 7]}, "record 2"),
    ],
)
def test_a_damaged_item_is_named_and_costs_no_other(change, words):
    backup = BACKUP | change
    reply = read(json.dumps(backup).encode())
    assert words in reply["result"]["backup"]["left_out"]["en"].lower()
    kept = sum(map(len, games_in(reply).values()))
    assert kept == len(backup["games"]) + len(backup["records"]) - 1


def test_games_that_share_an_id_or_lack_one_are_all_kept():
    games = [game | {"id": name} for name in ("", "same") for game in BACKUP["games"]]
    restored = games_in(read(json.dumps(BACKUP | {"games": games}).encode()))["games"]
    assert len({game["id"] for game in restored} - {""}) == len(games)
