"""`jiugong generate`."""

import json
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterable

from solver import api
from solver.cli import convert, options
from solver.generator.beginners import MOST_BLANKS
from solver.generator.offers import OFFERS, TECHNIQUES, VARIANTS
from solver.generator.result import NewPuzzle
from solver.generator.symmetry import SYMMETRIES
from solver.messages import Message
from solver.model.levels import LEVELS
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC

MOST_PUZZLES = 1_000_000

_CHOICES: dict[str, Iterable[object]] = {
    "level": LEVELS,
    "size": sorted({size for size, _ in OFFERS}),
    "variant": VARIANTS,
    "symmetry": SYMMETRIES,
    "technique": TECHNIQUES,
}


def configure(parser: ArgumentParser, language: str) -> None:
    """Add the command's arguments to its parser."""

    def say(name: str, **args: object) -> str:
        return Message(f"generate.help_{name}", **args).text(language)

    count = options.whole_number(MOST_PUZZLES, language)
    parser.add_argument("--count", type=count, default=1, metavar="N", help=say("count"))
    parser.add_argument("--seed", metavar="S", help=say("seed"))
    for name, choices in _CHOICES.items():
        summary = say(name, choices=", ".join(map(str, choices)))
        kind = int if name == "size" else str
        parser.add_argument(f"--{name}", type=kind, default=SUPPRESS, help=summary)
    ranges = ", ".join(f"1-{most} ({size}x{size})" for size, most in MOST_BLANKS.items())
    parser.add_argument("--blanks", type=int, metavar="N", help=say("blanks", choices=ranges))
    parser.add_argument("--json", action="store_true", help=options.say(language, "help_json"))
    convert.add_page(parser, language)
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> int:
    wanted = {name: value for name, value in vars(args).items() if name in _CHOICES}
    seed = args.seed
    for index in range(args.count):
        made = api.generate(seed=seed, index=index, blanks=args.blanks, **wanted)
        seed = made.seed
        print(_describe(made, args), flush=True)
    return 0


def _describe(made: NewPuzzle, args: Namespace) -> str:
    link = convert.own_link(Position(made.puzzle), args.page)
    if not args.json:
        # A line of digits would lose a variant's rules.
        return str(made.puzzle) if made.puzzle.rules is CLASSIC else link
    record = {"puzzle": str(made.puzzle), "rating": made.rating, "level": made.level, "link": link}
    return json.dumps(record | {"solution": str(made.solution), "seed": made.seed})
