import ast
import json
from textwrap import dedent

import pytest

from tools import ROOT
from tools.site.bundle import page_bundles, strip_source


class WithoutTypes(ast.NodeTransformer):
    """Reduces a tree to what MicroPython runs, by another route than the build's."""

    def visit_Expr(self, node):
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Pass(self, node):
        return None

    def visit_If(self, node):
        guard = ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
        return None if guard else self.generic_visit(node)

    def visit_AnnAssign(self, node):
        return node.value and ast.Assign([node.target], self.visit(node.value))

    def generic_visit(self, node):
        for field in {"annotation", "returns"} & set(node._fields):
            setattr(node, field, None)
        return super().generic_visit(node)


def meaning(source):
    return ast.dump(WithoutTypes().visit(ast.parse(source)))


def test_comments_docstrings_and_types_go_but_lines_stay():
    source = dedent('''\
        """九宫

        More."""
        if TYPE_CHECKING:
            import typing  # only for types
        def name(宫: "list[int]" = "#1", *rest: int) -> "str":  # 注释
            """Words."""
            text: str = f"{宫} # kept"
            return text
        class Empty:
            """Nothing else."""
    ''')
    assert strip_source(source).split("\n") == [
        *["", "", "", "pass", ""],
        *['def name(宫 = "#1", *rest):', "", '    text = f"{宫} # kept"', "    return text"],
        *["class Empty:", "    pass", ""],
    ]


@pytest.mark.parametrize(
    "source",
    [
        "def f(a: (int), b: dict[\n int, # why\n int]) -> (\n int\n): return a\n",
        'def f(): "Words."; return 1\n',
        "if TYPE_CHECKING:\n    a = 1\nelse:\n    a = 2\n",
        "if a:\n    b = 1\nelif TYPE_CHECKING:\n    b = 2\n",
        'text = """\n# not a comment\n"""\nlater: int\n',
        "",
    ],
)
def test_unusual_layouts_keep_their_meaning(source):
    assert meaning(strip_source(source)) == meaning(source)


def test_all_the_code_in_the_bundles_keeps_its_meaning():
    first, later = map(json.loads, page_bundles().values())
    stripped = {name: text for name, text in (first | later).items() if name.endswith(".py")}
    assert {"solver/rules/ruleset.py", "ui/screens/games.py"} <= stripped.keys()
    for name, text in stripped.items():
        path = ROOT / "static" / name if name.startswith("ui/") else ROOT / name
        assert meaning(text) == meaning(path.read_text("utf-8")), name


def test_the_bundle_holds_what_page_toml_lists():
    bundle, later = map(json.loads, page_bundles().values())
    assert "solver/rules/kinds/thermo.py" in later
    assert not bundle.keys() & later.keys()
    words = "solver/locales/zh/puzzle.json"
    assert json.loads(bundle[words]) == json.loads((ROOT / words).read_bytes())
    assert {path.split("/")[0] for path in bundle} == {"solver", "ui", "pyscript.json"}
    assert not {"ui/main.py", "solver/__init__.py"} & set(bundle)
