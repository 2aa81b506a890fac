"""The command line's arguments, and how every command ends."""

import argparse
import io
import locale
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from solver.api import DEFAULT_TIME_LIMIT
from solver.cli.errors import CommandError, complain
from solver.formats.plain import read_plain
from solver.messages import LANGUAGES, Message, choose_language

DEFAULT_PORT = 9981

_FAILED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A terminal may lack Chinese or curly quotes.
            stream.reconfigure(errors="backslashreplace")
    language = _find_language(argv)
    args = _make_parser(language).parse_args(_shield_grids(sys.argv[1:] if argv is None else argv))
    try:
        status = _run(args, language)
        sys.stdout.flush()
    except CommandError as error:
        complain(error.message, language)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout once more as it exits, and would report the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status


def _run(args: argparse.Namespace, language: str) -> int:
    # Each command imports only what it needs, to start quickly.
    if args.command == "solve":
        from solver.cli.solve import solve_inputs

        return solve_inputs(args.inputs, args.time_limit, language, as_json=args.json)
    from solver.cli import site

    if args.command == "serve":
        ports = [DEFAULT_PORT, 0] if args.port is None else [args.port]
        site.serve_site(site.find_site(), ports, language, open_browser=not args.no_open)
    else:
        site.write_site(site.find_site(), args.directory)
        print(Message("cli.site_written", directory=str(args.directory)).text(language))
    return 0


def _shield_grids(argv: Sequence[str]) -> list[str]:
    """Indent a puzzle that starts with a dash for a blank, or it would pass for an option."""
    return [f" {word}" if word.startswith("-") and read_plain(word) else word for word in argv]


def _find_language(argv: Sequence[str] | None) -> str:
    """The language must be known before the parser is, because the help is in it."""
    scout = argparse.ArgumentParser(prog="jiugong", add_help=False, allow_abbrev=False)
    scout.add_argument("--lang", choices=LANGUAGES)
    chosen: str | None = scout.parse_known_args(argv)[0].lang
    return chosen or choose_language([_system_locale().split(".")[0]])


def _system_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""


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


def _make_parser(language: str) -> argparse.ArgumentParser:
    def say(name: str, **args: object) -> str:
        return Message(f"cli.{name}", **args).text(language)

    def seconds(text: str) -> float:
        with suppress(ValueError):
            if float(text) > 0:
                return float(text)
        raise argparse.ArgumentTypeError(say("bad_seconds", value=text))

    def port(text: str) -> int:
        with suppress(ValueError):
            if 0 <= int(text) < 1 << 16:
                return int(text)
        raise argparse.ArgumentTypeError(say("bad_port", value=text))

    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--lang", choices=LANGUAGES, help=say("help_lang"))
    # An abbreviation that worked once would have to work for ever, so none does.
    parser = argparse.ArgumentParser(
        prog="jiugong", description=say("description"), parents=[shared], allow_abbrev=False
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help=say("help_version"))
    commands = parser.add_subparsers(dest="command", required=True)

    def add_command(name: str) -> argparse.ArgumentParser:
        summary = say(f"help_{name}")
        return commands.add_parser(
            name, help=summary, description=summary, parents=[shared], allow_abbrev=False
        )

    solve = add_command("solve")
    solve.add_argument("inputs", nargs="+", metavar="INPUT", help=say("help_input"))
    solve.add_argument("--json", action="store_true", help=say("help_json"))
    solve.add_argument(
        "--time-limit",
        type=seconds,
        default=DEFAULT_TIME_LIMIT,
        metavar="S",
        help=say("help_time_limit", seconds=DEFAULT_TIME_LIMIT),
    )
    serve = add_command("serve")
    serve.add_argument("--port", type=port, metavar="N", help=say("help_port", port=DEFAULT_PORT))
    serve.add_argument("--no-open", action="store_true", help=say("help_no_open"))
    site = add_command("site")
    site.add_argument("directory", type=Path, metavar="DIR", help=say("help_directory"))
    return parser
