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


def take(browser, link, lang):
    suffix = "" if lang == "en" else ".ja"
    context = browser.new_context(viewport={"width": 1280, "height": 600}, reduced_motion="reduce")
    teacher = Teacher.open(context, link.replace("lang=en", f"lang={lang}"))
    teacher.page.add_style_tag(content="[data-banner=notice]{display:none}")  # about loopback
    first, *names = [say("room.numbered", lang, number=n) for n in range(1, 36)]
    student = Student(browser, teacher.link, **PHONE, locale=lang, device_scale_factor=1.5)
    student.join(first)
    crowd = Crowd(context, teacher.link)
    crowd.join(*names)
    teacher.page.bring_to_front()
    teacher.wait_for_students(35)
    teacher.deal()
    expect(student.ribbon).to_be_visible()
    teacher.page.screenshot(path=IMAGES / f"room-teacher{suffix}.png")
    student.page.screenshot(path=IMAGES / f"room-student{suffix}.png")

    teacher.tab("questions")
    teacher.press("ask-beats")
    teacher.wait_for_answers(0)
    random = Random(1)
    for name in names:
        crowd.answer(name, random.choice(ANSWERS))
    teacher.wait_for_answers(len(names))
    teacher.press("peek")
    teacher.page.screenshot(path=IMAGES / f"room-answers{suffix}.png")
    student.close()
    context.close()


if __name__ == "__main__":
    with chromium() as running:
        for language in ("en", "ja"):
            with TemporaryDirectory() as folder, class_server(folder) as address:
                take(running, address, language)
