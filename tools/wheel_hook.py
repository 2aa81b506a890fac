"""Puts the built site in the wheel, so that an installed Jiugong needs no Node.

Without Node the wheel has no site, which only `jiugong serve` and `jiugong site` need.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatchling finds this class through pyproject.toml."""

    _folder: TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site. An editable install has none, and uses dist/site."""
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools import SetupError
        from tools.node import find_node, find_npm

        try:
            find_node()
            find_npm()
        except SetupError as error:
            self.app.display_warning(f"{error} This wheel has everything but the page.")
            return
        from tools.site import build_site

        # Kept on the hook, so that the folder lasts until the wheel is written.
        self._folder = TemporaryDirectory()
        try:
            site = build_site(Path(self._folder.name))
        except SetupError as error:
            sys.exit(str(error))
        build_data["force_include"][str(site)] = "solver/site"

    def finalize(self, *_: Any) -> None:
        """Remove the site's folder."""
        if self._folder:
            self._folder.cleanup()
