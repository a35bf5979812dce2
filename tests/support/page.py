"""Stands in for the browser: sends a widget messages as JSON, and keeps all that it is sent."""

import json


class Page:
    def __init__(self, widget):
        self.widget = widget
        self.received = []
        widget._send = lambda message, buffers=None: self.received.append(
            json.loads(json.dumps(message))
        )

    @property
    def view_state(self):
        return self.widget._view_state

    @property
    def game(self):
        return self.view_state["game"]

    def _deliver(self, data):
        self.widget._handle_msg({"content": {"data": json.loads(json.dumps(data))}, "buffers": []})
        return [m["content"] for m in self.received if m["method"] == "custom"][-1]

    def send(self, content):
        return self._deliver({"method": "custom", "content": content})

    def set(self, **changes):
        return self.send({"id": 1, "type": "set", "changes": changes})

    def set_on_model(self, **state):
        return self._deliver({"method": "update", "state": state})

    def attempt(self, kind, **content):
        current = {"revision": self.game["revision"]} if self.view_state.get("game") else {}
        return self.send({"id": 1, "type": kind, **current, **content})

    def ask(self, kind, **content):
        answer = self.attempt(kind, **content)
        assert "error" not in answer, answer
        return answer["reply"]

    def let_bots_move(self):
        while self.game["movesItself"]:
            self.ask("tick")
