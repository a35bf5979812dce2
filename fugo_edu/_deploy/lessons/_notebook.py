"""The notebook of a lesson."""

import json

from ..._base import Json
from ..._i18n import say
from ..._lessons import sources
from ..voila import VERSION


def lesson_notebook(lesson: sources.Outline, lang: str) -> str:
    """For one of our lessons, whose headings can be read before it is run."""
    how = say("lesson.how", lang)
    opening = f"{lesson.opening_markdown(lang)}\n\n{how}"
    made = f'lesson = Lesson({lesson.number}, lang="{lang}")'
    cells = [
        cell("markdown", "opening", opening, {how: say("lesson.how_in_app", lang)}),
        cell("code", "import", "from fugo_edu.widgets import Lesson"),
        cell("code", "lesson", f"{made}\nlesson"),
    ]
    for part in lesson.parts:
        cells += [
            cell("markdown", f"{part.name}-intro", lesson.intro_markdown(part, lang)),
            cell("code", f"{part.name}-part", f'lesson.part("{part.name}")'),
        ]
    return notebook(cells, _about(lesson.full_title().say(lang), lang))


def own_notebook(path: str, title: str, lang: str) -> str:
    """For a teacher's lesson, which it reads whenever it is run.

    No cell holds anything from the file, so nothing in it can become code, or go out of date.
    """
    code = f"from fugo_edu.widgets import Lesson\n\nLesson({path!r}, lang={lang!r})"
    how = say("lesson.how", lang)
    cells = [cell("markdown", "how", how, {how: ""}), cell("code", "own", code)]
    return notebook(cells, _about(title, lang))


def _about(title: str, lang: str) -> Json:
    return {"title": title, "fugo_edu": {"version": VERSION, "lang": lang}}


def notebook(cells: list[Json], about: Json) -> str:
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}, **about}
    whole = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def cell(kind: str, name: str, source: str, in_app: dict[str, str] | None = None) -> Json:
    # A stray tap or key must not cost a student part of the lesson.
    metadata: Json = {"deletable": False, "editable": kind == "markdown"}
    if in_app:
        metadata["fugo_edu"] = {"version": VERSION, "in_app": in_app}
    made = {
        "cell_type": kind,
        "id": name,
        "metadata": metadata,
        "source": source.splitlines(keepends=True),
    }
    return made | {"execution_count": None, "outputs": []} if kind == "code" else made
