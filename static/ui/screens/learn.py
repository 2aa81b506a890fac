"""The Learn screen: the lessons by chapter, and how far the learner has come."""

from solver.learn.course import LESSONS
from ui.app.state import Screen
from ui.learn.progress import needed_for, solved_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.learn.course import Lesson
    from ui.app.state import Handlers, Json, State, View


class Learn(Screen):
    """The list of lessons. Its main button leads to the first that isn't finished."""

    name = tab = "learn"
    template = "screens/learn"
    records: "list[Json]" = []  # noqa: RUF012 (never changed in place)
    _listed = -1  # the shelf's revision, when last asked

    @property
    def route(self) -> str:
        return "/learn"

    def refresh(self, state: "State") -> None:
        if self._listed != state.shelf_revision:
            self._listed = state.shelf_revision
            self.ask(state, "shelf.records", {"add": []})

    def actions(self) -> "Handlers":
        return {
            "lesson": lambda state, index: state.then("go", "/learn/" + LESSONS[int(index)].id),
            "carry_on": lambda state, _: state.then("go", "/learn/" + self._to_do()[0].id),
        }

    def results(self) -> "Handlers":
        return {"shelf.records": self._take_records}

    def _take_records(self, state: "State", result: "Json") -> None:
        self.records = [record for record in result["records"] if "lesson" in record]

    def _to_do(self) -> "list[Lesson]":
        return [it for it in LESSONS if solved_in(self.records, it) < needed_for(it)]

    def view(self, state: "State") -> "View":
        to_do, language = self._to_do(), state.language
        done = len(LESSONS) - len(to_do)
        elements: View = {
            "learn-note": state.note(state.say("learn.progress", done=done, count=len(LESSONS))),
            "learn-next": {"hidden": not to_do},
            "learn-next-verb": {
                "text": state.say("learn.carry_on" if self.records else "learn.start")
            },
            "learn-next-title": {"text": to_do[0].title.text(language) if to_do else ""},
            "lessons": {"count": len(LESSONS)},
        }
        for index, lesson in enumerate(LESSONS):
            name, solved = f"lessons-{index}", solved_in(self.records, lesson)
            is_first = not index or LESSONS[index - 1].chapter != lesson.chapter
            count = state.say("learn.solved", solved=solved, count=needed_for(lesson))
            elements[name] = {"data-done": None if lesson in to_do else ""}
            elements[name + "-chapter"] = {
                "hidden": not is_first,
                "text": state.say("learn.chapter_" + lesson.chapter),
            }
            elements[name + "-number"] = {"text": str(lesson.number)}
            elements[name + "-title"] = {"text": lesson.title.text(language)}
            elements[name + "-state"] = {
                "text": (count if solved else "") if lesson in to_do else state.say("learn.is_done")
            }
        return elements
