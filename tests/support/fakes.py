"""An HTTP server on loopback that answers with a plain function: a specialist, an order API or an LLM."""

import hmac
import json
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Reply:
    """For more than 200 with JSON. A body of bytes is sent as it is."""

    status: int = 200
    body: object = b""
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Request:
    method: str
    target: str  # path and query, as sent
    headers: Mapping[str, str]
    body: bytes
    _released: threading.Event

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query))

    @property
    def json(self):
        return json.loads(self.body)

    def hang(self):
        """Blocks until the test calls the server's `release`, or ends."""
        self._released.wait()


class FakeServer:
    """`answer(request)` runs in a thread of its own, so it may block. It can be replaced at any time."""

    def __init__(self, answer):
        self.answer = answer
        self.requests = []
        self.errors = []
        self._released = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def release(self):
        self._released.set()

    def close(self):
        self.release()
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def _answer(self):
        fake = self.server.fake
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, self.path, self.headers, body, fake._released)
        fake.requests.append(request)
        try:
            reply = fake.answer(request)
        except Exception as error:  # raised again when the test ends
            fake.errors.append(error)
            reply = Reply(500)
        reply = reply if isinstance(reply, Reply) else Reply(200, reply)
        data = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        with suppress(ConnectionError):  # the caller may have given up
            self.send_response(reply.status)
            for name, value in {"Content-Type": "application/json", **reply.headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = _answer

    def log_message(self, *_):
        pass


def completion(content, *, finish_reason="stop", prompt_tokens=100, completion_tokens=7):
    """An OpenAI-compatible server's reply. `content` is the model's text, or a dict to send as JSON."""
    message = {"role": "assistant", "content": content if isinstance(content, str) else json.dumps(content)}
    return {
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens},
    }


def is_signed(request, key):
    """Checks the signature as a shop's own server would."""
    signature = dict(item.split("=") for item in request.headers["X-Baton-Signature"].split(","))
    expected = hmac.new(key.encode(), f"{signature['t']}.{request.target}.".encode() + request.body, "sha256")
    return signature["v1"] == expected.hexdigest() and abs(time.time() - int(signature["t"])) < 300
