"""Writes a view to the document: only what changed, and text only ever as text."""

import js

from ui.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.drawing import Node
    from ui.state import View

_SVG = "http://www.w3.org/2000/svg"


class Renderer:
    """Remembers what each element shows."""

    def __init__(self) -> None:
        self._elements: dict[str, Any] = {"html": js.document.documentElement}
        self._drawn: View = {}
        self._languages: dict[str, str] = {}
        self._made: dict[str, int] = {}
        self._size = 0

    def element(self, name: str) -> "Any":
        """The element with this id."""
        if name not in self._elements:
            self._elements[name] = js.document.getElementById(name)
        return self._elements[name]

    def translate(self, language: str, part: str) -> None:
        """Fill in the fixed phrases of a panel or a dialog, or ("") of all that is outside them."""
        if self._languages.get(part) == language:
            return
        self._languages[part] = language
        topic = part.split("-")[-1] + "." if part else ""
        scope = f"#{part} " if part else ":not(dialog *, .panel *)"
        for element in js.document.querySelectorAll(scope + "[data-text]"):
            element.textContent = _words(topic, element.dataset.text, language)
        for element in js.document.querySelectorAll(scope + "[data-label]"):
            words = _words(topic, element.dataset.label, language)
            element.setAttribute("aria-label", words)
            if element.tagName == "BUTTON":
                element.title = words

    def draw(self, view: "View") -> None:
        """Bring the document into line with the view."""
        for name, properties in view.items():  # lists first, so that their items exist
            if "count" in properties and properties != self._drawn.get(name):
                self._resize(name, properties["count"])
        for name, properties in view.items():
            drawn = self._drawn.get(name, {})
            if properties != drawn:
                element = self.element(name)
                for key, value in properties.items():
                    if value != drawn.get(key) and key not in ("count", "value"):
                        _write(element, key, value)
                if properties.get("value") != drawn.get("value"):  # last, as `max` bounds it
                    element.value = properties["value"]
                self._drawn[name] = properties

    def _resize(self, name: str, count: int) -> None:
        """Show copies of a list's template. In item 2, data-part="x" gets the id "name-2-x"."""
        holder, made = self.element(name), self._made.get(name, 0)
        for index in range(made, count):
            item = holder.querySelector("template").content.firstElementChild.cloneNode(True)
            item.id = f"{name}-{index}"
            item.setAttribute("data-arg", str(index))
            for part in item.querySelectorAll("[data-part]"):
                part.id = f"{name}-{index}-{part.dataset.part}"
                part.setAttribute("data-arg", str(index))
            holder.append(item)
        shown = self._drawn.get(name, {}).get("count", 0)
        for index in range(min(shown, count), min(max(shown, count), made)):
            _write(self.element(f"{name}-{index}"), "hidden", index >= count)
        self._made[name] = max(made, count)

    def fit_grid(self, size: int) -> None:
        """Make the cells anew when the size changes."""
        if size == self._size:
            return
        for cell in range(self._size * self._size):
            self._elements.pop(f"cell-{cell}", None)
            self._drawn.pop(f"cell-{cell}", None)
        self._size = size
        # Numbers are all that goes into this markup; one assignment is far quicker than 300 calls.
        cells = [
            f'<div role="gridcell" id="cell-{cell}" data-cell="{cell}"></div>'
            for cell in range(size * size)
        ]
        rows = ["".join(cells[row * size : (row + 1) * size]) for row in range(size)]
        self.element("grid").innerHTML = "".join([f'<div role="row">{row}</div>' for row in rows])


def _write(element: "Any", key: str, value: "Any") -> None:
    if key == "text":
        element.textContent = value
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
    elif key == "open":
        if value != element.open:
            element.showModal() if value else element.close()
    elif value is None:
        element.removeAttribute(key)
    else:
        element.setAttribute(key, value)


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
    """A button that vanishes when pressed would send a keyboard user back to the top."""
    if hiding and element.matches(":focus-within"):
        panel = element.parentElement.closest(".panel")
        heading = panel and panel.querySelector("h2[tabindex]")
        (heading or js.document.getElementById("solve")).focus()


def _words(topic: str, key: str, language: str) -> str:
    """A key that starts with "/" is one of the page's, even inside a panel."""
    return phrase(key[1:] if key[0] == "/" else topic + key).text(language)
