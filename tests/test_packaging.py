"""Installed outside the checkout, every command works without Node."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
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


def git_url(folder):
    """A repository of the sdist's files, from which pip builds the wheel: one install tries all."""
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", folder, ROOT)
    run("tar", "-xzf", next(folder.glob("jiugong-*")), "-C", folder)
    repository = next(path for path in folder.glob("jiugong-*") if path.is_dir())
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    outside_any_repository = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *words, cwd=repository, env=outside_any_repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The command, and the options that run it with nothing else on PATH."""
    folder = tmp_path_factory.mktemp("installed")
    home = folder / "venv"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    # Borrows pip and the dependencies. The .pth file that leads to the checkout isn't followed.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    programs = Path(paths["scripts"])
    pip = [programs / "python", "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    environment = os.environ | {"npm_config_prefer_offline": "true"}
    run(*pip, "--ignore-installed", "--no-deps", git_url(folder), cwd=folder, env=environment)

    environment = os.environ | {"PATH": str(programs), "PYTHONPATH": "", "LC_ALL": "C.UTF-8"}
    options = {"cwd": folder, "env": environment}
    where = run(programs / "python", "-c", "import solver; print(solver.__file__)", **options)
    assert Path(where.strip()).is_relative_to(home)
    return programs / "jiugong", options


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
