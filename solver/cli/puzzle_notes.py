"""What a command prints around an answer: the title, the rules, and what wasn't applied."""

from collections.abc import Iterator

from solver.messages import Message
from solver.model.puzzle import Puzzle
from solver.model.unread import quote_texts
from solver.rules.words import basic_sentence, rule_sentences


def in_full(text: str, puzzle: Puzzle, language: str) -> str:
    """Put the title and the rules above an answer, and what is unread below it."""
    lines = [*_heading(puzzle, language)]
    if not puzzle.rules.is_plain:
        sentences = [sentence for _, sentence in rule_sentences(puzzle.rules)]
        lines += [it.text(language) for it in (basic_sentence(puzzle.rules), *sentences)]
    answer = text.rstrip("\n")
    lines.append(answer)
    if unread := puzzle.details.unread:
        lines.append(Message("cli.unread").text(language))
        lines += ["  " + each.replace("\n", "\n  ") for each in unread]
    return "\n".join(lines) + text[len(answer) :]


def in_brief(text: str, puzzle: Puzzle, language: str) -> str:
    """Add what is unread, and the title, to an answer of one line."""
    parts = [text]
    if unread := puzzle.details.unread:
        parts.append(Message("write.unread", unread=quote_texts(unread)).text(language))
    return "  ".join([*parts, *_heading(puzzle, language)])


def _heading(puzzle: Puzzle, language: str) -> Iterator[str]:
    title, author = puzzle.title, puzzle.author
    if author:
        key = "cli.title_and_author" if title else "cli.author"
        yield Message(key, title=title, author=author).text(language)
    elif title:
        yield title
