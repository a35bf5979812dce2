"""Class lists as teachers paste and save them."""

import base64

import pytest

from fugo_edu._base import InputError
from fugo_edu.classroom.roster import read_students

ENGLISH = {1: "Aki Mori", 2: "Jo Bell", 3: "Sam Last"}
JAPANESE = {1: "山田 太郎", 2: "佐藤 さくら", 3: "髙橋 蓮"}
READINGS = {1: "やまだ たろう", 2: "さとう さくら", 3: "たかはし れん"}


def listed(names, top, row):
    rows = [
        row.format(*name.split(), n=n, wide="０１２３"[n], kana=READINGS[n], sex="男女男"[n - 1])
        for n, name in names.items()
    ]
    return top + "\r\n".join(rows) + "\r\n"


def upload(data):
    return read_students(data)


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
        assert upload(listed(JAPANESE, top, row).encode(encoding)) == JAPANESE, row


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("names", ["Renée Müller,José Núñez,Émile", "Jürgen,Søren,François"])
def test_western_code_pages(encoding, names):
    assert upload(names.replace(",", "\n").encode(encoding)) == dict(enumerate(names.split(","), 1))


def test_a_stray_zero_byte_is_not_taken_for_utf_16():
    assert upload(b"1,Aki\0\n2,Jo\n") == {1: "Aki", 2: "Jo"}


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
    ],
)
def test_unusual_lists(text, roster):
    assert read_students(text) == roster


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"No,Name\n1,Aki\n\n1,Jo", "Line 4: Number 1 is already on line 2"),
        (b"1,Aki\n,Jo\n3,Sam", "Line 2: 'Jo' has no number"),
        (b"No,Name\n1,Aki\n2b,Jo", "Line 3: '2b' is not a whole number"),
        (b"No,Name\n10000,Aki", "Line 2: .* from 1 to 9999"),
        (b"1,Aki\n2," + b"x" * 41, "Line 2: .* 40 characters"),
        (b'1,Aki\n2,"Jo\n3,Sam\n4,Kai', "Line 2: A quotation mark"),
        ("1,Aki\n2,Иван Петров".encode("cp1251"), "Line 2: .* UTF-8"),
        ("1,山田太郎\n2,佐藤花子".encode("euc_jp"), "Line 1: .* UTF-8"),
        ("1,José\n2,".encode() + b"\xff", "Line 2: .* UTF-8"),
        (b"PK\x03\x04" + bytes(150_000), "Save As > CSV"),
        (b"".join(b"%d,Aki\n" % n for n in range(1, 202)), "Line 201: .* at most 200"),
        (b"Aki\n" * 20_000, "at most 200"),
        (b"x" * 100_001, "100 kB"),
        (b"No,Name\n", "No students"),
        (b"", "No students"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_line_and_the_cause(data, why):
    with pytest.raises(InputError, match=why):
        upload(data)
