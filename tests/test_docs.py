"""The docs' links lead somewhere, their examples run, and both READMEs list every page."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from solver.cli.main import main
from tools.site.guide import anchor

ROOT = Path(__file__).parents[1]
READMES = sorted(ROOT.glob("README*.md"))
DOCS = sorted(ROOT.glob("docs/**/*.md"))
GUIDES = sorted(ROOT.glob("docs/guide/*.md"))


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each link within the repository, as a file and an anchor."""
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        name, _, section = target.partition("#")
        yield (page.parent / name).resolve() if name else page.resolve(), section


def anchors(page):
    return [anchor(heading) for heading in re.findall(r"(?m)^#+ (.*)", prose(page))]


@pytest.mark.parametrize("page", READMES + DOCS, ids=lambda page: page.name)
def test_no_link_is_dead(page):
    for file, section in links(page):
        assert file.exists()
        assert not section or anchors(file).count(section) == 1


def test_every_page_starts_with_its_title():
    assert [page.name for page in DOCS if not prose(page).startswith("# ")] == []


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_a_readme_lists_every_page(readme):
    pages = {page.resolve() for page in DOCS if page not in GUIDES}
    assert pages <= {file for file, _ in links(readme)}


@pytest.mark.parametrize("guide", GUIDES, ids=lambda page: page.name)
def test_the_guide_names_controls_as_the_page_does(guide):
    topics = ROOT.glob(f"solver/locales/{guide.stem}/page*.json")
    words = {str(text) for topic in topics for text in json.loads(topic.read_bytes()).values()}
    bold = re.findall(r"\*\*(.+?)\*\*", prose(guide))
    controls = {text for text in bold if not text.endswith((".", "。"))}
    assert len(controls) > 40
    assert controls - words == set()


def test_the_example_of_a_kind_is_the_real_module():
    module = (ROOT / "solver/rules/kinds/nabner.py").read_text("utf-8")
    assert module in (ROOT / "docs/contributing/extending.md").read_text("utf-8")


def test_the_librarys_examples_are_true():
    page = str(ROOT / "docs/reference/library.md")
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert tried > failed == 0


def test_the_commands_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/reference/cli.md").read_text("utf-8")
    examples = re.findall(r"(?m)^jiugong (.*)", page)
    assert examples
    for example in examples:
        words = shlex.split(example.replace("--jobs 0", "--jobs 1"))
        assert main([str(ROOT / it) if it.startswith("tests/") else it for it in words]) == 0


def test_the_code_names_only_pages_that_exist():
    sources = [
        file
        for folder in ("benchmarks", "solver", "static", "tools")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".js")
    ]
    text = "\n".join(file.read_text("utf-8") for file in sources)
    named = {ROOT / name for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert named - set(DOCS) == set()
