"""62ef177.zip holds files that this release made or shipped. Never regenerate it.

It has the notebooks and lessons, a copy of voila.py, a saved game of each kind, and a student's
work on all seven lessons. Lesson 2 is half done, and lessons 1 and 3 had an earlier student.
shown.json has what that release showed and downloaded for each lesson.
62ef177-guides.zip has its list of lessons, and the guides to lesson 1.
"""

import zipfile
from pathlib import Path

ARCHIVE = zipfile.ZipFile(Path(__file__).with_name("62ef177.zip"))
GUIDES = zipfile.ZipFile(Path(__file__).with_name("62ef177-guides.zip"))


def unpack(folder):
    ARCHIVE.extractall(folder)
    return folder
