"""The `jiugong` command."""
