"""What holds whatever the format: text stays text, encodings, limits, and damaged files."""

import difflib
import json
import random
from contextlib import suppress

import pytest

from fugo_edu import quiz
from fugo_edu._base import InputError
from tests.support.room import QUESTIONS
from tests.support.workbook import workbook

from .files import as_csv, jupyterquiz, kahoot, load, seen

PIECES = [
    *("<b>x</b>", "<img src=x onerror=alert(1)>", "&amp;", "**x**", "$x$", "{count}", "%s", "#"),
    *("||", "｜", "right: x", "\nwrong: x", "\nquestion: x", "image: a.png | b", "\nANSWER: A"),
    *("\nB. x", ",", ";", "\t", '"', '""', "'", "\\", "=1+1", "鉄", "é", "H2O", "：", "[", "{"),
]


def in_aiken(questions):
    lines = [
        line
        for text, options, right in questions
        for line in (text, *map("{}. {}".format, "ABCD", options), f"ANSWER: {'ABCD'[right]}")
    ]
    return "\n".join(" ".join(line.split()) for line in lines)


def in_kahoot(questions):
    return kahoot([(text, options, right + 1) for text, options, right in questions])


def in_json(questions):
    return json.dumps(
        [
            {
                "question": text,
                "type": "multiple_choice",
                "answers": [{"answer": o, "correct": n == right} for n, o in enumerate(options)],
            }
            for text, options, right in questions
        ]
    )


def in_pairs(questions):
    return [[text, options[right]] for text, options, right in questions]


WRITERS = {
    "aiken.txt": in_aiken,
    "jupyterquiz.json": in_json,
    "kahoot.xlsx": lambda questions: workbook(in_kahoot(questions)),
    "kahoot.csv": lambda questions: as_csv(in_kahoot(questions)),
    "pairs.xlsx": lambda questions: workbook(in_pairs(questions)),
    "pairs.csv": lambda questions: as_csv([["Question", "Answer"], *in_pairs(questions)]),
    "pairs.txt": lambda questions: as_csv(in_pairs(questions), "\t"),
}


def awkward_questions(dice):
    def text(start):
        return " ".join([start, *dice.choices(PIECES, k=dice.randrange(4))]).strip()

    return [
        (text("Which"), [text(word) for word in ("red", "green", "blue")], dice.randrange(3))
        for _ in range(dice.randint(1, 4))
    ]


@pytest.mark.parametrize("name", WRITERS)
def test_whatever_a_file_holds_stays_text(name, tmp_path):
    for seed in range(15 if name.endswith("xlsx") else 100):
        written = awkward_questions(random.Random(seed))
        questions, _ = load(tmp_path, name, WRITERS[name](written))
        for question, (text, options, right) in zip(questions, written, strict=True):
            text, *options = (" ".join(words.split()) for words in (text, *options))
            listed = () if name.startswith("pairs") else tuple(options)
            assert seen([question]) == [(text, listed, options[right])], seed
            assert question.prompt("ja") == text
            assert question.mark(right + 1 if listed else options[right]).correct is not False


@pytest.mark.parametrize("name", [*WRITERS, "ours.txt"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(name, tmp_path):
    for seed in range(20 if name.endswith("xlsx") else 100):
        dice = random.Random(seed)
        content = WRITERS[name](awkward_questions(dice)) if name in WRITERS else QUESTIONS
        data = bytearray(content.encode() if isinstance(content, str) else content)
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(data) + 1)
            data[at : at + dice.randrange(12)] = dice.choice(["", "\0", "\n", *PIECES]).encode()
        with suppress(InputError):
            assert all(
                prompt and answer for prompt, _, answer in seen(load(tmp_path, name, data)[0])
            )


@pytest.mark.parametrize("name", ["aiken.txt", "jupyterquiz.json", "pairs.csv"])
def test_text_that_was_copied_with_its_code_fence(name, tmp_path):
    text = WRITERS[name]([("Which?", ["red", "blue"], 1)])
    questions, notes = load(tmp_path, name, f"```text\n{text}\n```\n")
    assert (seen(questions), notes) == (seen(quiz.parse(text)), [])


def test_our_own_lines_are_never_taken_for_another_format():
    for seed in range(200):
        dice = random.Random(seed)
        plain = [piece for piece in PIECES if not {"\n", "|", "｜"} & set(piece)]
        a, b, c = ("".join(dice.choices(plain, k=4)) + end for end in "abc")
        text = f"question: {a}\nright: {b}\nwrong: {c}"
        assert seen(quiz.parse(text)) == seen(quiz.read_questions(text)), seed


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Железо?,Fe", "cp1251"), ("철?,Fe", "euc_kr"), ("①ﾃﾂ?,Fe", "cp932"), ("é?,Fe", "utf-8-sig")],
)
def test_a_named_encoding(text, encoding, tmp_path):
    named = {"cp932": "Shift-JIS", "utf-8-sig": "utf8"}.get(encoding, encoding)
    questions, _ = load(tmp_path, "q.csv", text.encode(encoding), encoding=named)
    assert seen(questions) == seen(quiz.parse(text))


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("ascii", "Line 2: .*'ascii'"), *((bad, "not an encoding") for bad in ("sjs", "hex", 8))],
)
def test_an_encoding_that_does_not_fit(encoding, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        load(tmp_path, "q.csv", "H?,1\n鉄?,26", encoding=encoding)


@pytest.mark.parametrize("name", WRITERS)
def test_the_limits_on_questions_and_their_length(name, tmp_path):
    def read(count, length):
        return load(tmp_path, name, WRITERS[name]([("W" * length, ["red", "blue"], 0)] * count))[0]

    assert len(read(100, 1000)) == 100
    with pytest.raises(ValueError, match="100 questions"):
        read(101, 5)
    with pytest.raises(ValueError, match=r"Question 1.* 1000 characters"):
        read(1, 1001)
    with pytest.raises(ValueError, match="200 kB"):
        read(10, 20_001)


@pytest.mark.parametrize(
    ("kind", "count", "message"), [("many_choice", 11, "10 options"), ("string", 51, "50 answers")]
)
def test_the_limits_on_answers(kind, count, message):
    answers = [{"answer": str(n), "correct": True} for n in range(count)]
    assert quiz.parse(jupyterquiz(kind, *answers[1:]))
    with pytest.raises(ValueError, match=message):
        quiz.parse(jupyterquiz(kind, *answers))


def test_a_spelling_is_suggested_only_for_the_mistakes_that_are_shown(monkeypatch):
    searches, search = [], difflib.get_close_matches
    monkeypatch.setattr(
        difflib, "get_close_matches", lambda *a, **k: searches.append(a) or search(*a, **k)
    )
    with pytest.raises(ValueError, match=r"(?s)Did you mean [Ss]odium.*980 more mistakes"):
        quiz.parse("question: Which is it?\n" + "element: sodum\n" * 1000)
    assert len(searches) == 20
