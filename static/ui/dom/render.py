"""Writes a view to the document: only what changed, and text only ever as text."""

import js

from solver.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.state import View


class Renderer:
    """Remembers what each element shows."""

    def __init__(self, size: int) -> None:
        self._elements: dict[str, Any] = {"html": js.document.documentElement}
        self._drawn: View = {}
        self._language = ""
        self._build_grid(size)

    def element(self, name: str) -> "Any":
        """The element with this id."""
        if name not in self._elements:
            self._elements[name] = js.document.getElementById(name)
        return self._elements[name]

    def draw(self, language: str, view: "View") -> None:
        """Bring the document into line with the view."""
        if language != self._language:
            self._language = language
            _translate(language)
        for name, properties in view.items():
            drawn = self._drawn.get(name, {})
            if properties != drawn:
                element = self.element(name)
                for key, value in properties.items():
                    if value != drawn.get(key):
                        _write(element, key, value)
                self._drawn[name] = properties

    def _build_grid(self, size: int) -> None:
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
    elif key == "value":
        element.value = value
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


def _keep_focus(element: "Any", hiding: bool) -> None:
    """A button that vanishes when pressed would send a keyboard user back to the top."""
    if hiding and element.matches(":focus-within"):
        js.document.getElementById("solve").focus()


def _translate(language: str) -> None:
    """Fill in the fixed phrases, which the markup names with data-text and data-label."""
    for element in js.document.querySelectorAll("[data-text]"):
        element.textContent = Message("page." + element.dataset.text).text(language)
    for element in js.document.querySelectorAll("[data-label]"):
        words = Message("page." + element.dataset.label).text(language)
        element.setAttribute("aria-label", words)
        if element.tagName == "BUTTON":
            element.title = words
