"""The second bundle: what a classic puzzle's first answer doesn't need. page.toml lists it."""

import js

from ui.dom.release import STAMP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ADDRESS = "./static/later.json"


class LaterBundle:
    """A bundle that is fetched once the page is up, and unpacked when an import misses it."""

    def __init__(self, file_system: "Any") -> None:
        self._file_system = file_system
        self._bundle: Any = None  # it stays in JavaScript
        self.is_unpacked = False
        self.is_of_another_release = False

    async def fetch(self) -> bool:
        """Download the bundle, unless that is done. Return False if it didn't come."""
        if not self._bundle:
            bundle = await js.fetchBundle(ADDRESS)
            self.is_of_another_release = bool(bundle) and bundle["release.txt"] != STAMP
            if self.is_of_another_release:
                await js.refetchRelease()
            else:
                self._bundle = bundle
        return bool(self._bundle)

    def unpack(self) -> bool:
        """Make its modules importable. Return False if it hasn't come yet."""
        if self._bundle and not self.is_unpacked:
            js.unpackBundle(self._bundle, self._file_system)
            self.is_unpacked = True
        return self.is_unpacked
