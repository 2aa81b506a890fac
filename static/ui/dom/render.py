"""Writes a view to the document: only what changed, and text only ever as text."""

import js

from ui.app.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app.state import View
    from ui.board.drawing import Node

_SVG = "http://www.w3.org/2000/svg"
_DIVIDER = "<!-- board -->"  # in a screen's template, between what stands above it and below
_STRUCTURE = ("template", "size", "count")
_HOLDERS = ("bar", "controls", "panel", "list", "dialog")


class Renderer:
    """The writer of views. It remembers what each element shows."""

    def __init__(self) -> None:
        self._elements: dict[str, Any] = {"html": js.document.documentElement}
        # The build puts the first screen into the page, so that it shows before Python is up.
        self._templates = {"bar": "screens/solve", "controls": "screens/solve"}
        self._drawn: View = {}
        self._language = ""
        self._size = 0

    def element(self, name: str) -> "Any":
        """Return the element with this id, or None."""
        found = self._elements.get(name) or js.document.getElementById(name)
        if found:
            self._elements[name] = found
        return found

    def draw(self, view: "View", language: str) -> None:
        """Update the document to match the view."""
        for name in _HOLDERS:
            path, piece = view[name]["template"]
            if path != self._templates.get(name, ""):
                self._mount(name, path, piece, language)
        if language != self._language:
            self._language = language
            _translate(js.document, language)
        drawn = self._drawn
        changed = [
            pair
            for pair in view.items()
            if pair[1] is not drawn.get(pair[0]) and pair[1] != drawn.get(pair[0])
        ]
        if "grid" in view and view["grid"]["size"] != self._size:
            self._fit_grid(view["grid"]["size"])
            changed = list(view.items())
        for name, properties in changed:  # lists first, so that their items exist
            if "count" in properties:
                self._resize(name, properties["count"])
        for name, properties in changed:
            self._write_all(name, properties)
        sheet = view["dialog"]["template"][0] and self.element("dialog").firstElementChild
        if sheet and not sheet.open:
            sheet.showModal()

    def _write_all(self, name: str, properties: "dict[str, Any]") -> None:
        element, drawn = self.element(name), self._drawn.get(name, {})
        for key, value in properties.items():
            if value != drawn.get(key) and key not in _STRUCTURE and key != "value":
                _write(element, key, value)
        if properties.get("value") != drawn.get("value"):  # last, as `max` bounds it
            element.value = properties["value"]
        self._drawn[name] = properties

    def _forget(self, holder: "Any") -> None:
        for name in js.idsWithin(holder).split():
            self._elements.pop(name, None)
            self._drawn.pop(name, None)

    def _mount(self, name: str, path: str, piece: int, language: str) -> None:
        """Put a template into its holder. Templates are our own files, so `innerHTML` is safe."""
        holder, markup = self.element(name), ""
        if path:
            with open(f"ui/{path}.html") as file:
                markup = file.read().split(_DIVIDER)[piece]
        if name == "dialog" and holder.firstElementChild:
            holder.firstElementChild.close()  # which gives the focus back
        self._forget(holder)
        holder.innerHTML = markup
        self._templates[name] = path
        _translate(holder, language)

    def _resize(self, name: str, count: int) -> None:
        """Keep copies of a list's template. In item 2, data-part="x" gets the id "name-2-x"."""
        holder = self.element(name)
        made = int(holder.childElementCount) - 1  # the markup may bring some, after the template
        if count > made:
            js.addItems(holder, made, count)
        for index in range(count, made):
            item = self.element(f"{name}-{index}")
            self._forget(item)
            self._elements.pop(item.id)
            self._drawn.pop(item.id, None)
            item.remove()

    def _fit_grid(self, size: int) -> None:
        """Replace the cells with those of a grid of this size."""
        self._forget(self.element("grid"))
        self._size = size
        # Numbers are all that goes into this markup; one assignment is far quicker than 300 calls.
        cells = [
            f'<div role="gridcell" id="cell-{cell}" data-cell="{cell}"></div>'
            for cell in range(size * size)
        ]
        rows = ["".join(cells[row * size : (row + 1) * size]) for row in range(size)]
        self.element("grid").innerHTML = "".join([f'<div role="row">{row}</div>' for row in rows])


def _translate(holder: "Any", language: str) -> None:
    """Fill in the fixed phrases."""
    for element in holder.querySelectorAll("[data-text]"):
        element.textContent = phrase(element.dataset.text).text(language)
    for element in holder.querySelectorAll("[data-label]"):
        words = phrase(element.dataset.label).text(language)
        element.setAttribute("aria-label", words)
        if element.tagName == "BUTTON":
            element.title = words


def _write(element: "Any", key: str, value: "Any") -> None:
    if key == "text":
        element.textContent = value or ""
    elif key == "pieces":
        element.replaceChildren(*[_piece(*each) for each in value])
    elif key == "nodes":
        element.replaceChildren()
        _append(element, value)
    elif key in ("checked", "selected"):
        setattr(element, key, value)
    elif key == "unavailable":
        element.disabled = value
    elif key == "style":  # through the object model, which the content security policy allows
        element.style.cssText = value
    elif key == "hidden":
        _keep_focus(element, value)
        element.toggleAttribute("hidden", value)
    elif key == "disabled":  # unlike `disabled`, this leaves the button its focus
        element.setAttribute("aria-disabled", "true" if value else "false")
    elif value is None:
        element.removeAttribute(key)
    else:
        element.setAttribute(key, value)


def _piece(text: str, action: str, argument: str) -> "Any":
    """Return plain text, or a button within a sentence. Tab skips a cell's name."""
    if not action:
        return text
    button = js.document.createElement("button")
    button.textContent, button.className = text, "inline"
    button.dataset.action, button.dataset.arg = action, argument
    button.tabIndex = 0 if action == "term" else -1
    return button


def _append(parent: "Any", nodes: "list[Node]") -> None:
    for tag, attributes, content in nodes:
        child = js.document.createElementNS(_SVG, tag)
        for name, value in attributes:
            child.setAttribute(name, value)
        if isinstance(content, list):
            _append(child, content)
        elif content:
            child.textContent = content
        parent.append(child)


def _keep_focus(element: "Any", hiding: bool) -> None:
    """Move the focus out of an element that is being hidden, or it would go to the top."""
    if hiding and element.matches(":focus-within"):
        panel = element.parentElement.closest(".panel")
        heading = panel and panel.querySelector("h2[tabindex]")
        nearby = heading or js.document.querySelector("[data-board] .cursor, #heading")
        nearby.focus()
