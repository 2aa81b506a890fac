"""The one board that every screen uses."""
