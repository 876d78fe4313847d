"""Levelled folders and labels for the tests of profiles."""

from readlevel_gui.grading.profile import Example, Label, Profile
from readlevel_gui.text.text_key import text_key
from tests import texts

EASY = {"hen.txt": texts.EARLY_STORY, "plants.txt": texts.PLAIN_PHOTOSYNTHESIS}
MIDDLING = {"volcano.txt": texts.VOLCANOES, "estuary.txt": texts.ARTICLE}
HARD = {"puppies.txt": texts.TANGLED_PUPPIES, "printing.txt": texts.ESSAY}


def levelled_folder(folder, easy="Red", middling="Blue", hard="Green"):
    for level, files in ((easy, EASY), (middling, MIDDLING), (hard, HARD)):
        (folder / level).mkdir(parents=True)
        for name, text in files.items():
            (folder / level / name).write_text(text, "utf-8")
    return folder


def label(text, level, is_correction=False):
    example = Example(4.0, 0.1, {"clauses.1": 1.5})
    return Label(text_key(text), level, example, text, f"{text}.txt", is_correction)


def profile_of(levels, name="Mine", names=()):
    """From a level for each text. Gives the texts by key too."""
    labels = tuple(label(text, level) for text, level in levels.items())
    return Profile(name, names, labels), {text_key(text): text for text in levels}
