"""Students who do a lesson, a quiz or a drill at home, and the files that they hand in."""

import io
import json
import zipfile
from base64 import b64encode

from fugo_edu._lessons import ActivityBlock, MemoryStore, sources
from fugo_edu._lessons.activities import QuizActivity
from tests.support.lesson import NOW, Student, as_sent

AKI = {"class": "2B", "number": "12", "name": "Aki"}


class Device:
    """The hand-in of a lesson's ``Student``, a ``Driller`` or a ``Quizzer``."""

    def __init__(self, user):
        self.user = user

    @property
    def sees(self):
        return (self.user.sees("bar") if isinstance(self.user, Student) else self.user.sees)[
            "handIn"
        ]

    def send(self, kind, now=NOW, **content):
        user, message = self.user, {"type": f"work_{kind}", "turn": self.sees["turn"], **content}
        if isinstance(user, Student):
            address = {"block": "bar", "student": self.sees["turn"]}
            return user.run.handle(as_sent(message | address), user.lang, now)
        return user.block.handle(as_sent(message), user.lang, now)

    def save(self, who=AKI, now=NOW):
        return self.send("save", now, **who)["text"].encode()

    def open(self, data):
        self.send("open", data=b64encode(data).decode())


class Quizzer:
    def __init__(self, questions, name="", store=None, lang="en"):
        self.store, self.lang = store or MemoryStore(), lang
        activity = QuizActivity(questions, name)
        self.block = ActivityBlock("quiz", activity, self.store, activity.prefix)

    @property
    def sees(self):
        return as_sent(self.block.view(self.lang)["viewState"])

    def send(self, kind, **content):
        message = {"type": f"quiz_{kind}", "attempt": self.sees["attempt"], **content}
        return self.block.handle(message, self.lang, NOW)

    def answer(self, *responses):
        for index, response in enumerate(responses):
            self.send("answer", index=index, response=response)
        return self


def finished(lesson, **options):
    student = Student(sources.outline(lesson) if isinstance(lesson, int) else lesson, **options)
    student.work()
    return student


def edited(data, change):
    document = json.loads(data)
    change(document)
    return json.dumps(document).encode()


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()
