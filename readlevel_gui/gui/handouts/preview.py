"""One page of a handout at a time, just as it will print."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from readlevel_gui.gui.handouts.pages import reading_font
from readlevel_gui.gui.handouts.printing import picture_of
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.theme import GAP, TIGHT
from readlevel_gui.gui.widgets import Button, Kind, column, row
from readlevel_gui.workflows.handouts.sheet import Sheet

_PAUSE_MS = 120
_AROUND_THE_PAGE = 48  # Pixels, with the scroll bar's.
_WIDEST_PAGE = 820


class Preview(QWidget):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        reading_font()  # Fonts are added on the window's thread.
        self._sheet: Sheet | None = None
        self.page = self.pages = 0
        self.lane = Lane(worker, self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.picture, self.place = QLabel(alignment=Qt.AlignmentFlag.AlignCenter), QLabel()
        self.back = Button("", "chevron-left", Kind.QUIET, "Previous page")
        self.forward = Button("", "chevron-right", Kind.QUIET, "Next page")
        self.turning = row(self.back, self.place, self.forward)  # For the dialog to place.
        for button in (self.back, self.forward):
            button.setEnabled(False)
        self._desk = QScrollArea(widgetResizable=True)
        self._desk.setAccessibleName("Preview")
        self._desk.setObjectName("desk")
        self._desk.setWidget(self.picture)
        self.picture.setMargin(GAP + TIGHT)

        column(self._desk, on=self)
        self._pause.timeout.connect(self._draw)
        self.back.clicked.connect(lambda: self._turn(-1))
        self.forward.clicked.connect(lambda: self._turn(1))

    def show_sheet(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._pause.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._pause.start()

    def _turn(self, step: int) -> None:
        self.page = max(0, min(self.page + step, self.pages - 1))
        self._desk.verticalScrollBar().setValue(0)
        self._draw()

    def _draw(self) -> None:
        if sheet := self._sheet:
            room = min(_WIDEST_PAGE, self._desk.width() - _AROUND_THE_PAGE)
            page, width = self.page, round(room * self.devicePixelRatio())
            self.lane.start(lambda job: picture_of(sheet, page, width, job.progress), self._show)

    def _show(self, drawn: tuple[QImage, int]) -> None:
        picture, self.pages = drawn
        self.page = min(self.page, self.pages - 1)
        picture.setDevicePixelRatio(self.devicePixelRatio())
        self.picture.setPixmap(QPixmap.fromImage(picture))
        self.place.setText(f"Page {self.page + 1} of {self.pages}")
        self.back.setEnabled(self.page > 0)
        self.forward.setEnabled(self.page < self.pages - 1)
