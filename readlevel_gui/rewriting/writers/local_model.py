"""A model on her computer, as a writer. It is asked several times for each sentence."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean

from readlevel_gui.progress import Progress
from readlevel_gui.rewriting.edits import Edit
from readlevel_gui.rewriting.meaning.terms import is_used
from readlevel_gui.rewriting.rules.proposing import quotations
from readlevel_gui.rewriting.writers.interface import Brief, Change, WriterError
from readlevel_gui.rewriting.writers.server import ServedModel
from readlevel_gui.rewriting.writers.vetting import Vetting, is_close
from readlevel_gui.text.document import Sentence, SentenceKind, spans_of

_LEAST_GAIN = 0.3  # Grades.
_LONGEST_SENTENCE = 120  # Words.
_CONTEXT = 80  # Characters.
# Told to write for children, a small model retells, and mixes the context in. Told to split, it
# copies. Told to list the facts, it splits. Only the later requests ask for more.
_INSTRUCTIONS = (
    "List every fact in the sentence as a short, simple sentence. Use its own words. "
    "Keep every name and number. Add nothing."
)
_BARE = "Sentence: {sentence}"
_FULL = (
    "It comes after “…{before}”. Leave that out.\n"
    "List its facts, and swap any word that is too hard for grade {grade}.{keep}\n" + _BARE
)
_REQUESTS = ((_BARE, 0.0), (_FULL, 0.0), (_FULL, 0.5))  # With the temperature of each.
_PATIENCE = 3 * len(_REQUESTS)  # Useless answers, before any other, at which it gives up.
_EXAMPLES = {
    "Although the harbour was constructed in 1850, large vessels could not enter it because the "
    "water was too shallow.": (
        "The harbour was built in 1850. But large ships could not enter it. "
        "The water was too shallow."
    ),
    "Many desert plants, which may survive for months without rain, store water in their stems.": (
        "Many desert plants store water in their stems. They may live for months without rain."
    ),
    "When the ice melts in spring, the river carries large quantities of mud to the coast, "
    "forming a wide delta.": (
        "The ice melts in spring. Then the river carries a lot of mud to the coast. "
        "This forms a wide delta."
    ),
    "The council said that Elm Bridge, the oldest in the town, would close after cracks were found "
    "in it.": (
        "Elm Bridge is the oldest in the town. Cracks were found in it. "
        "The council said that it would close."
    ),
}
_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_BULLET = re.compile(r"^- ", re.MULTILINE)
_MARKUP = frozenset('<>*#`_[]{}|\\"“”')
_CUT_OFF = "The model's answers were cut off. Try one that answers without thinking aloud first."
_NONSENSE = "The model's answers made no sense as rewrites of your text. Try another model."


class LocalModel:
    limits = (
        "The model's other wordings were no easier, or failed the meaning check. "
        "A larger model, or your chatbot, may go further."
    )
    is_finished = False

    def __init__(self, model: ServedModel, vetting: Vetting) -> None:
        self._model, self._vetting = model, vetting
        self._useless = Counter[str]()
        self._has_made_sense = False

    def changes(self, brief: Brief, progress: Progress) -> Iterator[Change]:
        document = brief.document
        fixed = [*quotations(document.text), *spans_of(document.left_out)]
        for done, sentence in enumerate(brief.hardest):
            waiting = partial(progress, done / len(brief.hardest))
            waiting()
            is_fixed = any(start < sentence.end and sentence.start < end for start, end in fixed)
            is_prose = sentence.kind is SentenceKind.PROSE
            if is_prose and not is_fixed and len(sentence.words) <= _LONGEST_SENTENCE:
                if new := self._best_wording(sentence, brief, waiting):
                    yield Change(Edit(sentence.start, sentence.end, new))
                self._give_up_after(_PATIENCE)
        self._give_up_after(1)

    def _best_wording(self, sentence: Sentence, brief: Brief, waiting: Callable[[], None]) -> str:
        """The faithful one that is nearest the goal, if any is easier."""
        found: dict[str, float] = {}
        details = self._details(sentence, brief)
        old = brief.document.text[sentence.start : sentence.end]
        for seed, (request, temperature) in enumerate(_REQUESTS):
            messages = _messages(request.format_map(details))
            sampling = {"temperature": temperature, "seed": seed}
            sampling["max_tokens"] = 4 * len(sentence.words) + 40
            answer = self._model.server.chat(self._model.name, messages, waiting, **sampling)
            text = " ".join(_BULLET.sub("", _THINKING.sub("", answer.text)).split())
            is_text = text.isprintable() and len(text) < 10 * len(old) + 200
            wording = self._vetting.read(sentence, text) if is_text else None
            if answer.is_cut_off or wording is None or wording.is_unrelated:
                self._useless[_CUT_OFF if answer.is_cut_off else _NONSENSE] += 1
                continue
            self._has_made_sense = True
            is_plain = _MARKUP.isdisjoint(set(text) - set(old))
            if is_plain and self._vetting.is_faithful(wording, brief.keep) and is_close(wording):
                before, *after = self._vetting.grades([wording.old, *wording.new])
                if fmean(after) <= before - _LEAST_GAIN:
                    found[text] = fmean(after) + brief.centring - brief.goal
            if any(distance <= 0.5 for distance in found.values()):
                break
        return min(found, key=lambda text: abs(found[text]), default="")

    def _details(self, sentence: Sentence, brief: Brief) -> dict[str, object]:
        text, (old,) = brief.document.text, self._vetting.statements([sentence])
        before = text[max(0, sentence.start - _CONTEXT) : sentence.start]
        terms = ", ".join(term for term in brief.keep if is_used(term, [old]))
        return {
            "sentence": " ".join(text[sentence.start : sentence.end].split()),
            "before": " ".join(before.split()[1:]),
            "grade": max(1, round(brief.goal)),
            "keep": terms and f" Keep: {terms}.",
        }

    def _give_up_after(self, count: int) -> None:
        if not self._has_made_sense and self._useless.total() >= count:
            raise WriterError(self._useless.most_common(1)[0][0])


def _messages(request: str) -> list[dict[str, str]]:
    """What varies comes last, so that the server need not read the rest again."""
    turns = [("system", _INSTRUCTIONS)]
    for old, new in _EXAMPLES.items():
        turns += (
            ("user", _BARE.format(sentence=old)),
            ("assistant", "- " + new.replace(". ", ".\n- ")),
        )
    return [{"role": role, "content": content} for role, content in (*turns, ("user", request))]
