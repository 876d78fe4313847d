"""A stand-in for Ollama on this computer. Its replies have the shape of Ollama 0.24's."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

MODEL = "small:latest"


class ChatServer(ThreadingTCPServer):
    """`answer` turns a sentence into its rewrite. `misbehave` takes over the whole reply."""

    daemon_threads, block_on_close = True, False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/v1"
        self.answer, self.misbehave, self.finish_reason = str, None, "stop"
        self.models, self.requests = [MODEL], []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        listed = [{"id": name, "object": "model"} for name in self.server.models]
        if self.path == "/v1/models":
            self.reply(200, {"object": "list", "data": listed or None})
        else:
            self.reply(404, b"404 page not found")

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        if server.misbehave:
            server.misbehave(self)
        elif self.path != "/v1/chat/completions":
            self.reply(404, b"404 page not found")
        elif request["model"] not in server.models:
            error = {"message": f"model '{request['model']}' not found", "type": "not_found_error"}
            self.reply(404, {"error": error})
        else:
            content = server.answer(request["messages"][-1]["content"].rpartition("Sentence: ")[2])
            message = {"role": "assistant", "content": content}
            choice = {"index": 0, "message": message, "finish_reason": server.finish_reason}
            self.reply(200, {"object": "chat.completion", "choices": [choice]})

    def reply(self, status, body, **headers):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        with suppress(OSError):  # The client may have hung up.
            self.send_response(status)
            for name, value in ({"Content-Length": len(content)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
