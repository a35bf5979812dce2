"""Class lists as teachers paste and save them."""

import csv
import io
import random
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from fugo_edu._base import InputError
from fugo_edu.classroom import read_roster
from fugo_edu.classroom.model import limits
from fugo_edu.classroom.roster import check_students, preview_roster, read_students

ENGLISH = {1: "Aki Mori", 2: "Jo Bell", 3: "Sam Last"}
JAPANESE = {1: "山田 太郎", 2: "佐藤 さくら", 3: "髙橋 蓮"}
READINGS = {1: "やまだ たろう", 2: "さとう さくら", 3: "たかはし れん"}


def listed(names, top, row):
    rows = [
        row.format(*name.split(), n=n, wide="０１２３"[n], kana=READINGS[n], sex="男女男"[n - 1])
        for n, name in names.items()
    ]
    return top + "\r\n".join(rows) + "\r\n"


def preview(content, **choices):
    return preview_roster(content, choices, "en")


def agreeing(content, **choices):
    """What a teacher gets who agrees with every proposal, one question at a time."""
    while doubts := (shown := preview(content, **choices))["doubts"]:
        doubt = doubts[0]
        assert doubt["about"] in ("columns", "rows"), doubt
        choices["columns"] = shown["columns"]
        for row in doubt["rows"]:
            choices.setdefault("take" if shown["rows"][row]["isStudent"] else "leave", []).append(
                row
            )
    return dict(shown["students"])


def workbook(merged=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("", "{} {}"),
        ("", "{n}. {} {}"),
        ("", "{n} {} {} kid{n}@school.example"),
        ("", "{},{}"),
        ("", "{n}. {}, {}"),
        ("", "{} {}\t{n}"),
        ("", "9,B,0{n},{},{},kid{n}@school.example"),
        ("", "202600{n};{} {};9B"),
        ("Class 9B\n", "{} {}"),
        ("Chemistry\n\n", "{} {}"),
        ("Chemistry,,\n,,\n", "{n},{} {},"),
        ("Name\n", '"{} {}"'),
        ("Chemistry, term 2\nName:,Mx Teacher\n\nNo.,Name,Email\n", "{n},{} {},a@school.example"),
        ("sep=;\nFirst name;Surname;#\n", '"{}";"{}";{n}.0'),
        ("Student ID,Student Name,Class\n", "202600{n},{} {},9B"),
        ("\tName\n", "{n}\t{} {}"),
        ("Nr;Vorname;Nachname\n", "{n};{};{}"),
        ("No  Class  Full name\n", "{n}   B   {} {}"),
    ],
)
def test_english_lists(top, row):
    assert read_students(listed(ENGLISH, top, row)) == ENGLISH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp932"])
def test_japanese_lists(encoding):
    for top, row in [
        ("", "{}　{}"),
        ("", "{wide}　{}　{}"),
        ("", "{n}番{} {}"),
        ("", "{wide}，{}，{}"),
        ("", "1年 2組 {n} {} {} {kana} {sex}"),
        ("", "1,2,{n},{sex},{} {},{kana}"),
        ("1年2組 名簿\n", "{} {}"),
        ("令和8年度 名簿,,\n担任,森,\n\n出席番号,氏　名,ふりがな\n", "{n},{}　{},{kana}"),
        ("学籍番号\t年\t組\t番号\t姓\t名\t性別\n", "2600{n}\t1\t2\t{wide}\t{}\t{}\t{sex}"),
        ("Ｎｏ．,氏名（カナ）,氏名（漢字）\n", "{n},ｶﾅ,{} {}"),
        ("番号 氏名 フリガナ\n", "{n} {} {} {kana}"),
    ]:
        assert read_students(listed(JAPANESE, top, row).encode(encoding)) == JAPANESE, row


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("names", ["Renée Müller,José Núñez,Émile", "Jürgen,Søren,François"])
def test_western_code_pages(encoding, names):
    assert read_students(names.replace(",", "\n").encode(encoding)) == dict(
        enumerate(names.split(","), 1)
    )


def test_a_stray_zero_byte_is_not_taken_for_utf_16():
    assert read_students(b"1,Aki\0\n2,Jo\n") == {1: "Aki", 2: "Jo"}


