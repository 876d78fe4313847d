"""The one connection that ReadLevel can open: to a chat server on this computer.

It speaks the API that Ollama, LM Studio and llama.cpp share. `http.client` knows no proxies and
follows no redirects, and the socket is opened here, by number, so that no name is looked up.
"""

import json
import socket
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, IncompleteRead
from ipaddress import ip_address
from threading import Thread
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from readlevel_gui.rewriting.writers.interface import WriterError

USUAL_ADDRESSES = {
    "Ollama": "http://127.0.0.1:11434/v1",
    "LM Studio": "http://127.0.0.1:1234/v1",
    "llama.cpp": "http://127.0.0.1:8080/v1",
}
MOST_BYTES = 1_000_000
_POLL_SECONDS = 0.05
_NOT_CHAT = "The answer from {} is not a chat model's. Check the address."


class Answer(NamedTuple):
    text: str
    is_cut_off: bool


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    path: str
    most_seconds: float = 180  # For one answer. The first has to load the model.

    @classmethod
    def at(cls, address: str) -> Self:
        """Raises `ValueError` unless the address is this computer's."""
        try:
            parts = urlsplit(address.strip() if "//" in address else f"http://{address.strip()}")
            host = ip_address(
                "127.0.0.1" if parts.hostname == "localhost" else parts.hostname or ""
            )
            is_plain = parts.path.isascii() and parts.path.isprintable() and " " not in parts.path
            if parts.scheme == "http" and host.is_loopback and is_plain and "@" not in parts.netloc:
                return cls(str(host), parts.port or 80, parts.path.rstrip("/") or "/v1")
        except ValueError:
            pass
        raise ValueError(
            "ReadLevel connects only to this computer, so the address must start with "
            f"http://127.0.0.1 or http://localhost, as {USUAL_ADDRESSES['Ollama']} does."
        )

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}{self.path}"

    def models(self, waiting: Callable[[], None]) -> list[str]:
        """`waiting` is called many times a second, and may raise to cancel."""
        listed = self._ask("/models", None, waiting)
        try:
            names = [model["id"] + "" for model in listed["data"] or ()]
        except (KeyError, TypeError) as error:
            raise WriterError(_NOT_CHAT.format(self)) from error
        return [name for name in names if name.isprintable() and not is_in_the_cloud(name)]

    def chat(
        self,
        model: str,
        messages: Sequence[Mapping[str, str]],
        waiting: Callable[[], None],
        **sampling: float,
    ) -> Answer:
        request = {"model": model, "messages": messages, "stream": False, **sampling}
        reply = self._ask("/chat/completions", request, waiting)
        try:
            choice = reply["choices"][0]
            text = (choice["message"]["content"] or "") + ""
            return Answer(text, choice.get("finish_reason") == "length")
        except (LookupError, TypeError) as error:
            raise WriterError(_NOT_CHAT.format(self)) from error

    def _ask(self, path: str, request: dict[str, Any] | None, waiting: Callable[[], None]) -> Any:
        try:
            status, body = self._exchange(path, request, waiting)
        except ConnectionRefusedError as error:
            raise WriterError(
                f"Nothing answers at {self}. Start Ollama, LM Studio or llama.cpp, and try again."
            ) from error
        except TimeoutError as error:
            raise WriterError(
                f"The model took over {self.most_seconds:g} seconds to answer. Try a smaller one."
            ) from error
        except (OSError, IncompleteRead) as error:
            raise WriterError(
                f"The answer from {self} was cut off. Is it still running?"
            ) from error
        except HTTPException as error:
            raise WriterError(_NOT_CHAT.format(self)) from error
        if len(body) > MOST_BYTES:
            raise WriterError(f"The answer from {self} is far too long to be a sentence.")
        if status != 200:
            raise WriterError(self._refusal(status, body, request["model"] if request else ""))
        try:
            return json.loads(body)
        except (ValueError, RecursionError) as error:
            raise WriterError(_NOT_CHAT.format(self)) from error

    def _refusal(self, status: int, body: bytes, model: str) -> str:
        if 300 <= status < 400:
            return f"{self} sent ReadLevel to another address, and it follows no redirect."
        if model and status in (400, 404) and b"model" in body.lower():
            return f"The server has no model called “{model}”. Download it, or choose another."
        if status == 404:
            return _NOT_CHAT.format(self)
        return f"The server at {self} failed, with error {status}. Its own log should say why."

    def _exchange(
        self, path: str, request: dict[str, Any] | None, waiting: Callable[[], None]
    ) -> tuple[int, bytes]:
        """On a thread of its own, since a read cannot be cancelled."""
        outcome: Future[tuple[int, bytes]] = Future()
        deadline = time.monotonic() + self.most_seconds
        with socket.socket(socket.AF_INET6 if ":" in self.host else socket.AF_INET) as line:
            Thread(target=self._send, args=(line, path, request, outcome), daemon=True).start()
            try:
                while not wait([outcome], _POLL_SECONDS).done:
                    waiting()
                    if time.monotonic() > deadline:
                        raise TimeoutError
            finally:
                with suppress(OSError):  # Hanging up also stops the model.
                    line.shutdown(socket.SHUT_RDWR)
        return outcome.result()

    def _send(
        self,
        line: socket.socket,
        path: str,
        request: dict[str, Any] | None,
        outcome: Future[tuple[int, bytes]],
    ) -> None:
        try:
            line.connect((self.host, self.port))
            connection = HTTPConnection(self.host, self.port)
            connection.sock = line
            method, body = ("POST", json.dumps(request).encode()) if request else ("GET", None)
            connection.request(method, self.path + path, body, {"Content-Type": "application/json"})
            with connection.getresponse() as response:
                content = response.read(MOST_BYTES + 1)
                if response.length and len(content) <= MOST_BYTES:
                    raise IncompleteRead(content)
                outcome.set_result((response.status, content))
        except Exception as error:
            outcome.set_exception(error)


def is_in_the_cloud(model: str) -> bool:
    """Ollama names a model so when it passes the text on to its own servers."""
    return model.lower().endswith(("-cloud", ":cloud"))


@dataclass(frozen=True)
class ServedModel:
    server: Server
    name: str

    @classmethod
    def named(cls, address: str | None, name: str | None) -> Self | None:
        """None if neither is given. Raises `ValueError` unless it runs on this computer."""
        if address is None:
            if name is not None:
                raise ValueError("Give the address of the server that has this model.")
            return None
        server = Server.at(address)
        if not name or not name.strip() or not name.isprintable():
            raise ValueError("Give the name of a model that the server has.")
        if is_in_the_cloud(name.strip()):
            raise ValueError(f"“{name}” runs in the cloud, so your text would leave this computer.")
        return cls(server, name.strip())
