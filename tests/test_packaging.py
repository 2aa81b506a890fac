"""Installed outside the checkout, every command works without Node.

Only building the page needs it. An install without Node has all the rest.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from http.client import HTTPConnection
from pathlib import Path

import openpyxl
import pytest

from tools import ROOT
from tools.site import build_site
from tools.site.files import digest, read_files

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository of the sdist's files, from which pip builds the wheel: one install tries all."""
    folder = tmp_path_factory.mktemp("repository")
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", folder, ROOT)
    run("tar", "-xzf", next(folder.glob("jiugong-*")), "-C", folder)
    repository = next(path for path in folder.glob("jiugong-*") if path.is_dir())
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    outside_any_repository = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *words, cwd=repository, env=outside_any_repository)
    commit = run(*git, "rev-parse", "HEAD", cwd=repository, env=outside_any_repository).strip()
    return f"git+{repository.as_uri()}@{commit}"


def install(source, folder, *flags, **variables):
    """The command, and the options that run it with nothing else on PATH."""
    home = folder / "venv"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    # Borrows pip and the dependencies. The .pth file that leads to the checkout isn't followed.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    programs = Path(paths["scripts"])
    pip = [programs / "python", "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    environment = os.environ | {"npm_config_prefer_offline": "true"} | variables
    environment.pop("PIP_NO_CACHE_DIR", None)
    pip += ["--ignore-installed", "--no-deps", "--cache-dir", folder / "cache"]
    run(*pip, *flags, source, cwd=folder, env=environment)

    environment = os.environ | {"PATH": str(programs), "PYTHONPATH": "", "LC_ALL": "C.UTF-8"}
    options = {"cwd": folder, "env": environment}
    where = run(programs / "python", "-c", "import jiugong; print(jiugong.__file__)", **options)
    assert Path(where.strip()).is_relative_to(home)
    return programs / "jiugong", options


@pytest.fixture(scope="module")
def installed(git_url, tmp_path_factory):
    return install(git_url, tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="module")
def without_node(git_url, tmp_path_factory):
    folder = tmp_path_factory.mktemp("without_node")
    (folder / "bin").mkdir()
    (folder / "bin" / "git").symlink_to(shutil.which("git"))
    return install(git_url, folder, "--no-compile", PATH=str(folder / "bin"))


def test_without_node_the_library_and_the_other_commands_work(without_node):
    command, options = without_node
    python = command.with_name("python")
    assert SOLVED in run(python, "-m", "jiugong", "solve", "--json", PUZZLE, **options)
    script = f"""
import jiugong
from solver.cli.main import main
assert "the only solution" in jiugong.solve("{PUZZLE}")._repr_html_()
for words in (["check"], ["rate"], ["explain"], ["convert", "--to", "json"]):
    assert main([*words, "{PUZZLE}"]) == 0
assert main(["generate", "--size", "4"]) == 0
"""
    assert "Hidden single" in run(python, "-c", script, **options)


@pytest.mark.parametrize("words", [["serve", "--no-open", "--port", "0"], ["site", "public"]])
def test_without_node_the_pages_commands_say_what_to_do(without_node, words):
    command, options = without_node
    done = subprocess.run(
        [command, *words], capture_output=True, encoding="utf-8", check=False, timeout=60, **options
    )
    assert done.returncode
    assert re.fullmatch(r".*Install Node 20 .* --force-reinstall .*\n", done.stderr)
    assert not (options["cwd"] / "public").exists()


def test_a_users_type_checker_sees_the_types(without_node):
    command, options = without_node
    (options["cwd"] / "mine.py").write_text(
        "import jiugong\n"
        "from jiugong import Grid, trace\n"
        "grid: Grid = next(trace('')).grid\n"
        "digit: int = jiugong.solve('').solutions[0][0][0]\n"
        "jiugong.solve('', time_limit='1')  # type: ignore[arg-type]\n"
        "jiugong.slove  # type: ignore[attr-defined]\n"
    )
    python = command.with_name("python")
    assert "Success" in run(python, "-m", "mypy", "--strict", "mine.py", **options)


def test_the_built_wheel_holds_the_site(installed, tmp_path):
    """pip keeps the wheel that it built for a commit, which spares a second build."""
    with zipfile.ZipFile(next((installed[1]["cwd"] / "cache").rglob("jiugong-*.whl"))) as wheel:
        wheel.extractall(tmp_path / "unpacked")
    environment = os.environ | {"PATH": "", "PYTHONPATH": str(tmp_path / "unpacked")}
    run(sys.executable, "-m", "jiugong", "site", "public", cwd=tmp_path, env=environment)
    for folder in ("public", "unpacked/solver/site"):
        assert (tmp_path / folder / "static/vendor/pyodide/pyodide.asm.wasm").is_file()


def test_solve(installed, tmp_path):
    command, options = installed
    book = openpyxl.Workbook()
    for start in range(0, 81, 9):
        book.active.append([None if s == "." else int(s) for s in PUZZLE[start : start + 9]])
    book.save(tmp_path / "sudoku.xlsx")
    printed = run(command, "solve", tmp_path / "sudoku.xlsx", **options)
    assert SOLVED in re.sub(r"\D", "", printed)


def test_site_is_the_checkouts_byte_for_byte(installed, tmp_path):
    def hashes(folder):
        return {name: digest(content) for name, content in read_files(folder, ["**/*"]).items()}

    command, options = installed
    run(command, "site", tmp_path / "written", **options)
    assert (tmp_path / "written" / ".nojekyll").exists()
    assert hashes(tmp_path / "written") == hashes(build_site(tmp_path / "built"))
    assert list((tmp_path / "written").rglob("*.pyc")) == []  # pip compiles some


def test_serve(installed):
    command, options = installed
    words = [command, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            connection = HTTPConnection("127.0.0.1", int(port), timeout=30)
            connection.request("GET", "/static/vendor/pyodide/pyodide.asm.wasm")
            content = connection.getresponse().read()
            connection.close()
        finally:
            server.terminate()
    assert content.startswith(b"\0asm")
