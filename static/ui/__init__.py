"""The page: a pure `update` and `view`, and a thin layer in `dom` that meets the browser."""
