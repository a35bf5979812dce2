"""Questions in the Aiken format."""

import pytest

from fugo_edu import quiz

from .files import load, seen

AIKEN = """Which is a noble gas?
A. Nitrogen
B. Argon
C. Chlorine
ANSWER: B

Which ion has ten electrons?
A) K+
B) Na+
ANSWER: B
"""
READ = [
    ("Which is a noble gas?", ("Nitrogen", "Argon", "Chlorine"), "Argon"),
    ("Which ion has ten electrons?", ("K+", "Na+"), "Na+"),
]


@pytest.mark.parametrize(
    "text",
    [
        AIKEN,
        AIKEN.replace("\n\n", "\n").replace("\n", "\r\n"),
        AIKEN.replace("\n", "\n\n"),
        AIKEN.replace("ANSWER: B", "正解：Ｂ").replace("A. ", "Ａ．"),
        AIKEN.replace("ANSWER: B", "Answer: b. Argon", 1),
        AIKEN.replace("Which is", "1. Which is").replace("Which ion", "2. Which ion"),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("name", ["q.txt", "q.csv"])
def test_however_it_was_typed_it_reads_the_same(name, text, tmp_path):
    questions, notes = load(tmp_path, name, text)
    assert (seen(questions), notes) == (READ, [])


def test_a_title_is_reported_and_several_letters_must_all_be_chosen(tmp_path):
    questions, notes = load(tmp_path, "q.txt", "Unit 3\n\n" + AIKEN.replace(": B", ": A, C", 1))
    assert (questions[0].kind, questions[0].answer("en")) == ("several", "Nitrogen; Chlorine")
    assert notes == ["Line 1 is left out: no options follow it."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ANSWER: B", "ANSWER: D", "letter from A to C"),
        ("ANSWER: B", "ANSWER: B. Chlorine", "letter from A to C"),
        ("ANSWER: B", "", "ANSWER: B must follow"),
        ("C. ", "D. ", "lettered in order"),
        ("Chlorine", "Argon", "repeats"),
        ("Chlorine", "", "option is empty"),
    ],
)
def test_a_mistake_names_its_question(old, new, message):
    with pytest.raises(ValueError, match=rf"^Question 1 \(line 1\): .*{message}.*$"):
        quiz.parse(AIKEN.replace(old, new, 1))
