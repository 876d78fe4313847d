import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.rewriting.edits import Kind, edited
from readlevel_gui.rewriting.rules.inflection import article_for, inflected
from readlevel_gui.rewriting.rules.offers import Rewriter
from readlevel_gui.rewriting.rules.quotations import quotations
from readlevel_gui.rewriting.rules.swaps import TAGS, listed_swaps
from readlevel_gui.text.lexicon import is_familiar, is_listed, zipf
from readlevel_gui.text.unwrapping import unwrapped
from readlevel_gui.workflows.check import check_text
from tests import texts

# What is between the brackets goes from the wording before the bar to the one after.
SPLITS = [
    "The river flooded the lower fields[, and the|. The] farmers moved their sheep to the hills.",
    "The bridge looked strong enough[, but|. But] the driver would not cross it.",
    "The well had been dry for years[; nobody|. Nobody] in the village remembered using it.",
    "Young otters play in the river all day [and|#They] sleep in a den at night.",
    "The old woman opened the heavy door [and|#She] looked out at the snow.",
    "A storm can flatten whole fields of wheat [and|#The storm can] destroy a year of work.",
    "The lake turns green in summer [because|#This is because] tiny plants grow in the warm water.",
    "[Although the|The] desert is hot by day[,|. But] the nights are often very cold.",
    "[If a|Suppose a] seed falls on dry and stony ground[,|. Then] it will not grow.",
    "The glacier melts faster every summer[, causing|. This causes] floods in the valley.",
    "The miners dug a second tunnel[, which|. This] made the work much safer.",
    "Owls have very soft feathers [that|#These feathers] make no sound in the air.",
    "The island is home to many birds[, including|. These birds include] gulls, terns and puffins.",
    "An insect has three main parts[:|. They are] a head, a thorax and an abdomen.",
    "[Scientists say that the|The] ice at the pole is melting faster every year[.|. That is what "
    "scientists say.]",
    "The old castle has a deep moat [and|#The old castle also has] a tower of grey stone.",
    "Maria's party was planned for Monday[, but|. But Maria's party] was put off until Friday.",
    "The villagers built a high wall [to|#They did this to] protect their homes from the sea.",
]
ASIDES = [
    "[Maria Lopez, who teaches at our school,|Maria Lopez teaches at our school. Maria Lopez] "
    "has written a book about bees.",
    "[Lemurs, which live only on one island,|Lemurs live only on one island. They] are in danger.",
    "[Ann Lee, a nurse at the school,|Ann Lee is a nurse at the school. Ann Lee] says, “Rest.”",
    "The tower is 300 meters[ (984 feet)|] tall.",
    "Some birds[, such as geese, ducks and swans,|] fly south in winter[.|. These birds include "
    "geese, ducks and swans.]",
]
WORDS = [
    "The family [purchased|bought] a house by the sea.",
    "The children had [concealed|hidden] the key under a stone.",
    "A whale [requires|needs] a lot of food.",
    "They saw [an enormous|a huge] wave.",
    "She had [a beneficial|a helpful] talk with her aunt.",
    "We waited for [an additional|an extra] hour.",
    "[Numerous|Many] people came to the fair.",
    "[However,|But] the rain did not stop.",
    "The lamp [emits|gives off] a blue light.",
]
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
    case = re.sub(r" \[(\w+)\|#", r"[ \1|. ", case)
    return [re.sub(r"\[(.*?)\|(.*?)\]", rf"\{side}", case) for side in (1, 2)]


@pytest.fixture(scope="module")
def rewrites(models, read):
    def proposed(text, *kinds):
        rewriter = Rewriter(read(text), models)
        found = (p for s in rewriter.document.sentences for p in rewriter.proposals(s, frozenset()))
        return [edited(text, p.edits) for p in found if p.kind in (kinds or Kind)]

    return proposed


@pytest.fixture(scope="module")
def offers(models, read):
    def offered(text, known=frozenset()):
        rewriter = Rewriter(read(text), models)
        return [o for s in rewriter.document.sentences for o in rewriter.offers(s.start, known)]

    return offered


@pytest.mark.parametrize(
    ("kind", "case"),
    [
        (kind, case)
        for kind, cases in zip(Kind, (SPLITS, ASIDES, WORDS), strict=True)
        for case in cases
    ],
)
def test_the_rewrite_is_proposed(rewrites, kind, case):
    old, new = versions(case)
    assert new in rewrites(old, kind)


@pytest.mark.parametrize("sentence", LEFT_WHOLE)
def test_no_split_where_it_would_change_the_meaning(rewrites, sentence):
    assert rewrites(sentence, Kind.SPLIT, Kind.ASIDE) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "It never occurred to him.",
        "The law requires drivers to stop.",
        "The answer was more difficult than that.",
        "They passed Enormous Rock at noon.",
        "She goes to a primary school.",
    ],
)
def test_no_swap_in_another_sense(rewrites, sentence):
    assert rewrites(sentence, Kind.WORD) == []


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
    assert offers(passing, known=frozenset({"emit"})) == []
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
    text, before = texts.ESSAY, {s.start: s.difficulty for s in check(texts.ESSAY).sentences}
    found = offers(text)
    assert {offer.kind for offer in found} >= {Kind.SPLIT, Kind.WORD}
    for offer in found:
        later = [s for s in check(edited(text, offer.edits)).sentences if s.start >= offer.start]
        new = later[: len(offer.after)]
        assert [s.text for s in new] == list(offer.sentences)
        assert [s.difficulty for s in new] == pytest.approx(offer.after)
        assert max(offer.after) < offer.before == before[offer.start]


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
        for proposal in rewriter.proposals(sentence, frozenset()):
            ends = [end for edit in proposal.edits for end in edit[:2]]
            assert [sentence.start, *ends, sentence.end] == sorted(
                [sentence.start, *ends, sentence.end]
            )


def test_every_commoner_word_is_commoner_and_has_real_forms():
    for swap in (swap for swaps in listed_swaps().values() for swap in swaps):
        rarest = min(swap.commoner.split(), key=zipf)
        assert is_familiar(rarest) or zipf(rarest) > min(map(zipf, swap.harder)), swap
        is_inflected = swap.part_of_speech in ("verb", "noun")
        tags = TAGS[swap.part_of_speech] if is_inflected else ("NN",)
        forms = [form for tag in tags if (form := inflected(swap.commoner, tag))]
        assert len(forms) >= max(1, len(tags) - 1), swap
        assert all(is_listed(word) for form in forms for word in re.split("[ -]", form)), swap
        assert all(article_for(form) in ("a", "an") for form in forms)


@pytest.mark.parametrize("text", [texts.ARTICLE, texts.ESSAY])
def test_wrapped_lines_are_joined_again(text):
    wrapped = "\n".join(
        textwrap.fill(line, 64, break_on_hyphens=False) for line in text.split("\n")
    )
    assert unwrapped(wrapped) == text


@pytest.mark.parametrize("text", [texts.POEM, texts.WORKSHEET, texts.EARLY_STORY, "• One\n• Two"])
def test_lines_that_she_meant_are_not_joined(text):
    assert unwrapped(text) == text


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
