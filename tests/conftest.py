import os
import sys
from contextlib import suppress

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # There, offscreen Qt finds none of the system's fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.reading.source import Source
from readlevel_gui.workflows.check import check_text
from tests import texts
from tests.chat_server import ChatServer

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=80, database=None)
settings.load_profile("seeded")

NETWORK_EVENTS = ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname")
network_use = []
sys.addaudithook(lambda event, args: event in NETWORK_EVENTS and network_use.append(args[-1]))


@pytest.fixture(autouse=True)
def offline():
    """Every workflow has tests, so this holds them all to using no network."""
    network_use.clear()
    yield network_use
    assert not network_use


@pytest.fixture
def chat_server(offline):
    """The one exception: a test may connect to the stand-in that it started."""
    server = ChatServer()
    yield server
    server.close()
    offline[:] = [address for address in offline if address != server.server_address]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("READLEVEL_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def models():
    return Models()


@pytest.fixture(scope="session")
def read(models):
    return lambda text: Source.of(text).parsed(models.parser)


@pytest.fixture(scope="session")
def check(models):
    return lambda text, **criteria: check_text(text, models, Criteria(**criteria))


@pytest.fixture
def link():
    def make(path, target):
        with suppress(OSError):
            path.symlink_to(target, target_is_directory=target.is_dir())
        if not path.is_symlink():
            pytest.skip("Wine makes no symbolic links, and Windows only in Developer Mode.")

    return make


@pytest.fixture
def library(tmp_path):
    """A teacher's folder: five texts, and one file that cannot be read."""
    folder = tmp_path / "Lecturas de 4º"
    (folder / "unit 2").mkdir(parents=True)
    for name, text in {
        "a.txt": texts.EARLY_STORY,
        "b.TXT": texts.ESSAY,
        "unit 2/c.txt": texts.BEAVERS,
        "unit 2/d.txt": texts.VOLCANOES,
        "unit 2/e.md": texts.ARTICLE,
        "old.doc": "",
    }.items():
        (folder / name).write_text(text, "utf-8")
    return folder
