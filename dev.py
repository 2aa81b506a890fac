#!/usr/bin/env python3
"""Work on Jiugong from a checkout. Each command sets up what it needs.

python3 dev.py [serve] [--port N] [--no-open]   build the page, serve it and open it
python3 dev.py test [PYTEST ARGUMENTS]          linters, type checker and every test;
                                                with arguments, only pytest
python3 dev.py test --browsers [ARGUMENTS]      the page in Firefox and WebKit instead
python3 dev.py build [DIR]                      write the site to dist/site, or to DIR
python3 dev.py bench [DIR]                      benchmarks, on the outside sets in DIR if given
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is the sentence for those who have less)
    sys.exit("Jiugong needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import json
import os
import subprocess
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tools import ROOT, SetupError
from tools.node import find_node, install_modules
from tools.other_browsers import find_programs
from tools.system_chromium import install_system_chromium

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
INSTALLED = VENV / "jiugong-installed.json"
# Left to itself, xdist starts with the files that have most tests. The browser's few long tests
# would then come last, with one core idle and Chromium started again for each file.
IN_PARALLEL = ("-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", "--no-loadscope-reorder")


def serve(arguments: list[str]) -> int:
    """Serve a fresh build."""
    set_up(tools=False)
    return python("tools.site") or python("solver", "serve", *arguments)


def test(arguments: list[str]) -> int:
    """Run every check, even after one fails, so that one run shows all that is wrong."""
    if "--browsers" in arguments:
        return test_other_browsers([word for word in arguments if word != "--browsers"])
    if arguments:
        set_up(tools=True)
        return python("pytest", *arguments)
    find_node()  # before anything is installed
    with ThreadPoolExecutor() as beside:
        browser = beside.submit(install_system_chromium)
        set_up(tools=True)
        browser.result()
    # A first build takes as long as the linters, and every browser test would wait for it.
    with ThreadPoolExecutor() as beside:
        site = beside.submit(python, "tools.site")
        checks = {
            "ruff check": python("ruff", "check"),
            "ruff format": python("ruff", "format", "--check"),
            "mypy": python("mypy"),
            "import-linter": run(PROGRAMS / "lint-imports"),
            "build": site.result(),
        }
    checks["pytest"] = python("tools.browser") or python("pytest", *IN_PARALLEL)
    failed = [name for name, status in checks.items() if status]
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


def test_other_browsers(arguments: list[str]) -> int:
    """Run the tests for Firefox and WebKit, on a virtual screen."""
    screen = [find_programs()["xvfb-run"], "-a", "-s", "-screen 0 1280x1024x24"]
    set_up(tools=True)
    install("browser driver", read_settings()["dependency-groups"]["browsers"], None)
    return run(*screen, PYTHON, "-m", "pytest", "tests/other_browsers", *arguments)


def build(arguments: list[str]) -> int:
    """Write the deployable site."""
    set_up(tools=False)
    return python("tools.site", *absolute(arguments))


def bench(arguments: list[str]) -> int:
    """Run the benchmarks."""
    set_up(tools=True)
    return python("benchmarks", *absolute(arguments))


def absolute(arguments: list[str]) -> list[str]:
    """Make a leading DIR absolute, since commands run in the checkout."""
    if arguments and not arguments[0].startswith("-"):
        return [str(Path(arguments[0]).resolve()), *arguments[1:]]
    return arguments


def set_up(*, tools: bool) -> None:
    """Install the runtime, the package with its extras, and the development tools if asked."""
    find_node()
    install_modules()
    if not PYTHON.exists() and run(sys.executable, "-m", "venv", VENV):
        PYTHON.unlink(missing_ok=True)  # it has no pip, and the next run must not trust it
        raise SetupError("Python could not make .venv; on Debian or Ubuntu, install python3-venv.")

    settings = read_settings()
    extras = ",".join(settings["project"].get("optional-dependencies", ()))
    package = ["--editable", f".[{extras}]" if extras else "."]
    pins = settings["build-system"]["requires"]
    install("package", [*package, *pins], [str(ROOT), settings["project"]])
    if tools:
        install("tools", settings["dependency-groups"]["dev"], None)


def read_settings() -> dict[str, Any]:
    """Parse pyproject.toml."""
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def install(group: str, requirements: list[str], inputs: object) -> None:
    """Run pip, unless it has already succeeded with these requirements and inputs."""
    installed = json.loads(INSTALLED.read_bytes()) if INSTALLED.exists() else {}
    if installed.get(group) == [requirements, inputs]:
        return
    print(f"Installing the {group} into .venv ...", flush=True)
    # Most of what pip would compile is never imported.
    options = ("--quiet", "--disable-pip-version-check", "--no-compile")
    if python("pip", "install", *options, *requirements):
        raise SetupError(f"pip could not install the {group}; its reason is above.")
    INSTALLED.write_text(json.dumps(installed | {group: [requirements, inputs]}))


def python(module: str, *arguments: str) -> int:
    """Run a module in .venv."""
    return run(PYTHON, "-m", module, *arguments)


def run(*command: str | Path) -> int:
    """Run a command in the checkout, and return its exit status."""
    # pip compiles nothing, so Python must keep what it compiles, or every process would start over.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with subprocess.Popen(command, cwd=ROOT, env=environment) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            process.wait()  # Ctrl-C reached it too; let it finish what it has to say
            raise


def main(arguments: list[str]) -> int:
    """Run the command that the arguments name."""
    commands = {"serve": serve, "test": test, "build": build, "bench": bench}
    if arguments[:1] in (["-h"], ["--help"], ["help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    if arguments[0] not in commands:
        print(f"There is no command {arguments[0]!r}.\n\n{__doc__}", file=sys.stderr)
        return 2
    try:
        return commands[arguments[0]](arguments[1:])
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
