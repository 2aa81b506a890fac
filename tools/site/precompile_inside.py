"""Runs inside Pyodide: compiles some sources, and the standard modules that they import."""

import importlib.util
import marshal
import sys
import zipfile
from importlib.machinery import ModuleSpec
from pathlib import Path

# Flags that mark bytecode as valid without a look at its source or at any clock (PEP 552).
UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes, *, docstrings: bool = True) -> bytes:
    """Compile the source, and return the content of its .pyc file."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def main() -> None:
    """Turn sources.zip and imports.txt into compiled.zip."""
    stdlib_path = next(path for path in sys.path if path.endswith(".zip"))
    with (
        zipfile.ZipFile("sources.zip") as sources,
        zipfile.ZipFile(stdlib_path) as stdlib,
        zipfile.ZipFile("compiled.zip", "w") as compiled,
    ):
        sources.extractall("sources")
        sys.path.insert(0, str(Path("sources").resolve()))
        importlib.invalidate_caches()
        for name in Path("imports.txt").read_text().split():
            importlib.import_module(name)

        for name in sources.namelist():
            if name.endswith(".py"):
                compiled.writestr(f"beside/{name}c", bytecode(name, sources.read(name)))

        specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
        for path in sorted(
            {spec.origin for spec in specs if isinstance(spec, ModuleSpec) and spec.origin}
        ):
            if path.startswith(stdlib_path) and path.endswith(".py"):
                name = path.removeprefix(f"{stdlib_path}/")
                # CPython's modules work without their docstrings; Pyodide's own read theirs.
                content = bytecode(path, stdlib.read(name), docstrings="pyodide" in name)
                compiled.writestr(f"stdlib/{name}c", content)


if __name__ == "__main__":
    main()
