"""The ways to grade a text, a module each."""

STANDARD = "standard"
METHODS = {STANDARD: "Standard", "petersen": "Petersen and Ostendorf (grades 1 to 4)"}
