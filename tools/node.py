"""Node, and the packages that package-lock.json pins. Needs only the standard library."""

import json
import shutil
import subprocess
from pathlib import Path

from tools import ROOT, SetupError

OLDEST_NODE = 20
MODULES = ROOT / "node_modules"
LOCK = ROOT / "package-lock.json"
#: For V8. In a run of seconds, optimising all that is merely warm costs more than it saves.
OPTIMISE_LATE = "--wasm-tiering-budget=100000000"


def find_node() -> str:
    """Return the path of Node. Raise `SetupError` if it is missing or too old."""
    need = f"Building Jiugong's page needs Node {OLDEST_NODE} or newer (https://nodejs.org)"
    node = shutil.which("node")
    if node is None:
        raise SetupError(f"{need}, and there is no `node` on PATH.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    major = version.stdout.lstrip("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise SetupError(f"{need}, but {node} is {version.stdout.strip() or 'not working'}.")
    return node


def find_npm() -> str:
    """Return the path of npm. Raise `SetupError` if it is missing."""
    npm = shutil.which("npm")
    if npm is None:
        raise SetupError("Building Jiugong's page needs npm, and there is no `npm` on PATH.")
    return npm


def install_modules() -> None:
    """Make node_modules match the lock file, unless it does already."""
    if _versions(MODULES / ".package-lock.json") == _versions(LOCK):
        return
    find_node()
    command = [find_npm(), "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise SetupError("`npm ci` could not fetch the page's runtime; its reason is above.")


def _versions(lock: Path) -> dict[str, str]:
    if not lock.exists():
        return {}
    packages = json.loads(lock.read_bytes())["packages"]
    return {path: package["version"] for path, package in packages.items() if path}
