"""A stand-in for static/shelf.js: its jobs, in memory and through JSON.

The finer rules for two versions of one game are tested on the real one, in tests/browser.
"""

import base64
import json

from solver.model.game_json import write_game


def _through_json(value):
    return json.loads(json.dumps(value))


def _row(game):
    return {key: value for key, value in game.items() if key not in ("marks", "past", "future")}


def _is_listed(game):
    return bool(game["digits"].strip(".") or game["kinds"])


def _beside(game):
    return dict(game, id=f"{game['id']}-{game['changed']:x}")


class Shelf:
    """One device's games and records. Players who share it are tabs."""

    def __init__(self):
        self.games, self.records, self._writers = {}, {}, {}

    def save(self, game, base, writer):
        """Store a game that was changed from the revision `base`, and give its id."""
        game = _through_json(write_game(game))
        stored, is_move = self.games.get(game["id"]), game["changed"] != base
        if stored and stored["changed"] == game["changed"]:
            larger = {key: max(stored[key], game[key]) for key in ("milliseconds", "hints")}
            self.games[game["id"]] = game | larger
        elif is_move:
            if stored and stored["changed"] != base and self._writers.get(game["id"]) != writer:
                game = _beside(game)
            self.games[game["id"]], self._writers[game["id"]] = game, writer
        return game["id"]

    def call(self, job, args):
        return _through_json(getattr(self, "_" + job)(**_through_json(args)))

    def _where(self, test):
        return sorted(filter(test, self.games.values()), key=lambda game: -game["changed"])

    def _get(self, **args):
        return {"game": self.games.get(args["id"]), "partial": False}

    def _add(self, games):
        self.games = {game["id"]: game for game in games} | self.games
        return {"saved": True}

    def _find(self, puzzle):
        return {"games": self._where(lambda it: (it["mode"], it["puzzle"]) == ("play", puzzle))}

    def _drafts(self, puzzle):
        return {"games": self._where(lambda it: (it["mode"], it["puzzle"]) == ("make", puzzle))}

    def _latest(self, mode):
        return {"game": next(iter(self._where(lambda it: it["mode"] == mode)), None)}

    def _waiting(self):
        games = self._where(lambda it: it["mode"] == "play" and not it["finished"])
        return {"row": _row(games[0]) if games else None}

    def _list(self, start, count):
        games = self._where(_is_listed)
        rows = [_row(game) for game in games[start : start + count]]
        return {"rows": rows, "total": len(games), "persistent": False}

    def _rename(self, name, **args):
        if game := self.games.get(args["id"]):
            game.update(name=name, changed=game["changed"] + 1)
            self._writers.pop(game["id"], None)
        return {}

    def _remove(self, **args):
        return {"game": self.games.pop(args["id"], None)}

    def _records(self, add):
        self.records = {record["id"]: record for record in add} | self.records
        return {"records": list(self.records.values())}

    def _export(self):
        backup = {"jiugong_backup": 1, "games": self._where(bool)} | self._records([])
        text = json.dumps(backup, ensure_ascii=False, separators=(",", ":"))
        url = "data:application/json;base64," + base64.b64encode(text.encode()).decode()
        return {"url": url, "count": len(self._where(_is_listed)), "partial": False}

    def _restore(self, url):
        backup = json.loads(base64.b64decode(url.split(",")[1]))
        games = [
            game
            if self.games.get(game["id"], game)["changed"] == game["changed"]
            else _beside(game)
            for game in backup["games"]
        ]
        added = [game for game in games if game["id"] not in self.games and _is_listed(game)]
        self._add(games)
        self._records(backup["records"])
        return {
            "added": len(added),
            "known": sum(map(_is_listed, games)) - len(added),
            "saved": True,
        }
