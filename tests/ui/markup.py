"""The document that a view is drawn into: index.html, its templates and their lists' items."""

from functools import cache
from html.parser import HTMLParser

from tools import ROOT

_HOLDERS = ("bar", "controls", "panel", "list", "dialog")
_VOID = ("meta", "link", "img", "input", "br")


class Element:
    def __init__(self, tag, attributes, children=()):
        self.tag, self.attributes, self.children = tag, attributes, list(children)

    @property
    def name(self):
        return "html" if self.tag == "html" else self.attributes.get("id")


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_startendtag(self, tag, attrs):
        self.open[-1].children.append(Element(tag, dict(attrs)))

    def handle_starttag(self, tag, attrs):
        self.handle_startendtag(tag, attrs)
        if tag not in _VOID:
            self.open.append(self.open[-1].children[-1])

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag


@cache
def _parsed(path, piece):
    parser = _Parser()
    parser.feed((ROOT / path).read_text("utf-8").split("<!-- board -->")[piece])
    return parser.open[0].children


def _numbered(element, name, index):
    """As `addItems` in boot.js: the parts get ids, and their item's index."""
    attributes = dict(element.attributes)
    if "data-part" in attributes:
        attributes["data-arg"] = str(index)
        attributes["id"] = f"{name}-{attributes['data-part']}"
    return Element(element.tag, attributes, [_numbered(it, name, index) for it in element.children])


def _children(element, view):
    shown = view.get(element.name, {})
    if element.name in _HOLDERS:
        path, piece = shown["template"]
        return _parsed(f"static/ui/{path}.html", piece) if path else []
    if "size" in shown:
        return [Element("div", {"id": f"cell-{cell}"}) for cell in range(shown["size"] ** 2)]
    if "count" in shown:
        (item,) = next(it for it in element.children if it.tag == "template").children
        names = [f"{element.name}-{index}" for index in range(shown["count"])]
        items = [_numbered(item, name, index) for index, name in enumerate(names)]
        for index, made in enumerate(items):
            made.attributes.update({"id": names[index], "data-arg": str(index)})
        return items
    return [] if element.tag == "template" else element.children


def _is_usable(element, view):
    shown = view.get(element.name, {})
    is_hidden = shown.get("hidden", "hidden" in element.attributes)
    return not (is_hidden or shown.get("disabled") or shown.get("unavailable"))


def elements(view, within=None, *, usable=False):
    """Every element, or only those that are neither hidden nor disabled."""
    found, waiting = [], list(_children(within, view) if within else _parsed("index.html", 0))
    while waiting:
        element = waiting.pop()
        if not usable or _is_usable(element, view):
            found.append(element)
            waiting += _children(element, view)
    return found


def controls(view):
    """Each control that can be used, as the list of the actions that it can give."""
    is_modal = view["dialog"]["template"][0]
    found = []
    for element in elements(
        view, Element("div", {"id": "dialog"}) if is_modal else None, usable=True
    ):
        attributes = element.attributes
        if "data-action" in attributes and "data-field" not in attributes:
            found.append([(attributes["data-action"], attributes.get("data-arg"))])
        elif name := attributes.get("data-change") or attributes.get("data-submit"):
            found.append([(name, value) for value in _values(element, view)])
    return [actions for actions in found if actions]


def _values(element, view):
    kind, attributes = element.attributes.get("type"), element.attributes
    if element.tag == "select":
        options = [
            it.attributes | view.get(it.name, {}) for it in elements(view, element, usable=True)
        ]
        return [option.get("value", "1") for option in options]
    if kind == "range":
        largest = (attributes | view.get(element.name, {}))["max"]
        return [str(number) for number in range(int(largest) + 1)]
    texts = ["", "2", "-1", "1.5", "999"] if kind == "number" else ["", " <b>九 & {x}"]
    return [True, False] if kind == "checkbox" else texts
