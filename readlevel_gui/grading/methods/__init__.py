"""The ways to grade a text, a module each."""

STANDARD, PETERSEN, FLESCH_KINCAID = "standard", "petersen", "flesch-kincaid"
NAIVE_BAYES, LANGUAGE_MODEL, LSTM = "naive-bayes", "language-model", "lstm"
METHODS = {
    STANDARD: "Standard",
    PETERSEN: "Petersen and Ostendorf (grades 1 to 4)",
    NAIVE_BAYES: "Naive Bayes (grades 7 to 10)",
    LANGUAGE_MODEL: "Language models (grades 7 to 10)",
    LSTM: "LSTM (grades 7 to 10)",
    FLESCH_KINCAID: "Flesch-Kincaid",
}
# These cost little, so every file is measured for them, and a change among them is instant.
QUICK_METHODS = (STANDARD, PETERSEN, FLESCH_KINCAID)

READING_EASE, ARI = "flesch-reading-ease", "ari"
# What a comparison can run, each under a short name.
COMPARED = {
    STANDARD: "Standard",
    PETERSEN: "Petersen and Ostendorf",
    NAIVE_BAYES: "Naive Bayes",
    LANGUAGE_MODEL: "Language models",
    LSTM: "LSTM",
    FLESCH_KINCAID: "Flesch-Kincaid",
    READING_EASE: "Flesch Reading Ease",
    ARI: "Automated Readability Index",
}
