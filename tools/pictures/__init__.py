"""Making what the picture reader learns from and is measured on; see docs/model.md."""
