"""Reading a printed grid from a photo or a screenshot.

docs/contributing/architecture.md gives the method.
"""

from solver.picture.reader import (
    NoGridError,
    PictureReading,
    PictureTimeoutError,
    read_picture,
)

__all__ = ["NoGridError", "PictureReading", "PictureTimeoutError", "read_picture"]
