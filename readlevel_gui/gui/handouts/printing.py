"""A handout's pages on a printer, in a PDF, or as a picture."""

import sys
from functools import cache
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.gui.handouts.pages import draw_page, set_pages
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.workflows.handouts.sheet import Paper, Sheet

_PAGE_SIZES = {Paper.LETTER: QPageSize.PageSizeId.Letter, Paper.A4: QPageSize.PageSizeId.A4}


@cache
def start_without_a_window() -> object:
    """Qt's fonts need an application. On Linux, only its offscreen one starts with no screen."""
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    return QGuiApplication.instance() or QGuiApplication(["readlevel", *platform])


def use_paper(device: QPagedPaintDevice, paper: Paper) -> None:
    device.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    device.setPageMargins(QMarginsF())


def write_pdf(sheet: Sheet, file: BinaryIO, progress: Progress = unwatched) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(sheet.title)
    writer.setCreator("ReadLevel")
    use_paper(writer, sheet.paper)
    print_sheet(sheet, writer, progress)
    file.write(buffer.data().data())


def print_sheet(sheet: Sheet, device: QPagedPaintDevice, progress: Progress = unwatched) -> None:
    """It fits the paper that the device has, which she may have changed in the printer's dialog."""
    pages, wanted = set_pages(sheet, stage(progress, 0, 0.5)), device.pageRanges()
    pages = [page for n, page in enumerate(pages, 1) if wanted.isEmpty() or wanted.contains(n)]
    paper = device.pageLayout().fullRectPixels(device.logicalDpiX())
    scale = min(paper.width() / sheet.paper.size[0], paper.height() / sheet.paper.size[1])
    painter = QPainter()
    if not painter.begin(device):
        raise ReadLevelError("The printer did not take the handout. Save it as a PDF instead.")
    try:
        for number, page in enumerate(pages):
            progress(0.5 + number / len(pages) / 2)
            if number:
                device.newPage()
            draw_page(page, painter, scale)
    finally:
        painter.end()


def picture_of(
    sheet: Sheet, page: int, width: int, progress: Progress = unwatched
) -> tuple[QImage, int]:
    """That page from 0, or else the last, and how many there are."""
    pages = set_pages(sheet, progress)
    scale = width / sheet.paper.size[0]
    picture = QImage(width, round(scale * sheet.paper.size[1]), QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_page(pages[min(page, len(pages) - 1)], painter, scale)
    return picture, len(pages)
