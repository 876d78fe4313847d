"""Reading the text in scans, photos and screenshots."""
