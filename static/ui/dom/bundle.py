"""The second bundle: what a classic puzzle's first answer doesn't need. page.toml lists it."""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ADDRESS = "./static/later.json"


class LaterBundle:
    """A bundle that is fetched once the page is up, and unpacked when an import misses it."""

    def __init__(self, unpack: "Callable[[str], None]") -> None:
        self._unpack = unpack
        self._text = ""
        self.is_unpacked = False

    async def fetch(self) -> bool:
        """Download the bundle, unless that is done. Return False if it didn't come."""
        if not (self._text or self.is_unpacked):
            self._text = await js.fetchText(ADDRESS)
        return bool(self._text or self.is_unpacked)

    def unpack(self) -> bool:
        """Make its modules importable. Return False if it hasn't come yet."""
        if self._text and not self.is_unpacked:
            self._unpack(self._text)
            self.is_unpacked = True
        self._text = ""
        return self.is_unpacked
