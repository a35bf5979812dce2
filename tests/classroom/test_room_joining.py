"""Joining, coming back, and what the teacher can do about who is in the room."""

import pytest


def test_a_student_joins_by_name_or_number_and_comes_back(lesson):
    named, numbered = lesson.page().join(name="  Aki\u3000K "), lesson.page(lang="ja")
    numbered.join(number=7)
    assert (named.view_state["name"], numbered.view_state["name"]) == ("Aki K", "7番")
    named.close()
    assert [s["isOnline"] for s in lesson.overview()["students"]] == [False, True]
    assert lesson.page(key=named.token).view_state["name"] == "Aki K"
    assert [7, True] in lesson.page().view_state["join"]["numbers"]


def test_a_join_whose_reply_is_lost_keeps_its_place(lesson):
    page = lesson.page()
    offered = page.view_state["join"]["token"]
    assert offered != lesson.page().view_state["join"]["token"]
    page.start("join", name="Aki")
    page.close()
    assert lesson.page(key=offered).view_state["name"] == "Aki"


@pytest.mark.parametrize(
    ("who", "why"),
    [
        ({"name": "ＡＫＩ"}, "already has that name"),
        ({"number": 3}, "already has that number"),
        ({"number": 46}, "not in this class"),
        ({"name": " \u200b\u3164"}, "Type a name"),
        ({"name": "x" * 21}, "up to 20 characters"),
    ],
)
def test_a_refused_join_says_why(lesson, who, why):
    lesson.page().join(name="aki")
    lesson.page().join(number=3)
    page = lesson.page()
    assert why in page.refused("join", **who)
    assert page.join(name="x" * 20).view_state["join"] is None


def test_two_who_pick_one_number_at_once_do_not_both_get_it(lesson):
    pages = [lesson.page(), lesson.page()]
    asked = [page.start("join", number=5) for page in pages]
    answers = [page.answer_to(number) for page, number in zip(pages, asked, strict=True)]
    assert sorted("reply" in answer for answer in answers) == [False, True]


def test_a_locked_room_admits_only_those_who_were_in_it(lesson):
    first, second = lesson.students(2)
    lesson.teacher.ask("room_lock", on=True)
    lesson.teacher.ask("room_release", student=1)
    lesson.teacher.ask("room_remove", student=2)
    assert "locked" in lesson.page().refused("join", name="new")
    assert "locked" in second.refused("join", name="kid2")
    assert "signed out" in first.look()["join"]["notice"]
    old = first.token
    assert first.join(name="kid1").token != old
    assert lesson.page(key=old).view_state["join"]


def test_a_released_seat_goes_to_another_device_with_its_hand(lesson):
    student = lesson.dealt()[0]
    hand, name = student.seat_view["hand"], student.view_state["name"]
    lesson.teacher.ask("room_release", student=lesson.room.tables[0].seats[0])
    assert student.look()["game"] is None
    assert "Join the room first" in student.refused("log")
    assert lesson.page().join(name=name).seat_view["hand"] == hand


def test_renaming_and_removing_reach_the_table(lesson):
    watcher = lesson.dealt()[0]
    seats = list(lesson.room.tables[0].seats)
    lesson.teacher.ask("room_rename", student=seats[1], name="<b>Ren</b>")
    assert "already" in lesson.teacher.refused("room_rename", student=seats[2], name="<B>ren</B>")
    assert "40" in lesson.teacher.refused("room_rename", student=seats[2], name="x" * 41)
    lesson.teacher.ask("room_remove", student=seats[2])
    shown = watcher.seat_view["seats"]
    assert shown[1]["name"] == "<b>Ren</b>"
    assert [seat["isBot"] for seat in shown] == [False, False, True, False]
    assert "has left" in lesson.teacher.refused("room_remove", student=seats[2])


