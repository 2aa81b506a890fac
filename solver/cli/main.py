"""The command line's arguments, and how every command ends."""

import argparse
import gc
import io
import os
import re
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from solver.cli.errors import CommandError, complain, describe_os_error
from solver.cli.options import say
from solver.language import system_language
from solver.messages import LANGUAGES, PuzzleError

# Each command's module, and its function that adds the arguments and sets `run` to what returns
# the exit status.
_COMMANDS = {
    "solve": ("solve", "configure"),
    "check": ("check", "configure"),
    "explain": ("explain", "configure"),
    "rate": ("rate", "configure"),
    "generate": ("generate", "configure"),
    "convert": ("convert", "configure"),
    "serve": ("hosting", "configure_serve"),
    "site": ("hosting", "configure_site"),
}
_DASHED_GRID = re.compile(r"-(?!-?[a-wyz]).{15}", re.DOTALL)

_FAILED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_SIGNALLED = 128
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    _prepare_output()
    language = _find_language(argv)
    words = _protect_dash_puzzles(sys.argv[1:] if argv is None else argv)
    args = _make_parser(language, words).parse_args(words)
    args.language = language
    # Unwinding, as Ctrl-C does, removes a half-written file and stops other processes.
    previous = {
        number: signal.signal(number, lambda caught, _: sys.exit(_SIGNALLED + caught))
        for number in _STOP_SIGNALS
        if signal.getsignal(number) is not signal.SIG_IGN  # as under nohup
    }
    # A long file's batches keep many objects alive, and the collector would keep going over them.
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return _run(args)
    except KeyboardInterrupt:
        _flush_or_drop_output()
        return _INTERRUPTED
    except BrokenPipeError:
        _flush_or_drop_output()
        return _PIPE_CLOSED
    except OSError as error:  # Such as a full disk behind standard output.
        _flush_or_drop_output()
        complain(describe_os_error(error, error.filename or say(language, "stdout")), language)
        return _FAILED
    finally:
        gc.set_threshold(*thresholds)
        for number, handler in previous.items():
            signal.signal(number, handler)


def _prepare_output() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Closed by the caller, as `2>&-` does.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):  # A terminal may lack Chinese or curly quotes.
            stream.reconfigure(errors="backslashreplace")


def _run(args: argparse.Namespace) -> int:
    try:
        status: int = args.run(args)
    except (CommandError, PuzzleError) as error:
        complain(error.message, args.language)
        return _FAILED
    sys.stdout.flush()
    return status


def _flush_or_drop_output() -> None:
    """Flush now, or Python would report a failure at exit with a traceback."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (OSError, KeyboardInterrupt):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _protect_dash_puzzles(argv: Sequence[str]) -> list[str]:
    """Indent a puzzle that starts with a dash for a blank, or it would pass for an option."""
    return [f" {word}" if _DASHED_GRID.match(word) else word for word in argv]


def _find_language(argv: Sequence[str] | None) -> str:
    """Find the language before building the parser, whose help is translated."""
    language_parser = argparse.ArgumentParser(prog="jiugong", add_help=False, allow_abbrev=False)
    language_parser.add_argument("--lang", choices=LANGUAGES)
    chosen: str | None = language_parser.parse_known_args(argv)[0].lang
    return chosen or system_language()


class _ShowVersion(argparse.Action):
    """Looks the version up only when asked, which saves every other run the time."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"jiugong {_version()}")
        parser.exit()


def _version() -> str:
    import tomllib
    from importlib import metadata

    try:
        return metadata.version("jiugong")
    except metadata.PackageNotFoundError:  # A checkout that was never installed.
        project = Path(__file__).parents[2] / "pyproject.toml"
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])


def _make_parser(language: str, words: Sequence[str]) -> argparse.ArgumentParser:
    """Build the parser. To start quickly, import only the commands that the words name."""
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--lang", choices=LANGUAGES, help=say(language, "help_lang"))
    # An abbreviation that worked once would have to work for ever, so none does.
    parser = argparse.ArgumentParser(
        prog="jiugong",
        description=say(language, "description"),
        parents=[shared],
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action=_ShowVersion, nargs=0, help=say(language, "help_version")
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (module, configure) in _COMMANDS.items():
        summary = say(language, f"help_{name}")
        command = commands.add_parser(
            name, help=summary, description=summary, parents=[shared], allow_abbrev=False
        )
        if name in words:
            getattr(import_module(f"solver.cli.{module}"), configure)(command, language)
    return parser
