# A stub, so that the build leaves it out: MicroPython has no `typing`.

from collections.abc import Coroutine
from typing import Any, Protocol

from ui.app.state import Action, State
from ui.dom.render import Renderer

class Loop(Protocol):
    """What the modules that `App` imports may use of it."""

    state: State
    renderer: Renderer
    drawing: bool

    def dispatch(self, action: Action) -> None: ...
    def spawn(self, work: Coroutine[Any, Any, object]) -> None: ...
    def focus_board(self) -> None: ...
    def restart_worker(self) -> None: ...
