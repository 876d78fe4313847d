"""The kinds of file, by suffix. Naming them needs none of the readers' libraries."""

DOCUMENTS = (".txt", ".md", ".docx", ".odt", ".rtf", ".pdf", ".html", ".htm", ".epub", ".pptx")
PICTURES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".webp")
DRAWN = (".pdf", *PICTURES)  # Read by compiled code, and perhaps by the recogniser.
READABLE = DOCUMENTS + PICTURES
# Documents that a teacher would expect to see listed, though they cannot be read.
ADVICE = {
    ".doc": "This is an old Word file. Open it in Word and save it as .docx.",
    ".ppt": "This is an old PowerPoint file. Open it in PowerPoint and save it as .pptx.",
    ".pages": "This is a Pages file. Open it in Pages and export it as .docx.",
    ".key": "This is a Keynote file. Open it in Keynote and export it as .pptx.",
    ".odp": "This is an Impress file. Open it in LibreOffice and save it as .pptx.",
    ".gdoc": "This is only a link to a Google Doc. Open it and download it as .docx.",
    ".gslides": "This is only a link to Google Slides. Open it and download it as .pptx.",
}
