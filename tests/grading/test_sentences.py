import pytest

from tests import texts


@pytest.fixture(scope="module")
def sentence(check):
    return lambda text, **criteria: check(text, **criteria).sentences[0]


def test_the_hardest_sentences_come_with_their_causes(check):
    hardest = check(texts.ARTICLE, reader=4).hardest_sentences()
    by_opening = {sentence.text[:11]: sentence.reasons for sentence in hardest[:2]}
    assert set(by_opening) == {"Because the", "The dense v"}
    assert by_opening["Because the"][:3] == (
        "29 words",
        "three clauses",
        "rare words: brackish, organisms, inhabit",  # "Estuary" has come before.
    )


def test_an_easy_text_has_no_hard_sentence(check):
    assert check(texts.EARLY_STORY, reader=2).hardest_sentences() == []


def test_the_reader_changes_what_is_hard_but_no_difficulty(check):
    young, old = (check(texts.ARTICLE, reader=reader).sentences for reader in (1, 8))
    assert [s.difficulty for s in young] == [s.difficulty for s in old]
    assert [s.hard for s in young] == [s.difficulty >= 3 for s in young]
    assert [s.hard for s in old] == [s.difficulty >= 10 for s in old]


@pytest.mark.parametrize("frame", ["{} went to the shop with her dog.", "We all smiled at {}."])
def test_a_name_alone_does_not_make_a_sentence_hard(sentence, frame):
    plain, strange = (sentence(frame.format(name)) for name in ("Ann", "Xochiquetzal Nkemelu"))
    assert strange.perplexity == pytest.approx(plain.perplexity)
    assert strange.difficulty == pytest.approx(plain.difficulty, abs=0.5)


def test_difficulty_keeps_rising_with_length(sentence):
    clauses = ["the dog ran to the park", "the boy threw a ball", "they played in the sun"]
    difficulties = [
        sentence(f"Then {', and '.join(clauses * times)}.").difficulty for times in (1, 2, 4, 8, 32)
    ]
    assert difficulties == sorted(set(difficulties))


def test_unusual_wording_has_the_higher_perplexity(sentence):
    usual, unusual = sentence("He went to the door."), sentence("Door the to went he.")
    assert unusual.perplexity > 10 * usual.perplexity


def test_formulas_use_our_own_counts(check):
    verdict = check("Dr. Lee sat. The happy cat ran away.")
    assert (verdict.words, verdict.syllables) == (8, 11)
    assert verdict.formulas.flesch_kincaid == pytest.approx(0.39 * 4 + 11.8 * 11 / 8 - 15.59)
    assert verdict.formulas.flesch_reading_ease == pytest.approx(206.835 - 4.06 - 84.6 * 11 / 8)
