"""The user's guide: a page for each language, from the Markdown in docs/guide/."""

import re
from html import escape
from itertools import pairwise
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt

from tools import ROOT
from tools.site.files import Files, read_files, under

PICTURES = "guide/images/"

_PAGE = Template("""<!doctype html>
<html lang="$language">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; \
img-src 'self'; style-src 'self'; base-uri 'none'; form-action 'none'">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>$title</title>
  <script src="../static/guide.js"></script>
  <link rel="stylesheet" href="../static/guide.css">
  <link rel="icon" href="../static/icons/icon.svg" type="image/svg+xml">
</head>
<body>
<header><a href="../"><img src="../static/icons/icon.svg" alt="">Jiugong 九宫</a></header>
<main>
$body</main>
</body>
</html>
""")


def guide_files() -> Files:
    """Return the guide's pages and their pictures."""
    folder = ROOT / "docs" / "guide"
    pages = {f"{path.stem}.html": _page(path) for path in sorted(folder.glob("*.md"))}
    return under("guide", pages | read_files(folder, ["images/*"]))


def anchor(heading: str) -> str:
    """Return the id that GitHub gives a heading, so that one link works there and on the site."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _page(path: Path) -> bytes:
    markdown = MarkdownIt().enable("table")
    tokens = markdown.parse(path.read_text("utf-8"))
    for token, text in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor(text.content))
    body = markdown.renderer.render(tokens, markdown.options, {})
    body = re.sub(r'href="(\w+)\.md', r'href="\1.html', body)
    return _PAGE.substitute(language=path.stem, title=escape(tokens[1].content), body=body).encode()