@pytest.mark.parametrize(
    ("text", "roster"),
    [
        ("101\n102\n", {101: "", 102: ""}),
        ("Aki", {1: "Aki"}),
        ("Aki\nAki\n", {1: "Aki", 2: "Aki"}),
        ('7,"Bell, Jo"\n3,=1+1\n\n9,\nTotal,2', {3: "=1+1", 7: "Bell, Jo", 9: ""}),
        ("1;Bell, Jo\n2;Mori, Aki", {1: "Bell, Jo", 2: "Mori, Aki"}),
        ("番号,氏名,番号,氏名\n1,あき,3,れん\n2,みお,,", {1: "あき", 2: "みお", 3: "れん"}),
        ("No,Name\n1,Aki\nNo,Name\n2,Jo", {1: "Aki", 2: "Jo"}),
        ("1,Aki 👩\u200d🔬\u200d", {1: "Aki 👩\u200d🔬"}),
        (" \n", {}),
        ("Aki\n\nBen\n\nCara\n\nDan", {1: "Aki", 2: "Ben", 3: "Cara", 4: "Dan"}),
        ("Aki Mori\nKing, Jr.\nMary Ann Bell", {1: "Aki Mori", 2: "King, Jr.", 3: "Mary Ann Bell"}),
        ("Jo List\nAki Mori\n計 太郎", {1: "Jo List", 2: "Aki Mori", 3: "計 太郎"}),
        (
            "1年2組 森蓮\n1年2組 林 桜\n1年2組 原 ケン\n合計 3",
            {1: "森蓮", 2: "林 桜", 3: "原 ケン"},
        ),
        ("Jo A Bell\nAki B Mori", {1: "Jo A Bell", 2: "Aki B Mori"}),
        ("山田 さくら\n佐藤 ひなた", {1: "山田 さくら", 2: "佐藤 ひなた"}),
        ("1, 2, 5", {1: "", 2: "", 5: ""}),
        ("- Aki\n- Jo", {1: "Aki", 2: "Jo"}),
        ("1,S01\n2,S02", {1: "S01", 2: "S02"}),
        ("Name,Quiz 1\nAki,8\nJo,6", {1: "Aki", 2: "Jo"}),
        ("Number, Name\n1, Aki\n2, Jo\n3 Sam\n４、みお", {1: "Aki", 2: "Jo", 3: "Sam", 4: "みお"}),
    ],
)
def test_unusual_lists(text, roster):
    assert read_students(text) == roster


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"No,Name\n1,Aki\n\n1,Jo", "Line 4: Number 1 is already on line 2"),
        (b"1,Aki\n,Jo\n3,Sam", "Line 2: 'Jo' has no number. Is it a student"),
        (b"No,Name\n1,Aki\n2b,Jo", "Line 3: '2b Jo' has no number"),
        (b"No,Name\n1,Jo\n2,Sam\n10000,Aki", "Line 4: .* from 1 to 9999"),
        (b"1,Aki\n2," + b"x" * 41, "Line 2: .* 40 characters"),
        (b'1,Aki\n2,"Jo\n3,Sam\n4,Kai', "Line 2: A quotation mark"),
        ("1,Aki\n2,Иван Петров".encode("cp1251"), "Line 2: .* UTF-8"),
        ("1,山田太郎\n2,佐藤花子".encode("euc_jp"), "Line 1: .* UTF-8"),
        ("1,José\n2,".encode() + b"\xff", "Line 2: .* UTF-8"),
        (b"PK\x03\x04" + bytes(1000), "damaged"),
        (b"%PDF-1.7", "Save it as CSV"),
        (b"".join(b"%d,Aki\n" % n for n in range(1, 202)), "Line 201: .* at most 200"),
        (b"Aki\n" * 2000, "at most 200"),
        (b"x" * (limits.ROSTER_BYTES + 1), "too large"),
        (b"No,Name\n", "No students"),
        (b"", "No students"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_line_and_the_cause(data, why):
    with pytest.raises(InputError, match=why):
        read_students(data)


FILES = Path(__file__).with_name("lists")
FIRST_LAST = ["Jane Doe", "John Smith", "Richard Roe", "Mary Major", "Joe Bloggs"]
KANJI = ["山田 太郎", "佐藤 花子", "鈴木 一郎", "田中 桜", "高橋 次郎"]


def counted(names, start=1, step=1):
    return {start + step * place: name for place, name in enumerate(names)}


def turned(names, between=" "):
    return [between.join(reversed(name.split())) for name in names]


# Made-up names, in layouts that imitate school systems: the list, and the question if any.
EXPORTS = {
    "boys-girls-totals.csv": (counted(KANJI), "'男子 3名'"),
    "count-below.csv": (counted(FIRST_LAST), "'5 students'"),
    "family-given-in-brackets.csv": (counted(KANJI), None),
    "five-digit-number-ja.csv": (counted(KANJI), "numbered in order"),
    "form-number-heading-ja.csv": (counted(KANJI, 3, 2), "Column C"),
    "gradebook-class-average.csv": (counted(turned(FIRST_LAST)), "column D"),
    "gradebook-date-points-rows.csv": (counted(turned(FIRST_LAST)), "Line 2: 2 rows"),
    "name-heading-over-two-columns.csv": (counted(KANJI), None),
    "names-ending-in-digits.txt": (counted(f"Student 0{n}" for n in range(1, 6)), None),
    "names-on-one-line.txt": (counted(FIRST_LAST), None),
    "number-dash-name.txt": (counted(FIRST_LAST), None),
    "points-possible-row.csv": (counted(turned(FIRST_LAST, ", "), 1001), "Points Possible"),
    "printed-on-footer.csv": (counted(FIRST_LAST), "Line 8: 'Printed"),
    "private-use-kanji.csv": (counted(["髙橋 太郎", "山﨑 花子", "〓田 一郎"]), None),
    "reading-on-its-own-row.csv": (counted(KANJI), "readings of names"),
    "required-in-headings.csv": (counted(turned(KANJI)), None),
    "six-digit-student-number.csv": (counted(turned(FIRST_LAST)), "numbered in order"),
    "surname-first-names.csv": (counted(turned(FIRST_LAST)), None),
    "surname-forename-heading.csv": (counted(turned(FIRST_LAST)), "Line 1: 'Surname Forename"),
    "two-heading-rows.csv": (counted(KANJI), None),
    "workbook.xlsx": (counted(KANJI), None),
    "year-class-number-in-words.txt": (counted(KANJI, 3, 2), None),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_a_school_export_is_read_or_asked_about_with_the_right_proposal(name):
    students, question = EXPORTS[name]
    if question:
        with pytest.raises(ValueError, match=f"{name}: .*{question}"):
            read_roster(FILES / name)
    else:
        assert read_roster(FILES / name) == students
    assert agreeing((FILES / name).read_bytes()) == students


def test_an_encoding_that_is_not_recognised_can_be_named():
    path, students = FILES / "half-width-kana-shift-jis.csv", {1: "ﾔﾏﾀﾞ ﾀﾛｳ", 2: "ｻﾄｳ ﾊﾅｺ"}
    [fault] = preview(path.read_bytes())["doubts"]
    assert fault["about"] == "fault"
    assert agreeing(path.read_bytes(), encoding="shift_jis") == students
    assert read_roster(str(path), encoding="shift_jis") == students


def using(numbers, names):
    return {"columns": {"numbers": numbers, "names": names}}


@pytest.mark.parametrize(
    ("text", "question", "choices", "students"),
    [
        ("Aki\n\nBen\nCara", "'Aki' is unlike", {}, ["Aki", "Ben", "Cara"]),
        ("Biology\n\nBen\nCara", "'Biology' is unlike", {"leave": [0]}, ["Ben", "Cara"]),
        ("男子\n森 蓮\n原 健\n女子\n林 桜", "2 rows", {}, ["森 蓮", "原 健", "林 桜"]),
        ("Aki Ben Cara", "one line", {"layout": "cells"}, ["Aki", "Ben", "Cara"]),
        ("A Li,B Na\nC Rb,D Cs", "Column B", {"layout": "cells"}, ["A Li", "B Na", "C Rb", "D Cs"]),
        ("Aki M\nJo B", "Column B", {"layout": "lines"}, ["Aki M", "Jo B"]),
        ("Aki,87\nJo,64", "column B", {}, ["Aki", "Jo"]),
        ("Aki,87\nJo,64", "column B", using([1], [0]), {64: "Jo", 87: "Aki"}),
        ("山田,さくら\n佐藤,ひなた", "Column B", using([], [0, 1]), ["山田 さくら", "佐藤 ひなた"]),
        (
            "Mori,Aki\nMori,Jo\nMori,Ren",
            "Column A",
            using([], [1, 0]),
            ["Aki Mori", "Jo Mori", "Ren Mori"],
        ),
        ("Vorname,Nachname\nAki,Mori", "Line 1", {}, ["Aki Mori"]),
        ("Name,Vorname\nMori,Aki", "Column B", {}, ["Mori Aki"]),
        ("1,Aki,3,Sam\n2,Jo,,", "Column D", using([0, 2], [1, 3]), ["Aki", "Jo", "Sam"]),
        ("No,Name\n1,Aki\n2,#N/A", "#N/A", {"leave": [2]}, ["Aki"]),
        (
            "Aki,Mori\nNo,Minji\nJo,Bell",
            "",
            {"take": [0, 1], **using([], [0, 1])},
            ["Aki Mori", "No Minji", "Jo Bell"],
        ),
        ("No,Name\n1,Aki\n,Jo", "no number", {**using([], [1])}, ["Aki", "Jo"]),
    ],
)
def test_what_could_be_read_two_ways_is_asked(text, question, choices, students):
    with pytest.raises(InputError, match=f"{question}.*\\?"):
        read_students(text)
    assert agreeing(text, **choices) == (
        students if isinstance(students, dict) else counted(students)
    )


def test_a_fault_marks_its_rows_and_goes_only_when_mended():
    text = "No,Name\n1,Aki\n2,Jo\n1,Sam"
    [fault] = preview(text, take=[1, 2, 3], **using([0], [1]))["doubts"]
    assert (fault["about"], fault["rows"]) == ("fault", [1, 3])
    assert agreeing(text, leave=[1]) == {1: "Sam", 2: "Jo"}
    assert "More than one" in preview("1,2,Aki", **using([0, 1], [2]))["doubts"][0]["words"]
    assert "1番は2行目" in preview_roster(text, {}, "ja")["doubts"][0]["words"]


def test_a_workbook_of_several_classes_asks_which(tmp_path):
    path = tmp_path / "year.xlsx"
    path.write_bytes(workbook(A=[[1, "Aki"]], Empty=[], B=[[1, "Jo"]]))
    with pytest.raises(ValueError, match=r"sheets: A, B\. Name one with sheet="):
        read_roster(path)
    with pytest.raises(ValueError, match="'C'"):
        read_roster(path, sheet="C")
    assert read_roster(path, sheet="B") == {1: "Jo"}
    shown = preview(path.read_bytes())
    assert (shown["sheets"], shown["doubts"][0]["about"]) == (["A", "B"], "sheet")
    assert preview(workbook(Notes=[["Read me"]], List=[["Name"], ["Jo"]]))["sheet"] == "List"


def test_a_number_merged_over_a_reading_and_its_name():
    rows = [["番号", "ふりがな"], [None, "氏名"]]
    for number, name in JAPANESE.items():
        rows += [[number, READINGS[number]], [None, name]]
    assert agreeing(workbook(["A1:A2", "A3:A4", "A5:A6", "A7:A8"], 名簿=rows)) == JAPANESE


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"2B\.csv: There is no such file"):
        read_roster(tmp_path / "2B.csv")


def test_importing_the_package_loads_no_reader():
    code = "import sys, fugo_edu.classroom; print([m for m in sys.modules if 'classroom.' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize(
    "choices",
    [
        {"take": [2]},
        {"leave": [True]},
        {"take": [[]]},
        {"columns": []},
        using([2], []),
        {"layout": 1},
    ],
)
def test_malformed_choices_are_refused(choices):
    with pytest.raises(InputError):
        preview("1,Aki\n2,Jo", **choices)


