"""Every limit of a room. docs/classroom-data.md states them, and a test compares the two."""

ROOMS = 200  # archived ones too
GUESTS = 200  # in one room
NAME_LENGTH = 20  # a nickname
LISTED_NAME_LENGTH = 40  # a name from the class list or from the teacher
HIGHEST_NUMBER = 9999
POLLS = 1000
SAVED_SETS = 1000
LESSON_WORK_BYTES = 300_000  # one student's in one lesson, past which only questions are taken
ROSTER_BYTES = 2_000_000
HOMEWORK_FILES = 1000  # in one drop, with any that still wait for a decision
HOMEWORK_BYTES = 30_000_000  # of those files together

GUEST_MESSAGE_BYTES = 32_000
TEACHER_MESSAGE_BYTES = 2_000_000
CHUNK_BYTES = 750_000  # of a file, in one message
UPLOAD_BYTES = 200_000_000  # all that one page has uploaded, and a class's file once unpacked
MESSAGES_PER_SECOND = 15  # for one person, over all their pages and connections
MESSAGE_BURST = 60
VISITOR_MESSAGES_PER_SECOND = 1  # for a page that has not joined yet
VISITOR_MESSAGE_BURST = 20
UNSENT_BYTES = 1_000_000

PAGES_PER_PERSON = 4
VISITORS = 400  # pages in one room that have not joined yet
SILENT_SOCKETS = 1000  # sockets that have not said who they are
HELLO_SECONDS = 10

FAILURES_PER_MINUTE = 30
FAILURE_BURST = 100

AWAY_SECONDS = 20  # then a bot stands in
