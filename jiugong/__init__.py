"""Jiugong, a Sudoku solver. These are the very objects that `solver` has."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver import *  # noqa: F403
else:
    import solver as _solver

    __all__ = list(_solver.__all__)

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = globals()[name] = getattr(_solver, name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})
