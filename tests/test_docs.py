"""The docs' links lead somewhere, and both READMEs list every page."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
READMES = sorted(ROOT.glob("README*.md"))
DOCS = sorted(ROOT.glob("docs/**/*.md"))


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each link within the repository, as a file and an anchor."""
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page.resolve(), anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", READMES + DOCS, ids=lambda page: page.name)
def test_no_link_is_dead(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_a_readme_lists_every_page(readme):
    assert {page.resolve() for page in DOCS} <= {file for file, _ in links(readme)}


def test_the_example_of_a_kind_is_the_real_module():
    module = (ROOT / "solver/rules/kinds/nabner.py").read_text("utf-8")
    assert module in (ROOT / "docs/contributing/extending.md").read_text("utf-8")


def test_the_librarys_examples_are_true():
    page = str(ROOT / "docs/reference/library.md")
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert tried > failed == 0
