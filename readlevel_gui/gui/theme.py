"""The visual system: colour, type, spacing and icons. `resources/theme.qss` dresses Qt in it."""

from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from readlevel_gui.locations import RESOURCES

TIGHT, GAP, MARGIN, WIDE = 4, 8, 16, 24  # Spacing, in pixels.
RADIUS = 6
SMALL, LARGE, TITLE, DISPLAY = 0.92, 1.15, 1.5, 2.2  # Type, in times the usual size.

_FACE, _READING_FACE = "Inter", "Literata"
_LEAST_PIXELS = 13  # Of the usual type. A larger system font is followed.
_TELLS_CONTRAST = hasattr(Qt, "ContrastPreference")  # Since Qt 6.10.
_SHARPNESS = 2  # Of an icon, for dense screens.


class Theme(NamedTuple):
    window: QColor  # Behind panels and dialogs.
    paper: QColor  # Behind her text, lists and cards.
    ink: QColor
    quiet: QColor  # Text that matters less, and is still legible.
    line: QColor  # Between parts.
    edge: QColor  # Around controls.
    accent: QColor
    on_accent: QColor
    good: QColor
    hard: QColor  # For fills. `caution` is its shade for text.
    caution: QColor
    bad: QColor
    surprising: QColor

    @property
    def is_dark(self) -> bool:
        return self.window.lightness() < 128

    @property
    def is_high_contrast(self) -> bool:
        return self.window == self.paper


def _theme(colours: str) -> Theme:
    return Theme(*(QColor(f"#{colour}") for colour in colours.split()))


# window paper  ink    quiet  line   edge   accent on_acc good   hard   caution bad   surprising
LIGHT = _theme(
    "f7f6f3 ffffff 1d2126 5d636c e4e2dd c9c7c1 1f5cc4 ffffff 17754a f59e0b 935000 b3261e 8f5bd6"
)
DARK = _theme(
    "222428 191a1d e8e6e1 a3a7ae 34373c 50545b 85b4ff 0c1526 6fd3a0 e9a23b f2b95f ff9a90 a982e6"
)
BLACK_ON_WHITE = _theme(
    "ffffff ffffff 000000 242424 000000 000000 0033a8 ffffff 00522b ffb000 663300 990000 6a1fd0"
)
WHITE_ON_BLACK = _theme(
    "000000 000000 ffffff e6e6e6 ffffff ffffff 6fe3ff 000000 7dffb0 ffd000 ffe14d ffb0a8 d0b0ff"
)
THEMES = (LIGHT, DARK, BLACK_ON_WHITE, WHITE_ON_BLACK)


class Tone(Enum):
    """What a piece of text or an icon means. Each value names a colour of the theme."""

    PLAIN = "ink"
    QUIET = "quiet"
    ACCENT = "accent"
    GOOD = "good"
    CAUTION = "caution"
    BAD = "bad"

    @property
    def colour(self) -> QColor:
        return getattr(current_theme(), self.value)


def current_theme() -> Theme:
    window = QApplication.palette().window().color()
    return next((theme for theme in THEMES if theme.window == window), LIGHT)


def choose_theme(appearance: str) -> Theme:
    """`appearance` is one of the settings' `APPEARANCES`."""
    hints = QApplication.styleHints()
    is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    if appearance == "contrast" or (appearance == "system" and _system_wants_contrast()):
        return WHITE_ON_BLACK if is_dark else BLACK_ON_WHITE
    return DARK if appearance == "dark" or (appearance == "system" and is_dark) else LIGHT


def on_system_change(receiver: Callable[[], object]) -> None:
    hints = QApplication.styleHints()
    hints.colorSchemeChanged.connect(receiver)
    if _TELLS_CONTRAST:
        hints.accessibility().contrastPreferenceChanged.connect(receiver)


def _system_wants_contrast() -> bool:
    hints = QApplication.styleHints()
    return _TELLS_CONTRAST and (
        hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    )


