"""What builds and tests Jiugong. None of it is installed with the package."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


class SetupError(Exception):
    """Something that the developer must put right. The text says what, in one sentence."""
