"""Takes the pictures of a class room in docs/images, in both languages."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from fugo_edu._i18n import say
from tests.browser.students import PHONE, Student
from tests.browser.teacher import Crowd, Teacher, class_server
from tests.support.lab import chromium

IMAGES = Path(__file__).parents[2] / "docs/images"
# The students are stand-ins, with made-up answers.
ANSWERS = ["H He F Ne Cl Ar"] * 4 + ["Cl Ar K Ca", "F Ne Cl Ar", "H He O F Ne Cl Ar"]
SYMBOLS = ["H", "C", "O", "Ne", "Na", "Mg", "Si", "K", "Ca", "Fe"]
HERE = range(2, 39)  # number 1 has a page of their own, and two are absent


def take(browser, link, lang):
    context = browser.new_context(viewport={"width": 1024, "height": 768}, reduced_motion="reduce")
    teacher = Teacher.open(context, link.replace("lang=en", f"lang={lang}"))
    teacher.page.add_style_tag(content=".fg [data-banner=notice]{display:none}")  # about loopback

    def save(name, page=teacher.page):
        page.screenshot(path=IMAGES / f"room-{name}{'' if lang == 'en' else '.ja'}.png")

    teacher.ask("class_rename", name="2A")
    for name in ("2B", "2C"):
        teacher.ask("class_new", name=name)
    listed = [[n, say("room.numbered", lang, number=n)] for n in range(1, 41)]
    teacher.ask("room_roster", students=listed)
    student = Student(browser, teacher.link, **PHONE, locale=lang, device_scale_factor=1.5).join(1)
    crowd = Crowd(context, teacher.link)
    crowd.join(*HERE)
    teacher.page.bring_to_front()
    teacher.wait_for_students(len(HERE) + 1)
    teacher.pick("drill-symbols")
    save("home")

    teacher.deal()
    expect(student.ribbon).to_be_visible()
    save("teacher")
    save("student", student.page)

    random = Random(1)
    text = "\n".join(f"question: {symbol}?\nsymbol: {symbol}" for symbol in SYMBOLS)
    poll = teacher.send(text, say("drill_page.drill_title_symbols", lang))
    for number in HERE:
        for index, symbol in enumerate(SYMBOLS[: random.choice([0, 4, 6, 7, 8, 9, 10, 10, 10])]):
            chance = 0.1 if number in (9, 27) else 0.3 if symbol == "Na" else 0.9
            crowd.answer(
                number, symbol if random.random() < chance else "S", poll=poll, index=index
            )
    teacher.wait_for_answers(sum(has_answered(crowd, number) for number in HERE))
    teacher.press("view-grid")
    save("grid")

    poll = teacher.send_beats()
    for number in HERE:
        crowd.answer(number, random.choice(ANSWERS), poll=poll)
    teacher.wait_for_answers(len(HERE))
    teacher.press("peek")
    save("answers")
    student.close()
    context.close()


def has_answered(crowd, number):
    return crowd.view_state(number)["poll"]["questions"][0]["given"] is not None


if __name__ == "__main__":
    with chromium() as running:
        for language in ("en", "ja"):
            with TemporaryDirectory() as folder, class_server(folder) as address:
                take(running, address, language)
