"""`--out FILE`: the file is replaced whole, or not at all."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from solver.cli.errors import CommandError, describe_os_error
from solver.cli.inputs import Inputs
from solver.messages import Message


def write_file(name: str, chunks: Iterable[bytes], inputs: Inputs) -> None:
    """Write a temporary file and rename it. The target is checked before any chunk is read."""
    target = Path(os.path.realpath(name))  # A symbolic link stays one.
    draft = target.parent / f".jiugong-{os.urandom(6).hex()}.part"
    try:
        existed = _check_target(target, name, inputs)
        with draft.open("xb") as file:
            if existed:
                shutil.copymode(target, draft)
            file.writelines(chunks)
            if not inputs.found_any or (existed and inputs.failed):
                raise CommandError(Message("cli.out_not_written", name=name))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(describe_os_error(error, name)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _check_target(target: Path, name: str, inputs: Inputs) -> bool:
    """Refuse a target that must not be replaced, and return whether it exists."""
    if name.endswith(("/", os.sep)) or (target.exists() and not target.is_file()):
        raise CommandError(Message("cli.out_not_a_file", name=name))
    if not target.exists():
        return False
    if inputs.has_file(target):
        raise CommandError(Message("cli.out_is_input", name=name))
    if not os.access(target, os.W_OK):
        raise CommandError(Message("cli.out_read_only", name=name))
    return True
