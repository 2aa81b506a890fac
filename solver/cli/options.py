"""Options that several commands share. `args.language` holds the language of every command."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress

from solver.formats.read.symbols import NAMES
from solver.messages import Message
from solver.work import DEFAULT_TIME_LIMIT

MOST_JOBS = 64


def say(language: str, name: str, **args: object) -> str:
    """Return the text of a key in the `cli` locale file."""
    return Message(f"cli.{name}", **args).text(language)


def add_inputs(parser: ArgumentParser, language: str) -> None:
    """Add `INPUT...` and `--symbols`."""
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help=say(language, "help_input"))
    parser.add_argument(
        "--symbols",
        type=str.upper,
        choices=NAMES,
        metavar="SET",
        help=Message("size.help").text(language),
    )


def add_answer_options(parser: ArgumentParser, language: str) -> None:
    """Add `--json`, `--ignore-unread` and `--jobs`, which `answers.py` reads."""
    parser.add_argument("--json", action="store_true", help=say(language, "help_json"))
    summary = say(language, "help_ignore_unread")
    parser.add_argument("--ignore-unread", action="store_true", help=summary)
    read_count = whole_number(MOST_JOBS, language)
    parser.add_argument(
        "--jobs",
        type=lambda text: read_count(text) or min(os.cpu_count() or 1, MOST_JOBS),
        default=1,
        metavar="N",
        help=say(language, "help_jobs"),
    )


def add_time_limit(
    parser: ArgumentParser, language: str, default: float = DEFAULT_TIME_LIMIT
) -> None:
    """Add `--time-limit`, which takes a positive number of seconds."""

    def seconds(text: str) -> float:
        with suppress(ValueError):
            if float(text) > 0:
                return float(text)
        raise ArgumentTypeError(say(language, "bad_seconds", value=text))

    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=default,
        metavar="S",
        help=say(language, "help_time_limit", seconds=default),
    )


def whole_number(largest: int, language: str) -> Callable[[str], int]:
    """Return an argparse type that accepts a whole number from 0 to `largest`."""

    def read(text: str) -> int:
        with suppress(ValueError):
            if 0 <= int(text) <= largest:
                return int(text)
        raise ArgumentTypeError(say(language, "bad_number", value=text, largest=largest))

    return read
