import importlib
import os

import pytest


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """The launcher of a project in `tmp_path`, whose commands are recorded and not run."""
    module = importlib.reload(importlib.import_module("launch"))
    module.ROOT, module.VENV = tmp_path, tmp_path / ".venv"
    module.PYTHON = module.VENV / "python"
    module.VENV.mkdir()
    module.PYTHON.touch()
    (tmp_path / "pyproject.toml").write_text("first")
    module.commands, module.refused = [], None

    def run(*command):
        module.commands.append(" ".join(map(str, command)))
        return module.refused not in command

    module.run = run
    module.missing_build_tools = list
    monkeypatch.chdir(tmp_path)
    module.hand_over = lambda command: run(*command)
    return module


def installs(launch):
    return sum("pip install" in command for command in launch.commands)


def test_it_installs_once_and_again_when_the_dependencies_change(launch, capsys):
    launch.main(["check", "a.txt"])
    launch.main(["check", "b.txt"])
    assert installs(launch) == 1
    assert launch.commands[-1].endswith("-m readlevel_gui check b.txt")
    (launch.ROOT / "pyproject.toml").write_text("second")
    launch.main(["check", "a.txt"])
    assert installs(launch) == 2
    assert capsys.readouterr().out == ""


def test_a_failed_install_is_tried_again(launch):
    launch.refused = "install"
    with pytest.raises(SystemExit, match="Setting up failed"):
        launch.main(["check", "a.txt"])
    launch.refused = None
    launch.main(["check", "a.txt"])
    assert installs(launch) == 2


@pytest.mark.skipif(os.name == "nt", reason="Only Linux has system packages to install.")
def test_without_the_right_to_install_it_names_the_command(launch, monkeypatch):
    launch.refused, launch.missing_build_tools = "apt-get", lambda: ["g++"]
    monkeypatch.setattr(launch.shutil, "which", lambda name: name)
    with pytest.raises(SystemExit, match=r"sudo apt-get install -y g\+\+"):
        launch.main(["check", "a.txt"])
    assert installs(launch) == 0
