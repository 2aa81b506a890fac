"""How a command fails."""

import re
import sys

from solver.messages import Message

# A message may quote a stranger's file, and a terminal would obey these.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class CommandError(Exception):
    """A command can't continue, for a reason that its user can fix."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.text())
        self.message = message


def complain(message: Message, language: str) -> None:
    """Tell the user what went wrong, after whatever was printed before."""
    sys.stdout.flush()
    line = "jiugong: " + _CONTROL.sub(lambda match: repr(match[0])[1:-1], message.text(language))
    if sys.stderr.isatty() and "tqdm" in sys.modules:
        from tqdm import tqdm

        tqdm.write(line, file=sys.stderr)  # Clear of the bar.
    else:
        print(line, file=sys.stderr)


def describe_os_error(error: OSError, name: str) -> Message:
    """Build a message that names the file and gives the system's reason."""
    return Message("cli.system_error", name=name, reason=error.strerror or str(error))
