"""Writes each lesson's notebooks and guides from its source in fugo_edu/_lessons/sources."""

import argparse
import json
import sys
from pathlib import Path

from lesson_guide import guide

from fugo_edu._deploy.voila import VERSION
from fugo_edu._i18n import LANGUAGES, say, section
from fugo_edu._lessons import sources

LESSONS = Path(__file__).parent.parent / "lessons"


def notebook(lesson: sources.Outline, lang: str) -> str:
    title, how = lesson.full_title().say(lang), say("lesson.how", lang)
    opening = f"{lesson.opening_markdown(lang)}\n\n{how}"
    made = f'lesson = Lesson({lesson.number}, lang="{lang}")'
    cells = [
        _cell("markdown", "opening", opening, {how: say("lesson.how_in_app", lang)}),
        _cell("code", "import", "from fugo_edu.widgets import Lesson"),
        _cell("code", "lesson", f"{made}\nlesson"),
    ]
    for part in lesson.parts:
        cells += [
            _cell("markdown", f"{part.name}-intro", lesson.intro_markdown(part, lang)),
            _cell("code", f"{part.name}-part", f'lesson.part("{part.name}")'),
        ]
    return _notebook(cells, {"title": title, "fugo_edu": {"version": VERSION, "lang": lang}})


def list_of_lessons() -> str:
    """A notebook, because every host can show one and follow its links."""
    title = " ／ ".join(say("lesson.list_question", lang) for lang in LANGUAGES)
    paragraphs, omitted = [f"# {title}"], {}
    for lang in LANGUAGES:
        words = section("lesson", lang)
        rows = [f"| | {words['list_lesson']} | {words['list_teacher']} |", "|---|---|---|"]
        for lesson in map(sources.outline, sources.numbers()):
            page = f"[{lesson.title.say(lang)}](../lessons/{lang}/{lesson.stem}.ipynb)"
            its_guide = f"[{words['list_guide']}](../lessons/guides/{lang}/{lesson.stem}.html)"
            rows.append(f"| {lesson.number} | {page} | {its_guide} |")
        paragraphs += [words["list_intro"], "\n".join(rows), words["list_more"]]
        omitted[words["list_more"]] = ""
    cell = _cell("markdown", "list", "\n\n".join(paragraphs), omitted)
    return _notebook([cell], {"title": title})


def _notebook(cells: list[dict[str, object]], about: dict[str, object]) -> str:
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}, **about}
    whole = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def _cell(
    kind: str, name: str, source: str, in_app: dict[str, str] | None = None
) -> dict[str, object]:
    # A stray tap or key must not cost a student part of the lesson.
    metadata: dict[str, object] = {"deletable": False, "editable": kind == "markdown"}
    if in_app:
        metadata["fugo_edu"] = {"version": VERSION, "in_app": in_app}
    cell: dict[str, object] = {
        "cell_type": kind,
        "id": name,
        "metadata": metadata,
        "source": source.splitlines(keepends=True),
    }
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell


def files(number: int) -> dict[Path, str]:
    lesson = sources.outline(number)
    made = {}
    for lang in LANGUAGES:
        made[LESSONS / lang / f"{lesson.stem}.ipynb"] = notebook(lesson, lang)
        made[LESSONS / "guides" / lang / f"{lesson.stem}.html"] = guide(lesson, lang)
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="by default, every lesson")
    parser.add_argument("--check", action="store_true", help="only compare")
    options = parser.parse_args()
    made = {LESSONS.parent / "notebooks/lessons.ipynb": list_of_lessons()}
    for number in options.numbers or sources.numbers():
        made |= files(number)
    for path, text in made.items():
        if not options.check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
        elif not path.is_file() or path.read_text("utf-8") != text:
            sys.exit(f"{path.name} is out of date. Run scripts/build_lessons.py.")


if __name__ == "__main__":
    main()