def apply_theme(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if not application.styleSheet():
        application.setStyle("Fusion")
        application.setFont(_usual_font())
        # On a Mac, Tab would pass over buttons, which have no Alt keys there.
        application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    if (sheet := _style_sheet(theme)) != application.styleSheet():
        application.setPalette(_palette(theme))
        application.setStyleSheet(sheet)


def tint(colour: QColor, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def scaled_font(size: float, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * size)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def reading_font(size: float, bold: bool = False) -> QFont:
    """For her text, wherever it is quoted. Its own line spacing is one and a half."""
    font = scaled_font(size, bold)
    font.setFamilies([_READING_FACE, *font.families()])
    font.setFeature(QFont.Tag("liga"), 0)  # Each letter stands alone, to be marked or edited.
    return font


def icon(name: str, colour: QColor | None = None, side: int = 16, gap: int = 0) -> QIcon:
    """One of `resources/icons`, in the theme's ink unless told otherwise, with `gap` after it."""
    return _icon(name, (colour or current_theme().ink).name(), side, gap)


@lru_cache(maxsize=256)
def _icon(name: str, colour: str, side: int, gap: int) -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8")
    picture = QPixmap(_SHARPNESS * (side + gap), _SHARPNESS * side)
    picture.setDevicePixelRatio(_SHARPNESS)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        coloured = QByteArray(drawing.replace("currentColor", colour).encode())
        QSvgRenderer(coloured).render(painter, QRectF(0, 0, side, side))
    return QIcon(picture)


@cache
def _usual_font() -> QFont:
    for face in (_FACE, _READING_FACE):
        for path in sorted((RESOURCES / "fonts").glob(f"{face}-*.ttf")):
            QFontDatabase.addApplicationFont(str(path))
    font = QApplication.font()
    least = _LEAST_PIXELS * 72 / QApplication.primaryScreen().logicalDotsPerInch()
    font.setFamilies([_FACE, font.family()])
    font.setPointSizeF(max(font.pointSizeF(), least))
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def _palette(theme: Theme) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(theme.paper, theme.window)
    for roles, colour in (
        ((role.Base, role.Button, role.ToolTipBase), theme.paper),
        ((role.AlternateBase,), _mix(theme.paper, theme.window, 0.6)),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.ink),
        ((role.PlaceholderText,), theme.quiet),
        ((role.Accent, role.Link), theme.accent),
        ((role.Highlight,), _selected(theme)),
        ((role.HighlightedText,), theme.on_accent if theme.is_high_contrast else theme.ink),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, _faint(theme))
    return palette


def _style_sheet(theme: Theme) -> str:
    shades = theme._asdict() | {
        "faint": _faint(theme),
        "hover": _mix(theme.window, theme.ink, 0.07),
        "pressed": _mix(theme.window, theme.ink, 0.13),
        "accent_hover": _mix(theme.accent, theme.ink, 0.2),
        "selected": _selected(theme),
        "on_selected": theme.on_accent if theme.is_high_contrast else theme.ink,
        "caution_fill": _mix(theme.paper, theme.hard, 0.14),
        "accent_fill": _mix(theme.paper, theme.accent, 0.09),
        "good_fill": _mix(theme.paper, theme.good, 0.1),
        "bad_fill": _mix(theme.paper, theme.bad, 0.09),
    }
    return Template((RESOURCES / "theme.qss").read_text("utf-8")).substitute(
        {name: colour.name() for name, colour in shades.items()},
        radius=f"{RADIUS}px",
        controls=(RESOURCES / "icons" / "controls").as_posix(),
        tick="tick-on-dark" if theme.is_dark else "tick-on-light",
        underline="4px" if theme.is_high_contrast else "2px",  # Of the chosen tab.
        outline=theme.line.name() if theme.is_high_contrast else "transparent",
    )


def _faint(theme: Theme) -> QColor:
    return _mix(theme.window, theme.ink, 0.45)


def _selected(theme: Theme) -> QColor:
    return theme.accent if theme.is_high_contrast else _mix(theme.paper, theme.accent, 0.2)


def _mix(base: QColor, other: QColor, share: float) -> QColor:
    return QColor(
        round(base.red() + share * (other.red() - base.red())),
        round(base.green() + share * (other.green() - base.green())),
        round(base.blue() + share * (other.blue() - base.blue())),
    )
