"""Seats a class at the teacher's tables, plays real deals there, and reads the results."""

import json
import time
from contextlib import closing, contextmanager

from playwright.sync_api import expect

from tests.browser.teacher import Crowd, Teacher, class_server


@contextmanager
def two_days(browser, folder):
    """The teacher's page on one day and then on a later one, by crossing the date line."""

    def days(link):
        for zone in ("Etc/GMT+12", "Pacific/Kiritimati"):
            with browser.new_context(timezone_id=zone) as context:
                yield Teacher.open(context, link)

    with class_server(folder) as link, closing(days(link)) as teachers:
        yield teachers


def gather(teacher, *names):
    """Students join, and the teacher turns to the tables. Bots do not wait."""
    crowd = Crowd(teacher.page.context, teacher.link)
    crowd.join(*names)
    teacher.page.bring_to_front()
    teacher.wait_for_students(len(names))
    teacher.ask("room_play", changes={"pace": 0})
    teacher.tab("tables")
    return crowd


def expect_next_step(teacher, label):
    expect(teacher.root.locator(".fg-deal-bar .fg-primary-look:visible")).to_have_text([label])


def expect_tables(teacher, *states):
    expect(teacher.root.locator("[data-table]")).to_have_count(len(states))
    for number, state in enumerate(states, 1):
        expect(teacher.table(number)).to_have_attribute("data-state", state)


def names_at(teacher, table):
    """The students at a table, and once its deal is over, from first place to last."""
    return teacher.table(table).locator("li > .fg-name > bdi").all_inner_texts()


def play_out(crowd, names):
    """The students of one table follow their hints to the end of the deal."""
    for name in names:
        crowd.expect(name, "viewState.game?.snapshot.results === null")
    to_play = f"""viewState.game.snapshot.results || {json.dumps(names)}.some(name => {{
        const {{turn, seat}} = crowd[name].viewState.game.snapshot;
        return turn === seat;
    }})"""
    while True:
        time.sleep(2 / 15)  # a turn is two messages, and a room takes 15 a second from one student
        crowd.expect(names[0], to_play)
        for name in names:
            seen = crowd.view_state(name)["game"]["snapshot"]
            if seen["results"]:
                return
            if seen["turn"] == seen["seat"]:
                revision = seen["revision"]
                cards = crowd.ask(name, "hint", revision=revision)["cards"]
                crowd.ask(name, "move", revision=revision, move=" ".join(cards) or "pass")
                crowd.expect(name, f"viewState.game.snapshot.revision > {revision}")


def standings(teacher):
    """Everyone's points, by name, in the order shown."""
    panel = teacher.root.locator(".fg-ranking")
    more = panel.get_by_role("button", name="Show all")
    if more.count():
        more.click()
        expect(more).to_have_count(0)
    names = panel.locator("li bdi").all_inner_texts()
    points = panel.locator("[data-points]").all_inner_texts()
    return {name: int(shown.split()[0]) for name, shown in zip(names, points, strict=True)}
