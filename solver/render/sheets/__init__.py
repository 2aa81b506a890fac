"""Pages to print: puzzles with their QR codes, and an answer key. See docs/reference/page.md."""
