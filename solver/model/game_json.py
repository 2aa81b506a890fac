"""A game as it is stored, which docs/reference/stored.md describes. Also runs under MicroPython."""

from solver.messages import Message, PuzzleError
from solver.model.game import MODES, Game, Marks, fits_layer, fragment_of
from solver.model.levels import LEVELS
from solver.model.link import read_fragment
from solver.model.puzzle import to_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from solver.model.game import Move
    from solver.model.puzzle import Puzzle

VERSION = 1
STORED_LEVELS = ("",) + LEVELS + ("unrated",)
LONGEST_NAME = 80
_LAST_DAY = 50_000  # in 2106; a day far beyond has no date to show
_FIELDS = {
    "id": str,
    "name": str,
    "level": str,
    "day": int,
    "ranked": bool,
    "finished": bool,
    "milliseconds": int,
    "hints": int,
    "changed": int,
}

# A game is saved after every move, and its puzzle seldom changes.
_last_written: "list[tuple[Puzzle, dict[str, Any]]]" = []


def write_game(game: Game) -> "dict[str, Any]":
    """Convert the game to JSON data."""
    return dict(
        _describe(game.puzzle),
        version=VERSION,
        mode=game.mode,
        id=game.id,
        name=game.name,
        level=game.level,
        day=game.day,
        ranked=game.ranked,
        finished=game.finished,
        milliseconds=game.milliseconds,
        hints=game.hints,
        changed=game.changed,
        digits=to_line(game.digits),
        marks={name: layer for name, layer in game.marks.layers().items() if any(layer)},
        past=game.past,
        future=game.future,
    )


def kinds_of(puzzle: "Puzzle") -> "list[str]":
    """List the puzzle's kinds of clue, after "jigsaw" if its regions aren't boxes."""
    kinds = [] if puzzle.rules.has_usual_boxes or not puzzle.rules.regions else ["jigsaw"]
    return kinds + sorted({clue.kind for clue in puzzle.clues})


def _describe(puzzle: "Puzzle") -> "dict[str, Any]":
    """Return the puzzle's fragment, and the fields that a list of games shows."""
    if not _last_written or _last_written[0][0] is not puzzle:
        fields = {
            "puzzle": fragment_of(puzzle),
            "givens": str(puzzle),
            "title": puzzle.title,
            "kinds": kinds_of(puzzle),
        }
        _last_written[:] = [(puzzle, fields)]
    return _last_written[0][1]


def read_game(data: "Any") -> Game:
    """Check a stored game, and return it. Raises PuzzleError, as undoing a damaged move will."""
    try:
        if data["version"] > VERSION:
            raise PuzzleError(Message("link.newer_game"))
        position = read_fragment(data["puzzle"])
        if position is None or data["mode"] not in MODES or data["level"] not in STORED_LEVELS:
            raise _damaged()
        for name, kind in _FIELDS.items():
            _require(type(data[name]) is kind and (kind is not int or 0 <= data[name] < 1 << 42))
        _require(data["version"] == VERSION and data["day"] <= _LAST_DAY)
        fields = {name: data[name] for name in _FIELDS}
        past, future = [tuple([_read_move(it) for it in data[way]]) for way in ("past", "future")]
        game = Game(data["mode"], position.puzzle, _read_marks(data["marks"], position.puzzle))
    except PuzzleError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError):
        raise _damaged() from None
    return game.but(past=past, future=future, **fields)


def _damaged() -> PuzzleError:
    return PuzzleError(Message("link.damaged_game"))


def _require(condition: bool) -> None:
    if not condition:
        raise _damaged()


def _read_marks(layers: "dict[str, list[int]]", puzzle: "Puzzle") -> Marks:
    marks = Marks(puzzle.rules.cell_count)
    for name, values in layers.items():
        _require(len(values) == len(puzzle.givens) and _are_counts(values))
        _require(fits_layer(name, values, puzzle.size))
        marks.layers()[name][:] = values
    return marks


_LAYERS = set(Marks(0).layers())


def _read_move(data: "Any") -> "Move":
    cursor, fragment, changes = data
    _require(_are_counts([cursor]) and isinstance(fragment, str))
    for name, values in changes.items():
        _require(name in _LAYERS and not len(values) % 2 and _are_counts(values))
    return cursor, fragment, changes


def _are_counts(values: "list[Any]") -> bool:
    return type(sum(values)) is int and min(values) >= 0
