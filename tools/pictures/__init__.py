"""Making what the picture reader learns from and is measured on.

See docs/contributing/extending.md.
"""
