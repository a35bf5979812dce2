"""The widgets of one page share a language, unless the notebook has named one."""

import pytest

from fugo_edu import set_language
from fugo_edu._i18n import LANGUAGE_VARIABLE, preferred_language
from fugo_edu.quiz import generate
from fugo_edu.widgets import GameTable, Hand, Lesson, LinkedChart, PeriodicTable, Quiz, Shells
from tests.support.page import Page


def page_of_widgets():
    quiz = Quiz(generate("trends", 2, seed=1))
    return [PeriodicTable(), Shells(), LinkedChart("covalent_radius"), quiz, GameTable()]


def press(widget, lang):
    if isinstance(widget, GameTable):
        Page(widget).ask("settings", changes={"lang": lang})
    else:
        assert "error" not in Page(widget).set(lang=lang)


def arrive(widget, languages):
    widget._receive(widget, {"type": "arrived", "languages": languages}, [])


@pytest.mark.parametrize("pressed", range(5))
def test_any_button_switches_every_widget_and_the_next_one_made(pressed):
    widgets = page_of_widgets()
    press(widgets[pressed], "ja")
    assert {widget.lang for widget in [*widgets, Hand("Na")]} == {"ja"}
    press(widgets[pressed - 1], "en")
    assert {widget.lang for widget in [*widgets, Hand("Na")]} == {"en"}


def test_a_language_named_in_python_stays():
    named, assigned, lesson = Shells(lang="ja"), Shells(), Lesson(1, lang="ja")
    assigned.lang = "ja"
    table = PeriodicTable()
    press(table, "ja")
    press(table, "en")
    assert [named.lang, assigned.lang, lesson.lang, table.lang] == ["ja", "ja", "ja", "en"]


def test_a_new_kernel_takes_the_language_of_the_page():
    widgets = page_of_widgets()
    arrive(widgets[0], {"chosen": "ja", "browser": "en-US"})
    assert {widget.lang for widget in widgets} == {"ja"}


def test_set_language_outranks_the_page_but_not_a_button():
    set_language("en")
    table, shells = PeriodicTable(), Shells()
    arrive(table, {"chosen": "ja", "browser": "ja"})
    assert table.lang == "en"
    press(table, "ja")
    assert (shells.lang, Shells().lang) == ("ja", "en")


@pytest.mark.parametrize("languages", [None, "ja", ["ja"], {"chosen": 1, "browser": "ja"}])
def test_a_malformed_greeting_changes_nothing(languages):
    table = PeriodicTable()
    arrive(table, languages)
    assert table.lang == "en"


@pytest.mark.parametrize(
    ("chosen", "command", "browser", "expected"),
    [
        ("en", "ja", "ja", "en"),
        ("", "ja", "en-US,en", "ja"),
        ("", "", "fr-FR, JA;q=0.8, en;q=0.5", "ja"),
        ("xx", "", "ja-JP", "ja"),
        ("", "", "fr", "en"),
    ],
)
def test_a_choice_outranks_the_command_which_outranks_the_browser(
    chosen, command, browser, expected, monkeypatch
):
    monkeypatch.setenv(LANGUAGE_VARIABLE, command)
    assert preferred_language(chosen, browser) == expected
