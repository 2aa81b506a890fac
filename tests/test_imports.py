"""No module imports itself by way of others, not even for types or inside a function."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest

from tools import ROOT


def import_graph(folder, package):
    paths = {
        ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (folder / package).rglob("*.py")
    }
    graph = {}
    for module, path in paths.items():
        named = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                named |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                members = [f"{node.module}.{alias.name}" for alias in node.names]
                named |= {member if member in paths else node.module for member in members}
        graph[module] = named & paths.keys()
    return graph


@pytest.mark.parametrize(("folder", "package"), [(ROOT, "solver"), (ROOT / "static", "ui")])
def test_there_is_no_import_circle(folder, package):
    graph = import_graph(folder, package)
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph) > 10


def test_a_circle_would_be_noticed(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "a.py").write_text("from app import b")
    (tmp_path / "app" / "b.py").write_text("def f():\n    from app.a import g")
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(tmp_path, "app")).prepare()
