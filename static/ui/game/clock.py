"""A game's clock, which runs while the game is in view."""

from ui.app.state import Record

# The page ticks every second. A longer gap means that the device slept, or its time was set.
_LONGEST_GAP = 5000
_SAVE_EVERY = 10_000


class Clock(Record):
    """The milliseconds that haven't been added to the game yet."""

    is_paused = False  # by the player
    is_running = False
    unsaved = 0
    _read_at = 0

    def _advance(self, now: int) -> None:
        if self.is_running:
            self.unsaved += min(max(now - self._read_at, 0), _LONGEST_GAP)
        self._read_at = now

    def follow(self, now: int, may_run: bool) -> bool:
        """Count the time up to now, then start or stop. Return True if it is due to be saved."""
        self._advance(now)
        self.is_running = may_run and not self.is_paused
        return self.unsaved >= (_SAVE_EVERY if self.is_running else 1)

    def lap(self, now: int) -> int:
        """Return the time counted so far, and start again from 0."""
        self._advance(now)
        milliseconds, self.unsaved = self.unsaved, 0
        return milliseconds
