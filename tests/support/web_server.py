"""A plain web server on loopback, such as a school's own, that counts what it sends."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


class WebServer(ThreadingHTTPServer):
    """``instead(path)`` may give a status and a body to send, or ``"drop"`` to send nothing."""

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = root
        self.reset()

    def reset(self):
        self.instead = lambda path: None
        self.answered = []  # each request's path and status
        self.bytes_sent = 0


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        with suppress(ConnectionError):  # the page was closed
            super().__init__(request, address, server, directory=server.root)

    @property
    def _path(self):
        return unquote(urlsplit(self.path).path)

    def do_GET(self):
        match self.server.instead(self._path):
            case None:
                super().do_GET()
            case status, body:
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "max-age=3600")
                self.end_headers()
                self.wfile.write(body)

    def send_header(self, keyword, value):
        if keyword == "Content-Length":
            self.server.bytes_sent += int(value)
        super().send_header(keyword, value)

    def log_request(self, code="-", size="-"):
        self.server.answered.append((self._path, int(code)))

    def log_message(self, *_):
        pass


@contextmanager
def serving(root):
    with WebServer(root) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
