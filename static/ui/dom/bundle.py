"""The second bundle: what a classic puzzle's first answer doesn't need. page.toml lists it."""

import js

from ui.dom.release import STAMP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ADDRESS = "./static/later.json"
_OPENING = '{"release.txt":"' + STAMP + '"'


class LaterBundle:
    """A bundle that is fetched once the page is up, and unpacked when an import misses it."""

    def __init__(self, unpack: "Callable[[str], None]") -> None:
        self._unpack = unpack
        self._text = ""
        self.is_unpacked = False
        self.is_of_another_release = False

    async def fetch(self) -> bool:
        """Download the bundle, unless that is done. Return False if it didn't come."""
        if not (self._text or self.is_unpacked):
            text = await js.fetchText(ADDRESS)
            self.is_of_another_release = bool(text) and not text.startswith(_OPENING)
            self._text = "" if self.is_of_another_release else text
        return bool(self._text or self.is_unpacked)

    def unpack(self) -> bool:
        """Make its modules importable. Return False if it hasn't come yet."""
        if self._text and not self.is_unpacked:
            self._unpack(self._text)
            self.is_unpacked = True
        self._text = ""
        return self.is_unpacked
