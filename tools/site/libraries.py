"""The pure-Python libraries that the worker fetches on first use, taken from this environment."""

import tomllib
from importlib import metadata

from tools import ROOT, SetupError
from tools.site.files import Files

# Each archive's distributions, which pyproject.toml pins under [build-system]. An archive is named
# after the module that the worker imports from it.
LIBRARIES = {
    "charset_normalizer": ("charset-normalizer",),
    "defusedxml": ("defusedxml",),
    "openpyxl": ("openpyxl", "et-xmlfile", "defusedxml"),
    "segno": ("segno",),
    "xlrd": ("xlrd",),
}
# Pyodide can't load native extensions. Each has its Python source beside it.
_COMPILED = (".pyc", ".so", ".pyd")


def pinned_distribution(name: str) -> metadata.Distribution:
    """Return the installed distribution at the version that the site pins, or raise SetupError."""
    requires = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"][
        "requires"
    ]
    version = dict(pin.split("==") for pin in requires if "==" in pin)[name]
    for distribution in metadata.distributions(name=name):
        if distribution.version == version:
            return distribution
    raise SetupError(f"The site ships {name} {version}; `python3 dev.py build` installs it.")


def library_sources(library: str) -> Files:
    """Read the modules and data files for one library's archive from the installed packages."""
    files = {}
    for name in LIBRARIES[library]:
        for path in pinned_distribution(name).files or ():
            is_metadata = path.parts[0] == ".." or path.parts[0].endswith(".dist-info")
            if not is_metadata and path.suffix not in _COMPILED and "cli" not in path.parts:
                files[path.as_posix()] = path.read_binary()
    return files
