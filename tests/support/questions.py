"""A teacher's question file, for the tests of a quiz and of a room's poll."""

ONE_OF_EACH_KIND = """
question: Which beat Zr?
beats: Zr
among: Ti V Y Nb Hf
question: Which is most like Na?
right: K
wrong: Ne
misconception: consecutive_are_similar
question: Smallest first.
order: Li
order: Na
order: K
question: Which element has 26 protons?
element: Fe
"""
