"""A lesson's one-page teacher's guide, for build_lessons.py."""

from html import escape
from pathlib import Path

import mistune

from fugo_edu import printing
from fugo_edu._base import html_page
from fugo_edu._i18n import Phrase, say
from fugo_edu._lessons import sources

_PAGE = (Path(printing.__file__).parent / "page.css").read_text("utf-8")
_STYLE = """
html { font-size: 9pt; line-height: 1.3; }
html:lang(ja) { font-size: 8.5pt; line-height: 1.35; }
h1 { font-size: 15pt; border-bottom: 1.5pt solid; padding-bottom: 1mm; margin-bottom: 2mm; }
h1 small { float: right; font-size: 10pt; font-weight: 400; margin-top: 1.6mm; }
h2 { font-size: 10.5pt; margin: 2.6mm 0 0.8mm; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.6mm 3mm; }
dt { font-weight: 700; }
table { width: 100%; border-collapse: collapse; margin: 2.6mm 0 1mm; }
th, td { border: 0.5pt solid #777; padding: 0.7mm 1.4mm; text-align: left; vertical-align: top; }
th { background: #e8e8e8; white-space: nowrap; }
td:nth-child(-n+2) { text-align: center; }
td:nth-child(3) { font-weight: 700; width: 32mm; }
ul, ol { padding-left: 6mm; }
.key { columns: 2; column-gap: 5mm; font-size: 0.92em; padding: 0; list-style: none; }
.key li { break-inside: avoid; padding-left: 6mm; text-indent: -6mm; margin-bottom: 0.5mm; }
.key i { display: inline-block; width: 6mm; text-indent: 0; font-style: normal; }
footer { margin-top: 2.6mm; }
"""
_markdown = mistune.create_markdown()


def guide(lesson: sources.Outline, lang: str) -> str:
    def words(name: str, **values: object) -> str:
        return escape(say(f"lesson.{name}", lang, **values))

    def inline(phrase: Phrase) -> str:
        return str(_markdown(phrase.say(lang))).strip().removeprefix("<p>").removesuffix("</p>")

    title = words("title", number=lesson.number, title=lesson.title)
    facts = {
        "goal": inline(lesson.goal),
        "codes": inline(lesson.codes),
        "prepare": f"{inline(lesson.prepare)} {words('guide_open', stem=lesson.stem)}",
    }
    columns = ("minutes", "short", "part", "teacher")
    short = sum(part.short_minutes for part in lesson.parts)
    skip = "" if all(part.short_minutes for part in lesson.parts) else words("guide_skip")
    lines = [
        f'<main class="sheet"><h1>{title} <small>{words("guide")}</small></h1><dl>',
        *(f"<dt>{words(f'guide_{name}')}</dt><dd>{text}</dd>" for name, text in facts.items()),
        "</dl><table><tr>" + "".join(f"<th>{words(f'guide_{name}')}</th>" for name in columns),
        *(
            f"<tr><td>{part.minutes}<td>{part.short_minutes or '–'}"
            f"<td>{place}. {inline(part.heading)}<td>{inline(part.teacher)}"
            for place, part in enumerate(lesson.parts, 1)
        ),
        f"</table><p>{words('guide_short_version', minutes=short)} {skip}</p>",
        f"<h2>{words('guide_listen')}</h2><ul>",
        *(f"<li>{inline(belief)}</li>" for belief in lesson.listen_for),
        f'</ul><h2>{words("guide_key")}</h2><ol class="key">',
        *_key(lesson, lang),
        f"</ol><footer>{words('guide_footer')}</footer></main>",
    ]
    return html_page(lang, title, f"<style>{_PAGE}{_STYLE}</style>", "\n".join(lines))


def _key(lesson: sources.Outline, lang: str) -> list[str]:
    return [
        f"<li><i>{place}.{number}</i>{escape(q.prompt(lang))} <b>{escape(q.answer(lang))}</b></li>"
        for place, part in enumerate(lesson.parts, 1)
        for number, q in enumerate((q for ask in part.asks for q in ask.questions), 1)
    ]