def test_a_class_list_names_numbers_and_is_never_sent_to_students(lesson):
    early = lesson.page().join(number=40)
    lesson.teacher.ask("room_roster", text="1,Aki\n2,Ren")
    page = lesson.page()
    assert "Ren" not in str(page.frames)
    assert "Pick your number" in page.refused("join", name="Mio")
    assert page.join(number=1).view_state["name"] == "Aki"
    assert "Line 2" in lesson.teacher.refused("room_roster", text="1,Mio\n1,Yui")
    assert lesson.teacher.look()["roster"] == [[1, "Aki"], [2, "Ren"]]
    lesson.teacher.ask("room_release", student=1)
    assert early.join(number=40).view_state["name"] == "No. 40"
    lesson.teacher.ask("room_roster", text="")
    assert page.look()["name"] == "No. 1"


def test_each_page_has_its_own_language(lesson):
    english, other = lesson.dealt()[:2]
    other.ask("language", lang="ja")
    assert (english.static_data["lang"], other.static_data["lang"]) == ("en", "ja")
    assert english.seat_view["board"]["advice"] != other.seat_view["board"]["advice"]
    assert not other.refused("room_end").isascii()


def test_a_link_is_read_as_someone_would_type_it(lesson):
    typed = lesson.room.id.upper().replace("-", "").replace("0", "O").replace("1", "l")
    assert lesson.page(link=f"{lesson.origin}/{typed}").view_state["join"]


def test_the_teacher_on_loopback_is_given_the_network_link(lesson):
    lesson.store.origin = "http://school.example:8765"
    invitation = lesson.projector().view_state["invitation"]
    assert invitation["link"] == f"http://school.example:8765/{lesson.room.id}"
    assert invitation["qr"][0].startswith("11111110")


def test_only_the_pages_and_their_bundles_are_served(lesson):
    for path in ("", "/", "/teacher", "/projector"):
        page = lesson.fetch(f"/{lesson.room.id}{path}")
        assert page.code == 200
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert lesson.room.teacher_key not in page.body.decode()
    assert lesson.fetch("/static/student.js").headers["X-Consumed-Content-Encoding"] == "gzip"
    for path in ("/", "/api/kernels", "/static/game.js", f"/{lesson.live.stored.path.name}"):
        assert lesson.fetch(path).code == 404


def test_a_student_can_leave_a_shared_browser_to_the_next(lesson):
    page = lesson.page().join(number=1)
    first = page.token
    lesson.teacher.ask("room_lock", on=True)
    page.ask("leave")
    assert (page.look()["name"], page.view_state["join"]["notice"]) == ("", None)
    assert lesson.page(key=first).view_state["join"]
    assert page.join(number=1).token != first


def test_everyone_can_be_signed_out_at_once(lesson):
    students = lesson.students(2)
    lesson.teacher.ask("room_release", student=None)
    assert all(student.look()["join"] for student in students)


def test_a_nickname_gets_its_seat_back_after_a_list_is_loaded(lesson):
    student = lesson.dealt(1)[0]
    hand = student.seat_view["hand"]
    lesson.teacher.ask("room_roster", text="1,Aki\n2,Ren")
    assert lesson.page().view_state["join"]["numbersOnly"]
    lesson.teacher.ask("room_release", student=1)
    page = lesson.page()
    assert not page.view_state["join"]["numbersOnly"]
    assert page.join(name="kid1").seat_view["hand"] == hand


def test_equal_names_have_their_numbers_beside_them(lesson):
    lesson.teacher.ask("room_roster", students=[[1, "山田 太郎"], [2, "山田　太郎"], [3, "Ren"]])
    first, _ = lesson.page().join(number=1), lesson.page().join(number=2)
    lesson.teacher.ask("room_deal", table=None)
    both = ["山田 太郎 (No. 1)", "山田 太郎 (No. 2)"]
    assert [first.look()["name"], *first.view_state["company"]] == both
    assert list(lesson.marks()) == [*both, "Ren"]
