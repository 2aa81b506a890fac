"""Packages that import their modules on first use, so that a program pays only for what it runs."""

import sys
from importlib import import_module


def export_on_first_use(package_name: str, *modules: str) -> None:
    """Import each name in the package's `__all__` on first use, from the first module with it."""
    package = vars(sys.modules[package_name])

    def find(name: str) -> object:
        if name in package["__all__"]:
            for module in modules:
                members = vars(import_module(f"{package_name}.{module}"))
                if name in members:
                    package[name] = members[name]
                    return members[name]
        raise AttributeError(f"module {package_name!r} has no attribute {name!r}")

    package["__getattr__"] = find
    package["__dir__"] = lambda: sorted({*package, *package["__all__"]})