def test_a_pages_students_are_checked():
    assert list(check_students([[9, " Aki  Mori"], [2, ""]]).items()) == [(2, ""), (9, "Aki Mori")]
    too_many = [[n + 1, ""] for n in range(limits.GUESTS + 1)]
    for students in (None, [1], [[0, "A"]], [[True, "A"]], [["1", "A"]], [[1, None]], too_many):
        with pytest.raises(InputError):
            check_students(students)
    for students in ([[1, "A"], [1, "B"]], [[1, "x" * 41]], [[10_000, "A"]]):
        with pytest.raises(InputError):
            check_students(students)


PARTS = {
    "en": (
        "Doe Smith Roe Major Last O'Neil Ng Young List Núñez",
        "Jane Jo Sam Aki Mary-Ann Li Will",
    ),
    "ja": (
        "山田 佐藤 鈴木 森 佐々木 髙橋 林 長谷川 計 名取",
        "太郎 さくら 蓮 一郎 ひなた 美咲 ケン",
    ),
}
HEADINGS = {
    "number": ["No", "#", "出席番号", "Position", "整理番号"],
    "whole": ["Name", "Student Name", "氏名", "Learner", "受講者名前"],
    "family": ["Surname", "姓", "Nachname"],
    "given": ["First name", "名", "Vorname"],
    "class": ["Class", "組", "Set"],
    "email": ["Email", "メール", "Contact"],
    "mark": ["Quiz 1", "点数"],
    "id": ["Student ID", "学籍番号", "UPN"],
}
TITLES = ["Class 9B", "1年2組 名簿", "Term 2", "Printed 10/04/2026"]
FOOTERS = ["Total", "32 students", "男子 3名", "Page 1 of 1"]


