"""A teacher drops homework on the mark sheet, against a real server."""

from base64 import b64encode

from playwright.sync_api import expect

from fugo_edu._lessons import sources
from tests.browser.teacher import page_violations
from tests.classroom.test_homework import GASES, NAMES, drilled, quizzed, saved
from tests.support.hand_in import zipped
from tests.support.lesson import Student

DRAG = """([name, data]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
    return transfer;
}"""


def prepare(teacher):
    teacher.ask("class_rename", name="2B")
    teacher.ask("room_roster", students=list(NAMES.items()))
    teacher.tab("marks")
    return teacher.root.locator(".fg-homework")


def test_files_are_chosen_and_a_doubtful_one_is_placed_after_a_reload(teacher):
    inbox = prepare(teacher)
    files = {"a.json": drilled(1), "a (1).json": drilled(1), "b.txt": drilled(9)}
    files["<b>photo.jpg"] = b"\xff\xd8" * 2_000_000
    teacher.choose_file("homework", *((name, "text/plain", data) for name, data in files.items()))
    expect(inbox).to_contain_text("1 file went in")
    expect(inbox.locator('[data-list="left_out"] li')).to_contain_text(
        ["The same as a.json.", "<b>photo.jpg"]
    )
    assert page_violations(teacher.page) == []

    teacher.page.reload()
    teacher.tab("marks")
    expect(teacher.button("homework-decide")).to_be_disabled()
    inbox.get_by_label("The class has no number 9").select_option(label="4 Ben Ito")
    teacher.press("homework-decide")
    expect(inbox).to_contain_text("2 files went in")
    expect(teacher.root.locator('[data-row="4"]')).to_contain_text("100")
    teacher.press("homework-close")
    expect(inbox.locator("details")).to_have_count(0)


def test_a_zip_is_dropped_anywhere_and_its_quiz_is_added_on_the_spot(teacher):
    inbox = prepare(teacher)
    expect(inbox).to_be_visible()
    data = b64encode(zipped({"x/1": quizzed(1), "x/2": quizzed(2)})).decode()
    dragged = {"dataTransfer": teacher.page.evaluate_handle(DRAG, ["class.zip", data])}
    teacher.root.locator("h1").dispatch_event("dragover", dragged)
    expect(inbox).to_have_attribute("data-over", "true")
    teacher.root.locator("h1").dispatch_event("drop", dragged)
    expect(inbox).to_contain_text("Your library has no set")
    teacher.choose_file("homework-add", ("Gases.txt", "text/plain", GASES.encode()))
    expect(inbox).to_contain_text("2 files went in Gases")


def test_a_dropped_folder_is_opened(teacher, tmp_path_factory):
    inbox, folder = prepare(teacher), tmp_path_factory.mktemp("downloads")
    for number in NAMES:
        (folder / str(number)).mkdir()
        (folder / str(number) / "work.json").write_bytes(drilled(number))
    box = inbox.bounding_box()
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    session = teacher.page.context.new_cdp_session(teacher.page)
    for kind in ("dragEnter", "dragOver", "drop"):
        place = {"x": box["x"] + 20, "y": box["y"] + 10}
        session.send("Input.dispatchDragEvent", {"type": kind, "data": data, **place})
    expect(inbox).to_contain_text("4 files went in")


def test_names_in_kana_are_confirmed_together_as_the_menus_show_them(teacher):
    inbox = prepare(teacher)
    teacher.ask("library_save", text=GASES, name="Gases")
    files = [quizzed(1, "あき"), quizzed(2, "べん"), quizzed(3, "やまだ"), quizzed(9)]
    teacher.choose_file("homework", *((str(n), "text/plain", f) for n, f in enumerate(files)))
    inbox.get_by_label("Number 2 is").select_option(label="4 Ben Ito")
    teacher.press("homework-decide-all")
    expect(inbox).to_contain_text("3 files went in")
    expect(inbox.locator('[data-list="missing"] p')).to_have_text("Ben Cole")
    expect(inbox.locator("select")).to_have_count(1)


def test_a_columns_page_reads_as_homework_even_with_no_marks(teacher):
    prepare(teacher)
    student = Student(sources.outline(1))
    student.finish("find-0")
    for poll, data in enumerate([saved(student, 1), drilled(1)], 1):
        teacher.choose_file("homework", ("a.json", "text/plain", data))
        teacher.root.locator(f'.fg-mark-scroller [data-poll="{poll}"]').click()
        page = teacher.root.locator(".fg-answer-set")
        expect(page).to_contain_text("Homework")
        expect(page.locator('[data-row="2"]')).to_contain_text("not handed in")
        expect(page).not_to_contain_text("absent")
        teacher.press("back")
