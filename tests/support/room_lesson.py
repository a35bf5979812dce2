"""A student who works through a lesson in a room, knowing only what their page is sent."""

from tests.support.lesson import finish, is_waiting

SECOND_PART = '[[part]]\nname = "two"\nheading = "Two"\n'
CHOICE = "id: q\nquestion: Which is a noble gas?\nshuffle: yes\nright: Ne\n" + "".join(
    f"wrong: {s}\n" for s in ("Na", "Mg", "Al", "Si", "Cl")
)


def place(page):
    return page.look()["lesson"]["at"]


def states(page):
    return [part["state"] for part in page.look()["lesson"]["parts"]]


def sees(page, block):
    return page.blocks[block]["viewState"]


def waiting(page):
    return [name for name, block in page.blocks.items() if is_waiting(block)]


def finish_block(page, block):
    finish(lambda: sees(page, block), lambda kind, **content: page.use(block, kind, **content))


def finish_part(page):
    page.look()
    while waiting(page):
        finish_block(page, waiting(page)[0])


def work_until(page, part=None):
    """Arrive at ``part``, or with none finish the lesson."""
    while place(page) != part:
        finish_part(page)
        if page.view_state["lesson"]["isDone"]:
            return
        page.ask("lesson_go", part=place(page) + 1)


def refused(page, block, kind, /, **content):
    return page.refused(kind, block=block, student=page.view_state["lesson"]["number"], **content)


def add_lesson(teacher, text, files=None):
    """Put an own lesson in the library, and return its number there."""
    named = {"mine.toml": text.encode()} | (files or {})
    uploads = [teacher.upload(name, data) for name, data in named.items()]
    return teacher.ask("library_lesson", files=uploads)["set"]


def rows(lesson):
    return {row["name"]: row for row in lesson.overview()["lesson"]["rows"]}
