"""Reads Aiken: a question, options lettered from A, and a line such as ``ANSWER: B``."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from ..._base import fold, quote
from .._lines import Numbered, keyword_of
from ._drafts import Drafts, Imported

_OPTION = re.compile(
    r"\s*+[(（]?([A-Za-zＡ-Ｚａ-ｚ])(?:[.:](?:\s|$|(?![A-Za-z]\.))|[)．）：])(.*)", re.S
)
_LABELLED = re.compile(r"([^:：]{2,20})[:：](.*)", re.S)
_LETTERS = re.compile(r"[a-z](?:(?:[ ,;、&]|and)++[a-z])*+")


@dataclass
class _Block:
    prompt: Numbered
    options: list[tuple[str, str]] = field(default_factory=list)  # each with its letter
    answer: str | None = None
    why: str = ""


def _letter(line: str) -> str:
    return fold(found[1]) if (found := _OPTION.match(line)) else ""


def _after(line: str, *keywords: str) -> str | None:
    found = _LABELLED.match(line)
    return found[2].strip() if found and keyword_of(found[1]) in keywords else None


def is_aiken(lines: Numbered) -> bool:
    has_options = ("a", "b") in pairwise(_letter(line) for _, line in lines)
    has_answer = any(_after(line, "answer", "right") is not None for _, line in lines)
    # With no answers it is still Aiken, whose reader says so, unless it may be a sheet.
    return has_options and (has_answer or not re.search("[\t,;]", lines[0][1]))


def read_aiken(lines: Numbered) -> Imported:
    drafts = Drafts("line")
    for block in _blocks(lines, drafts.left_out):
        draft = drafts.begin(block.prompt[0][0])
        text = " ".join(line for _, line in block.prompt)
        draft.add("question", _after(text, "question") or text)
        if block.prompt[1:]:
            draft.note("joined_lines")
        letters = [letter for letter, _ in block.options]
        if letters != [chr(ord("a") + place) for place in range(len(letters))] or not letters:
            draft.refuse("bad_letters")
        elif not block.answer:
            draft.refuse("no_answer_line")
        elif right := _right(block.answer, dict(block.options)):
            draft.add_options([text for _, text in block.options], set(map(letters.index, right)))
        else:
            draft.refuse("not_a_letter", value=quote(block.answer), last=letters[-1].upper())
        draft.add("why", block.why)
    return drafts.finish()


def _blocks(lines: Numbered, left_out: list[int]) -> list[_Block]:
    blocks: list[_Block] = []
    for number, line in lines:
        last = blocks[-1] if blocks else _Block([], answer="")
        answer, why = _after(line, "answer", "right"), _after(line, "why", "feedback")
        if last.answer is None and answer is not None:
            last.answer = answer
        elif last.answer is None and (option := _OPTION.match(line)):
            last.options.append((_letter(line), option[2].strip()))
        elif last.answer and why and not last.why:
            last.why = why
        elif answer is not None:
            blocks.append(_Block([(number, line)], answer=answer))
        elif last.answer is None and not last.options and last.prompt[-1][0] == number - 1:
            last.prompt.append((number, line))
        else:
            blocks.append(_Block([(number, line)]))
    prose = [not block.options and block.answer is None for block in blocks]
    left_out += [
        n for b, is_prose in zip(blocks, prose, strict=True) if is_prose for n, _ in b.prompt
    ]
    return [block for block, is_prose in zip(blocks, prose, strict=True) if not is_prose]


def _right(answer: str, options: dict[str, str]) -> list[str]:
    """The letters in "B", "B, D" or "B. Argon"; none if they are not the options'."""
    if (found := _OPTION.match(answer)) and (letter := _letter(answer)) in options:
        return [letter] if fold(found[2]) in ("", fold(options[letter])) else []
    letters = re.findall(r"\b[a-z]\b", fold(answer)) if _LETTERS.fullmatch(fold(answer)) else []
    return letters if set(letters) <= set(options) else []
