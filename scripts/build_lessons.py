"""Writes each lesson's notebooks and guides from its source in fugo_edu/_lessons/sources."""

import argparse
import sys
from pathlib import Path

from fugo_edu._deploy.lessons import cell, guide, lesson_notebook, notebook
from fugo_edu._i18n import LANGUAGES, Phrase, say, section
from fugo_edu._lessons import sources

LESSONS = Path(__file__).parent.parent / "lessons"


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
    listed = cell("markdown", "list", "\n\n".join(paragraphs), omitted)
    return notebook([listed], {"title": title})


def files(number: int) -> dict[Path, str]:
    lesson = sources.outline(number)
    made, opening = {}, Phrase("lesson.guide_open", stem=lesson.stem)
    for lang in LANGUAGES:
        made[LESSONS / lang / f"{lesson.stem}.ipynb"] = lesson_notebook(lesson, lang)
        made[LESSONS / "guides" / lang / f"{lesson.stem}.html"] = guide(lesson, lang, opening)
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
