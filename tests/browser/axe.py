"""The audit of accessibility, by axe-core."""

from tools import ROOT

_SOURCE = ROOT / "node_modules/axe-core/axe.min.js"
_AUDIT = """async (within) => {
  const options = {resultTypes: ["violations"], preload: false};
  const {violations} = await axe.run(within, options);
  return violations.flatMap(({nodes}) => nodes.map(n => `${n.target}: ${n.failureSummary}`));
}"""


def audit(page, within="html"):
    """What is wrong within an element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_SOURCE.read_text("utf-8"))  # unlike a script tag, this passes the CSP
    return page.evaluate(_AUDIT, within)
