"""A teacher opens or pastes a class list, checks it and uses it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.teacher import Crowd, page_violations

LISTS = Path(__file__).parents[1] / "classroom" / "lists"


def open_list(teacher, name, content=None):
    teacher.tab("students")
    teacher.choose_file("upload-list", (name, "text/csv", content or (LISTS / name).read_bytes()))


def paste(teacher, text):
    teacher.tab("students")
    if teacher.root.locator("[data-listed]").get_attribute("data-listed") != "0":
        teacher.press("edit-list")
    teacher.field("roster").fill(text)
    teacher.press("read-list")


def result(teacher):
    return teacher.root.locator(".fg-list-result li")


def doubt(teacher):
    return teacher.root.locator("[data-doubt]")


def use(teacher, count):
    teacher.press("use-list")
    expect(teacher.root.locator("[data-listed]")).to_have_attribute("data-listed", str(count))


def test_an_obvious_workbook_takes_one_press_and_a_latecomer_can_be_added(teacher):
    open_list(teacher, "workbook.xlsx")
    expect(result(teacher).first).to_have_text("1 山田 太郎")
    use(teacher, 5)

    teacher.press("edit-list")
    box = teacher.field("roster")
    box.fill(box.input_value() + '6, "Bell, Jo"\n7 <b>Aki')
    teacher.press("read-list")
    use(teacher, 7)
    teacher.press("edit-list")
    teacher.press("read-list")
    expect(result(teacher).nth(5)).to_have_text("6 Bell, Jo")
    expect(result(teacher).last).to_have_text("7 <b>Aki")
    use(teacher, 7)

    teacher.confirm("clear-list")
    expect(box).to_have_value("")


def test_doubts_are_answered_by_keyboard_before_the_list_can_be_used(teacher):
    open_list(teacher, "gradebook-class-average.csv")
    expect(doubt(teacher)).to_contain_text("column D")
    expect(teacher.button("use-list")).to_be_disabled()
    assert page_violations(teacher.page) == []
    teacher.button("list-keep").press("Enter")
    expect(doubt(teacher)).to_contain_text("Open Classroom")
    expect(teacher.button("list-leave")).to_be_focused()
    teacher.page.keyboard.press("Enter")
    expect(teacher.button("use-list")).to_be_focused()
    expect(result(teacher)).to_have_count(5)

    teacher.field("list-row-4").uncheck()
    teacher.field("list-column-D").select_option("numbers")
    for row in ("10 Apr", "Class average"):  # which have something in that column
        expect(doubt(teacher)).to_contain_text(row)
        teacher.press("list-leave")
    teacher.root.get_by_text("Does it look wrong?").click()
    teacher.press("list-swap")
    expected = ["58 Joe Bloggs", "64 John Smith", "71 Mary Major", "92 Richard Roe"]
    expect(result(teacher)).to_have_text(expected)
    use(teacher, 4)


def test_the_row_in_question_is_brought_into_view_on_a_phone(teacher):
    teacher.page.set_viewport_size({"width": 390, "height": 844})
    paste(teacher, "".join(f"2,B,9,{n},Aki Mori\n" for n in range(1, 41)) + ",,,,Twenty girls")
    expect(teacher.root.locator("td", has_text="Twenty girls")).to_be_in_viewport(ratio=0.9)
    teacher.press("language")
    expect(doubt(teacher)).to_contain_text("番号のない行が1行")


def test_a_fault_is_mended_and_nothing_typed_is_lost(teacher):
    paste(teacher, "1,Aki\n1,Jo")
    expect(doubt(teacher)).to_contain_text("already on line 1")
    expect(teacher.button("use-list")).to_be_disabled()
    teacher.press("list-back")
    expect(teacher.field("roster")).to_have_value("1,Aki\n1,Jo")

    open_list(teacher, "2B.csv", b"No,Name\n1,Aki\n1,Jo")
    teacher.press("list-as-text")
    expect(teacher.field("roster")).to_have_value("No, Name\n1, Aki\n1, Jo\n")

    open_list(teacher, "half-width-kana-shift-jis.csv")
    expect(doubt(teacher)).to_contain_text("cannot be read")
    teacher.field("list-encoding").select_option("shift_jis")
    expect(result(teacher)).to_have_text(["1 ﾔﾏﾀﾞ ﾀﾛｳ", "2 ｻﾄｳ ﾊﾅｺ"])
    use(teacher, 2)


def test_another_classs_list_never_puts_new_names_on_old_marks(teacher):
    teacher.ask("class_rename", name="2A")
    paste(teacher, "1,Aki\n2,Ren")
    use(teacher, 2)
    crowd = Crowd(teacher.page.context, teacher.link)
    crowd.join(1, 2)
    teacher.page.bring_to_front()
    teacher.ask("room_ask", text="question: Protons in Na?\nnumber: 11")
    for number in (1, 2):
        crowd.answer(number, "11")

    open_list(teacher, "2B.csv", b"1,Mio\n2,Yui\n3,Kai")
    teacher.press("use-list")
    expect(teacher.root.locator("[data-banner=conflicts]")).to_contain_text("2 numbers")
    assert page_violations(teacher.page) == []
    teacher.press("list-new-class")
    teacher.expect_class("2B")
    teacher.tab("students")
    expect(teacher.root.locator("[data-listed]")).to_have_attribute("data-listed", "3")

    teacher.switch("2A")
    paste(teacher, "1,Aki Mori\n2,Sam")
    teacher.press("use-list")
    teacher.press("list-this-class")
    teacher.field("list-same-1").check()
    assert page_violations(teacher.page) == []
    teacher.press("use-list-here")
    expect(teacher.button("edit-list")).to_be_visible()
    marks = {row["name"]: row["percent"] for row in teacher.ask("room_marks")["rows"]}
    assert marks == {"Aki Mori": 100, "Ren": 100, "Sam": None}
