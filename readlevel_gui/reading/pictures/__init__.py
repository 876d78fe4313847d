"""Reading the text in scans, photos and screenshots."""

NO_TEXT = (
    "No text was found in this picture. If it has some, it may be too small or blurred: take it "
    "again from closer, in good light."
)
ILLEGIBLE = (
    "The writing in this picture could not be read well enough to grade. It may be blurred, or "
    "handwritten. Take a sharper picture of a printed page, or type a passage in."
)
