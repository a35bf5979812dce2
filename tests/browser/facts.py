"""What Python says that a page must show, as ``[selector, attribute, values in any order]``.

``of_widgets`` runs in the notebook's kernel.
"""

DISAGREEMENT = """(root, expected) => {
    const widgets = root.matches(".fg") ? [root] : [...root.querySelectorAll(".fg")];
    if (widgets.length !== expected.length)
        return `blank widget: ${widgets.length} drawn of ${expected.length}`;
    if (root.querySelector('[data-banner="kernel"], [aria-busy="true"]')) return "stuck widget";
    for (const [index, facts] of expected.entries())
        for (const [selector, name, values] of facts) {
            const shown = [...widgets[index].querySelectorAll(selector)]
                .map(e => String(name in e ? e[name] : e.getAttribute(name)));
            const [page, python] = [shown, values.map(String)].map(v => JSON.stringify(v.sort()));
            if (page !== python) return `disagrees: ${selector} shows ${page}, not ${python}`;
        }
}"""
CHOSEN = '.fg-grid [aria-selected="true"]'


def of_widgets(*widgets):
    found = []
    for widget in widgets:
        if hasattr(widget, "_bundle"):
            found.append(_BY_BUNDLE[widget._bundle](widget, widget._view_state))
        found += of_widgets(*getattr(widget, "children", ()))
    return found


def _table(widget, view_state):
    return [
        [".fg-demo [data-compare]", "data-compare", [str(widget.compare).lower()]],
        ['[data-mark="field"]', "data-symbol", _marked(widget, view_state)],
    ]


def _marked(widget, view_state):
    boards = view_state["boards"] if widget.compare else [view_state["boards"][widget.supernova]]
    return [card.removeprefix("*=") for board in boards for card in board["field"]]


def _hand(widget, view_state):
    held = [card.partition("=")[0] for card in widget.selected.split()]
    return [
        ["[data-card]", "data-card", widget.cards.split()],
        ['[data-card][aria-pressed="true"]', "data-card", held],
    ]


def _game(widget, view_state):
    game = view_state["game"]
    facts = [["[data-revision]", "data-revision", [game["revision"]] if game else []]]
    if game and not game["results"]:
        facts.append([".fg-hand [data-card]", "data-card", game["hand"]])
    return facts


def _quiz(widget, view_state):
    step = f"question-{view_state['at'] + 1}" if view_state["question"] else "results"
    is_answered = (
        [str(view_state["at"] in widget._sheet.marks).lower()] if view_state["question"] else []
    )
    return [
        ['.fg-quiz-steps [aria-current="step"]', "data-action", [step]],
        [".fg-quiz-question", "data-answered", is_answered],
    ]


def _panel(widget, view_state):
    return [
        ['.fg-toolbar [role="status"]', "textContent", [view_state["text"]]],
        ["select", "value", [menu["value"] for menu in view_state["menus"]]],
        [".fg-bar-steps li", "data-state", [state for _, state in view_state["steps"]]],
    ]


_BY_BUNDLE = {
    "periodic_table": _table,
    "hand": _hand,
    "game_table": _game,
    "quiz": _quiz,
    "panel": _panel,
    "shells": lambda w, view_state: [
        [CHOSEN, "data-symbol", [w._static_data["elements"][w.number - 1][0]]]
    ],
    "linked_chart": lambda w, view_state: [
        [CHOSEN, "data-symbol", w.selected.split()],
        ["[data-along]", "data-along", [w.along]],
    ],
    "sketch": lambda w, view_state: [
        ["[data-sketch]", "aria-valuenow", [height or 0 for height in w.heights]],
        ["[data-locked]", "data-locked", [str(w.done).lower()]],
    ],
    "displacement": lambda w, view_state: [
        ['[role="status"] p', "textContent", view_state["said"]]
    ],
}


def of_desk(room):
    return [
        ["[data-student]", "data-student", [guest.id for guest in room.present]],
        ["[data-table][data-state]", "data-table", list(range(1, len(room.tables) + 1))],
    ]


def of_student(room, token):
    guest = room.holder_of(token)
    table = guest and room.table_of(guest.id)
    is_asked = bool(guest and room.open_poll)
    is_playing = table and table.is_playing and not is_asked
    hand = table.dealt.game.view(table.seats.index(guest.id)).hand if is_playing else []
    return [
        ['[data-action="join"]', "data-action", [] if guest else ["join"]],
        [".fg-poll", "localName", ["div"] * is_asked],
        [".fg-hand [data-card]", "data-card", [str(card) for card in hand]],
    ]
