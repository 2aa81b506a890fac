"""`jiugong serve` and `jiugong site`. The server is imported late, so that others start quickly."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from solver.cli.options import say, whole_number

DEFAULT_PORT = 9981
_LAST_PORT = 65535


def configure_serve(parser: ArgumentParser, language: str) -> None:
    """Add the arguments of `serve` to its parser."""
    parser.add_argument(
        "--port",
        type=whole_number(_LAST_PORT, language),
        metavar="N",
        help=say(language, "help_port", port=DEFAULT_PORT),
    )
    parser.add_argument("--no-open", action="store_true", help=say(language, "help_no_open"))
    parser.set_defaults(run=_serve)


def configure_site(parser: ArgumentParser, language: str) -> None:
    """Add the arguments of `site` to its parser."""
    parser.add_argument("directory", type=Path, metavar="DIR", help=say(language, "help_directory"))
    parser.set_defaults(run=_write)


def _serve(args: Namespace) -> int:
    from solver.cli import site

    ports = [DEFAULT_PORT, 0] if args.port is None else [args.port]
    site.serve_site(site.find_site(), ports, args.language, open_browser=not args.no_open)
    return 0


def _write(args: Namespace) -> int:
    from solver.cli import site

    site.write_site(site.find_site(), args.directory)
    print(say(args.language, "site_written", directory=str(args.directory)))
    return 0
