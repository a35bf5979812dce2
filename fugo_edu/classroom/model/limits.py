"""Every limit of a room. docs/classroom.md states them, and a test holds the two together."""

ROOMS = 50
GUESTS = 200  # in one room
NAME_LENGTH = 20  # a nickname
LISTED_NAME_LENGTH = 40  # a name from the class list or from the teacher
HIGHEST_NUMBER = 9999
POLLS = 100
QUESTIONS = 20  # in one poll
QUESTION_CHARACTERS = 20_000
ROSTER_BYTES = 100_000

GUEST_MESSAGE_BYTES = 4_000
TEACHER_MESSAGE_BYTES = 400_000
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
