from frozen_files import used


def framework(name):
    """A Qt library as PyInstaller lays it out for macOS."""
    folder = f"PySide6/Qt/lib/{name}.framework"
    return [
        (f"{folder}/Versions/A/{name}", f"/wheel/{name}", "BINARY"),
        (f"{folder}/Versions/Current", "A", "SYMLINK"),
        (f"{folder}/{name}", f"Versions/Current/{name}", "SYMLINK"),
        (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        (f"plugins/{name}", f"../{name}", "SYMLINK"),
    ]


def test_an_unused_library_goes_with_every_link_to_it_and_a_used_one_keeps_its_links():
    assert used([*framework("QtNetwork"), *framework("QtCore")]) == framework("QtCore")


def test_only_the_english_hyphenation_is_kept():
    english, german = (
        (f"pyphen/dictionaries/hyph_{code}.dic", "/wheel", "DATA") for code in ("en_US", "de_DE")
    )
    assert used([english, german]) == [english]
