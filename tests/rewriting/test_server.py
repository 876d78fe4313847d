from dataclasses import replace

import pytest

from readlevel_gui.errors import Cancelled
from readlevel_gui.rewriting.writers.interface import WriterError
from readlevel_gui.rewriting.writers.server import MOST_BYTES, ServedModel, Server
from tests.chat_server import MODEL


def ask(server, model=MODEL, waiting=lambda: None):
    return server.chat(model, [{"role": "user", "content": "Hello."}], waiting)


@pytest.mark.parametrize(
    "address",
    [
        "http://example.invalid:11434/v1",
        "http://192.0.2.1:11434/v1",
        "http://0.0.0.0:11434/v1",
        "http://127.0.0.1.example.invalid/v1",
        "http://localhost.example.invalid/v1",
        "http://127.0.0.1@example.invalid/v1",
        "http://user@127.0.0.1/v1",
        "http://[2001:db8::1]/v1",
        "https://127.0.0.1/v1",
        "file:///v1",
        "http://127.0.0.1:99999/v1",
        "http://127.0.0.1/v 1",
        "",
    ],
)
def test_any_other_address_is_refused_before_a_look_up_or_a_connection(address, offline):
    with pytest.raises(ValueError, match="only to this computer"):
        Server.at(address)
    assert offline == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("localhost:1234", "http://127.0.0.1:1234/v1"),
        (" http://LOCALHOST:8080/v1/ ", "http://127.0.0.1:8080/v1"),
        ("http://[::1]:11434", "http://[::1]:11434/v1"),
    ],
)
def test_this_computer_as_people_type_it(typed, meant):
    assert str(Server.at(typed)) == meant


def test_a_model_that_the_server_would_run_elsewhere_is_neither_listed_nor_taken(chat_server):
    chat_server.models.append("big:120b-cloud")
    assert Server.at(chat_server.url).models(lambda: None) == [MODEL]
    with pytest.raises(ValueError, match="cloud"):
        ServedModel.named(chat_server.url, "big:120b-cloud")


def test_a_proxy_is_ignored(chat_server, monkeypatch):
    """The proxy is the stand-in itself, which knows no whole address as a path."""
    for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
        monkeypatch.setenv(name, chat_server.url.removesuffix("/v1"))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert ask(Server.at(chat_server.url)) == ("Hello.", False)


@pytest.mark.parametrize(
    ("status", "body", "headers", "message"),
    [
        (307, b"", {"Location": "/v1/chat/completions"}, "follows no redirect"),
        (500, b"", {}, "error 500"),
        (404, b"404 page not found", {}, "not a chat model's"),
        (200, b"<html>", {}, "not a chat model's"),
        (200, b"[" * 100_000, {}, "not a chat model's"),
        (200, {"choices": []}, {}, "not a chat model's"),
        (200, {"choices": [{"message": {"content": 7}}]}, {}, "not a chat model's"),
        (200, b'{"choi', {"Content-Length": 500}, "cut off"),
        (200, b" " * 2 * MOST_BYTES, {}, "far too long"),
    ],
    ids=range(9),
)
def test_a_bad_reply_gets_a_clear_message(chat_server, status, body, headers, message):
    chat_server.misbehave = lambda handler: handler.reply(status, body, **headers)
    with pytest.raises(WriterError, match=message):
        ask(Server.at(chat_server.url))
    assert len(chat_server.requests) == 1


def test_a_missing_model_and_no_server(chat_server):
    with pytest.raises(WriterError, match="no model called “other”"):
        ask(Server.at(chat_server.url), "other")
    chat_server.close()
    with pytest.raises(WriterError, match="Nothing answers"):
        ask(Server.at(chat_server.url))


def test_a_slow_answer_is_given_up_or_cancelled_while_the_server_still_works(chat_server):
    chat_server.misbehave = lambda _: chat_server.closing.wait()
    with pytest.raises(WriterError, match=r"took over 0\.1 seconds"):
        ask(replace(Server.at(chat_server.url), most_seconds=0.1))

    def cancel():
        raise Cancelled

    with pytest.raises(Cancelled):
        ask(Server.at(chat_server.url), waiting=cancel)
