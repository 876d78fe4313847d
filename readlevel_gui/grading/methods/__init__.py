"""The registry of the ways to grade a text. The flags, menus, comparison and build all read it.

To add a method, write a module that defines an `interface.Method`, and register it below.
It is named here, not imported, because `--help` and the window's opening wait for this module.
"""

STANDARD, PETERSEN, FLESCH_KINCAID = "standard", "petersen", "flesch-kincaid"
READING_EASE, ARI = "flesch-reading-ease", "ari"
# These cost little, so every file is measured for them, and a change among them is instant.
QUICK_METHODS = (STANDARD, FLESCH_KINCAID)

METHODS: dict[str, str] = {}  # Those that give a verdict, with their titles in a menu.
COMPARED: dict[str, str] = {}  # All of them, with short titles.
DEFINITIONS: dict[str, str] = {}  # Where each is defined, as "module:name".


def register(name: str, title: str, definition: str, covers: str = "", grades: bool = True) -> None:
    """A leading dot in `definition` means this package. Unless it `grades`, it is only compared."""
    DEFINITIONS[name] = __name__ + definition if definition.startswith(".") else definition
    COMPARED[name] = title
    if grades:
        METHODS[name] = f"{title} ({covers})" if covers else title


register(STANDARD, "Standard", ".standard:METHOD")
register(PETERSEN, "Petersen and Ostendorf", ".petersen:METHOD", "grades 1 to 4")
register("naive-bayes", "Naive Bayes", ".naive_bayes:METHOD", "grades 6 to 10")
register("language-model", "Language models", ".language_models:METHOD", "grades 6 to 10")
register("lstm", "LSTM", ".lstm:METHOD", "grades 6 to 10")
register(FLESCH_KINCAID, "Flesch-Kincaid", ".flesch_kincaid:METHOD")
register(READING_EASE, "Flesch Reading Ease", ".flesch_kincaid:BASELINE", grades=False)
register(ARI, "Automated Readability Index", ".flesch_kincaid:BASELINE", grades=False)
