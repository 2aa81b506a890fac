"""Puts the built site in the wheel, so that an installed Jiugong needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatchling finds this class through pyproject.toml."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site. An editable install has none, and uses dist/site."""
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools import SetupError
        from tools.site import build_site

        # Kept on the hook, so that the folder lasts until the wheel is written.
        self._folder = TemporaryDirectory()
        try:
            site = build_site(Path(self._folder.name))
        except SetupError as error:
            sys.exit(str(error))
        build_data["force_include"][str(site)] = "solver/site"

    def finalize(self, version: str, *_: Any) -> None:
        """Remove the site's folder."""
        if version != "editable":
            self._folder.cleanup()
