import importlib
import pkgutil
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.rewriting import rules
from readlevel_gui.rewriting.edits import Kind, edited
from readlevel_gui.rewriting.rules.inflection import article_for, inflected
from readlevel_gui.rewriting.rules.offers import Rewriter
from readlevel_gui.rewriting.rules.proposing import quotations
from readlevel_gui.rewriting.rules.rule import Rule
from readlevel_gui.rewriting.rules.swaps import TAGS, listed_swaps
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import LeftOut
from readlevel_gui.text.lexicon import is_familiar, is_listed, zipf
from readlevel_gui.workflows.check import check_text
from tests import texts

RULES = {
    value.name: value
    for module in pkgutil.iter_modules(rules.__path__)
    for value in vars(importlib.import_module(f"{rules.__name__}.{module.name}")).values()
    if isinstance(value, Rule)
}
LEFT_WHOLE = [
    "If the rain stops and the field is dry, we play.",
    "The mayor said that the bridge was safe, and the road would open on Monday.",
    "The bridge is safe, and the road will open on Monday, said the mayor.",
    "She did not leave the party because she was tired.",
    "We packed some bread, a little cheese, and a bottle of water for the trip.",
    "The boy who found the ring and gave it back got a reward.",
    "The two gases combine with each other to form a white solid.",
    "She wondered why there were two doors that looked so very different.",
    "No bird can fly to the moon and come back in a day.",
    "Nobody owns a dog that can talk to people.",
    "Did the river flood the fields, and did the farmers move their sheep?",
    "Not only did the roof leak badly, but the walls were damp too.",
    "The river flooded the lower fields,[4] and the farmers moved their sheep.",
]
PARAGRAPHS = [p for t in (texts.ESSAY, texts.ARTICLE, texts.STORY) for p in t.split("\n\n")[1:]]


def versions(case):
    return [re.sub(r"\[(.*?)\|(.*?)\]", rf"\{side}", case) for side in (1, 2)]


@pytest.fixture(scope="module")
def rewrites(models, read):
    def proposed(text, *kinds, rule=None):
        rewriter = Rewriter(read(text), models)
        found = (p for s in rewriter.document.sentences for p in rewriter.proposals(s))
        return [
            edited(text, p.edits)
            for p in found
            if p.kind in (kinds or Kind) and rule in (None, p.rule)
        ]

    return proposed


@pytest.fixture(scope="module")
def offers(models, read):
    def offered(text, taught=frozenset()):
        rewriter = Rewriter(read(text), models)
        return [o for s in rewriter.document.sentences for o in rewriter.offers(s.start, taught)]

    return offered


@pytest.mark.parametrize("name", RULES)
def test_a_rule_handles_and_leaves_its_examples(rewrites, name):
    assert RULES[name].handles
    assert RULES[name].leaves
    for old, new in map(versions, RULES[name].handles):
        assert new in rewrites(old, rule=name)
    for sentence in RULES[name].leaves:
        assert rewrites(sentence, rule=name) == []


@pytest.mark.parametrize("sentence", LEFT_WHOLE)
def test_no_split_where_it_would_change_the_meaning(rewrites, sentence):
    assert rewrites(sentence, Kind.SPLIT, Kind.ASIDE) == []


@pytest.mark.parametrize("marks", ['""', "“”", "''", "‘’", "«»"])
def test_a_quotation_is_never_touched(rewrites, marks):
    words = "We were lost. The boys' boat was enormous, but nobody could steer it. It was late."
    assert len(rewrites(words)) == 2
    assert rewrites(f"She wrote: {marks[0]}{words}{marks[1]}") == []


def test_speech_that_runs_over_paragraphs_is_all_quoted():
    text = 'He began. "One.\n\n"Two." He sat. The dogs\' bowl wasn\'t there.'
    assert [text[start:end] for start, end in quotations(text)] == ['"One.', '"Two."']


def test_a_topic_term_or_a_taught_word_is_never_replaced(offers):
    passing = "The hot metal emits a faint red light in the dark room."
    assert [offer.title for offer in offers(passing)] == ["Say “gives off” for “emits”"]
    assert offers(passing, taught=frozenset({"emit"})) == []
    mention = "Last year the old castle was hit by a calamity."
    topic = f"A calamity is an event that does great harm. {mention} No calamity is small."
    assert any("calamity" in offer.title for offer in offers(mention))
    assert not any("calamity" in offer.title for offer in offers(topic))


def test_two_subjects_are_not_parted(rewrites):
    sentence = "We went back a year later; but the old man and his dog were not there at all."
    assert rewrites(sentence) == [sentence.replace("; but", ". But")]


def test_her_own_characters_stay(rewrites):
    text = "🙂 The girl’s “magic” café lost its old\nroof last week, but\nthe walls didn’t fall."
    assert rewrites(text) == [text.replace(", but", ". But")]


def test_verse_is_left_alone(rewrites):
    assert rewrites(texts.POEM.replace("yellow", "enormous")) == []