def made_up_list(rng):
    """Its text, its students, and the choices that describe it."""
    families, givens = (part.split() for part in PARTS[rng.choice(["en", "ja"])])
    people = rng.sample([(f, g) for f in families for g in givens], rng.randint(5, 40))
    kinds = rng.choice([["whole"], ["family", "given"]])
    names = kinds[:]
    kinds = ["number"] * rng.randint(0, 1) + kinds + ["mark"] * rng.randint(0, 1)
    for kind in rng.sample(["class", "email", "id"], rng.randint(0, 3)):
        kinds.insert(rng.choice([0, len(kinds)]), kind)
    numbers = range(1, len(people) + 1)
    if "number" in kinds and rng.random() < 0.5:
        numbers = sorted(rng.sample(range(1, 60), len(people)))
    rows = [[rng.choice(TITLES)] for _ in range(rng.choice([0, 0, 1, 2]))]
    if len(kinds) > 1 and rng.random() < 0.7:
        rows.append([rng.choice(HEADINGS[kind]) for kind in kinds])
    first = len(rows)
    for n, (family, given) in zip(numbers, people, strict=True):
        cells = {"number": n, "whole": f"{family} {given}", "family": family, "given": given}
        cells |= {"class": "9B", "email": f"s{n}@school.example", "id": 260000 + n}
        rows.append([(cells | {"mark": rng.randint(0, 100)})[kind] for kind in kinds])
    take = list(range(first, len(rows)))
    rows += [[rng.choice(FOOTERS)] for _ in range(rng.choice([0, 0, 1]))]
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(rows)
    choices = {"take": take, "leave": [row for row in range(len(rows)) if row not in take]}
    numbered = [kinds.index("number")] if "number" in kinds else []
    choices |= using(numbered, [kinds.index(kind) for kind in names])
    if len(kinds) == 1:
        choices["layout"] = "lines"
    return text.getvalue(), dict(zip(numbers, map(" ".join, people), strict=True)), choices


def test_no_list_is_misread_in_silence_and_the_teacher_can_reach_every_one():
    unasked = 0
    for seed in range(400):
        text, students, choices = made_up_list(random.Random(seed))
        if not preview(text)["doubts"]:
            unasked += 1
            assert read_students(text) == students, text
        chosen = preview(text, **choices)
        assert (dict(chosen["students"]), chosen["doubts"]) == (students, []), text
    assert unasked > 120, "asking about everything is no way to be right"


def test_any_text_gets_a_preview():
    pieces = [
        *'12,,\t;"\n\n\n  .-年組あ山@\0\ud800',
        "No",
        "Name",
        "Aki",
        "姓",
        "Total",
        "99999",
        "sep=",
    ]
    for seed in range(1500):
        rng = random.Random(seed)
        text = "".join(rng.choices(pieces, k=rng.randint(1, 25)))
        shown = preview(text, layout=rng.choice([None, None, "columns", "lines", "cells"]))
        assert shown["doubts"] or check_students(shown["students"]), repr(text)