def test_each_offer_has_the_effect_that_it_shows(offers, check):
    text, verdict = texts.ESSAY, check(texts.ESSAY)
    before = {s.start: s.difficulty - verdict.shift for s in verdict.sentences}
    found = offers(text)
    assert {offer.kind for offer in found} >= {Kind.SPLIT, Kind.WORD}
    for offer in found:
        after = check(edited(text, offer.edits))
        new = [s for s in after.sentences if s.start >= offer.start][: len(offer.after)]
        assert [s.text for s in new] == list(offer.sentences)
        assert [s.difficulty - after.shift for s in new] == pytest.approx(offer.after)
        assert offer.before == pytest.approx(before[offer.start])
        assert (min if offer.kind is Kind.EXPLANATION else max)(offer.after) < offer.before


@settings(max_examples=25)
@given(st.sampled_from(PARAGRAPHS), st.data())
def test_edits_stay_inside_their_sentence_however_it_is_typed(models, read, paragraph, data):
    words = paragraph.split()
    for _ in range(3):
        noise = data.draw(
            st.sampled_from(["(", ")", "—", ";", ",", "🙂", "and", "\n", "which", "…"])
        )
        words.insert(data.draw(st.integers(0, len(words))), noise)
    rewriter = Rewriter(read(" ".join(words)), models)
    for sentence in rewriter.document.sentences:
        for proposal in rewriter.proposals(sentence):
            ends = [end for edit in proposal.edits for end in edit[:2]]
            assert [sentence.start, *ends, sentence.end] == sorted(
                [sentence.start, *ends, sentence.end]
            )


def test_every_commoner_word_is_commoner_and_has_real_forms():
    for swap in (swap for swaps in listed_swaps().values() for swap in swaps):
        rarest = min(swap.commoner.split(), key=zipf)
        is_shorter = len(swap.commoner.split()) < len(swap.harder)
        assert is_shorter or is_familiar(rarest) or zipf(rarest) > min(map(zipf, swap.harder)), swap
        is_inflected = swap.part_of_speech in ("verb", "noun")
        tags = TAGS[swap.part_of_speech] if is_inflected else ("NN",)
        forms = [form for tag in tags if (form := inflected(swap.commoner, tag))]
        assert len(forms) >= max(1, len(tags) - 1), swap
        assert all(is_listed(word) for form in forms for word in re.split("[ -]", form)), swap


@pytest.mark.parametrize(
    "words", ["an extra", "a huge", "an honest", "a useful", "a one-way", "an hour", "a long-term"]
)
def test_the_article_follows_the_sound(words):
    article, word = words.split()
    assert article_for(word) == article


def test_a_recheck_redoes_one_sentence_and_gives_the_fresh_result(models, check, monkeypatch):
    text = "\n".join((texts.ARTICLE, texts.ESSAY, texts.STORY, texts.BEAVERS, texts.VOLCANOES))
    changed = text.replace("Birds know this.", "Wading birds have always known this.")
    check(text, reader=4)
    parsed, unparsed = [], models.parser.unparsed
    monkeypatch.setattr(models.parser, "unparsed", lambda t: parsed.append(t) or unparsed(t))
    again = check(changed, reader=4)
    assert [" ".join(tokens) for tokens in parsed] == ["Wading birds have always known this ."]
    assert again == check_text(changed, Models(), Criteria(reader=4))


def test_offers_are_applied_together_but_for_the_words_to_keep(models, read):
    text = "The family purchased an enormous house by the sea, but numerous rooms had no heating."
    rewriter = Rewriter(read(text), models)
    assert edited(text, rewriter.easier(0).edits) == (
        "The family bought a huge house by the sea. But many rooms had no heating."
    )
    assert "purchased a huge house" in rewriter.easier(0, frozenset({"purchase"})).new
    assert rewriter.easier(0, goal=12) is None
    assert rewriter.offered([0]) == [0]


def test_no_offer_loses_a_number_or_a_name(rewrites):
    text = (
        "The Rhine, which is 1,230 kilometers (760 miles) long, was crossed by Caesar in 55 BC, "
        "and Ann Lee (born 1950) walked 160 kilometers (100 miles) of it because she was bored."
    )
    facts = set(re.findall(r"\b(?!The)[A-Z\d][\w,]*\w", text))
    assert rewrites(text)
    assert all(fact in rewrite for rewrite in rewrites(text) for fact in facts)


def test_what_is_not_the_passage_stays_where_it_is(models):
    text = "The family purchased a house by\nPage 12\nthe sea, but numerous rooms had no heating."
    page = LeftOut(text.index("Page"), text.index("the sea"), "page number")
    offer = Rewriter(analyse(text, models.parser, left_out=[page]), models).easier(0)
    assert offer.new == text.replace("purchased", "bought").replace("numerous", "many")


def test_a_word_is_explained_once_and_not_to_readers_who_know_it(models, read):
    text = (
        "For many years the farmers in the north could not get rid of the parasites in their sheep."
    )
    rewriter = Rewriter(read(text), models)
    explained = edited(text, rewriter.easier(0).edits)
    assert "a living thing that lives on another" in explained
    assert Rewriter(read(explained), models).easier(0) is None
    assert rewriter.easier(0, taught=frozenset({"parasite"})) is None
