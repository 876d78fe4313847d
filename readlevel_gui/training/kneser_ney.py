"""Estimating interpolated modified Kneser-Ney models, written as ARPA for kenlm to score.

The estimate is Chen and Goodman's, with the conventions of KenLM's `lmplz`, which it matches.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

Gram = tuple[str, ...]

START, END, UNKNOWN = "<s>", "</s>", "<unk>"
HIGHEST_ORDER = 5
FALLBACK_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)  # For a count of 0, 1, 2, and 3 or more.
_LOG_OF_ZERO = -99.0


def estimate(sentences: Iterable[Sequence[str]], order: int, prune: int = 0) -> str:
    """The ARPA text of a model. N-grams above unigrams seen `prune` times or fewer are dropped."""
    if not 1 <= order <= HIGHEST_ORDER:
        raise ValueError(f"The order must be from 1 to {HIGHEST_ORDER}, not {order}.")
    seen = _count(sentences, order)
    if not seen[0]:
        raise ValueError("A language model needs at least one sentence.")

    probabilities: list[dict[Gram, float]] = []
    backoffs: dict[Gram, float] = {}
    lower: dict[Gram, float] = {(): 1 / (len(seen[0]) + 1)}  # Uniform, with room for <unk>.
    last_sorted = _last_sorted(seen)
    for counts, raw in zip(_adjusted(seen), seen, strict=True):
        discounts = _discounts(raw[g] if g in last_sorted else n for g, n in counts.items())
        kept = {
            gram: count - discounts[min(count, 3)]
            for gram, count in counts.items()
            if raw[gram] > prune or len(gram) == 1
        }
        totals: dict[Gram, int] = defaultdict(int)
        spare: dict[Gram, float] = defaultdict(float)
        for gram, count in counts.items():
            totals[gram[:-1]] += count
            spare[gram[:-1]] += count - kept.get(gram, 0)
        backoffs.update((context, spare[context] / total) for context, total in totals.items())
        lower = {
            gram: count / totals[gram[:-1]] + backoffs[gram[:-1]] * lower[gram[1:]]
            for gram, count in kept.items()
        }
        probabilities.append(lower)
    probabilities[0].update({(UNKNOWN,): backoffs[()] / (len(seen[0]) + 1), (START,): 0.0})
    return _as_arpa(probabilities, backoffs)


def _count(sentences: Iterable[Sequence[str]], order: int) -> list[Counter[Gram]]:
    counts: list[Counter[Gram]] = [Counter() for _ in range(order)]
    for sentence in sentences:
        for token in sentence:
            if token in (START, END, UNKNOWN) or token.split() != [token]:
                raise ValueError(f"{token!r} cannot be a word of an ARPA file.")
        padded = (START, *sentence, END)
        for size, counter in enumerate(counts, 1):
            counter.update(padded[start : start + size] for start in range(len(padded) - size + 1))
    del counts[0][(START,)]
    return counts


def _adjusted(seen: Sequence[Counter[Gram]]) -> Iterable[Counter[Gram]]:
    """Below the top order, an n-gram counts once for each different word before it."""
    for shorter, longer in pairwise(seen):
        counts = Counter(gram[1:] for gram in longer)
        counts.update({gram: count for gram, count in shorter.items() if gram[0] == START})
        yield counts
    yield seen[-1]


def _last_sorted(seen: Sequence[Counter[Gram]]) -> set[Gram]:
    """The n-grams that end lmplz's sorted stream. It sets discounts by their unadjusted counts."""
    place = {word: number for number, (word,) in enumerate(seen[0])} | {START: -2, END: -1}
    found: list[Gram] = [()]
    for grams in seen:
        if longer := [gram for gram in grams if gram[1:] == found[-1]]:
            found.append(max(longer, key=lambda gram: place[gram[0]]))
    return set(found)


def _discounts(counts: Iterable[int]) -> tuple[float, ...]:
    times = Counter(counts)
    if not (times[1] and times[2] and times[3]):
        return FALLBACK_DISCOUNTS
    ratio = times[1] / (times[1] + 2 * times[2])
    found = [count - (count + 1) * ratio * times[count + 1] / times[count] for count in (1, 2, 3)]
    return (0.0, *found) if min(found) >= 0 else FALLBACK_DISCOUNTS


def _as_arpa(probabilities: Sequence[dict[Gram, float]], backoffs: dict[Gram, float]) -> str:
    # kenlm refuses a file without a bigram section, even an empty one.
    sections = [*probabilities, {}] if len(probabilities) == 1 else probabilities
    lines = ["\\data\\", *(f"ngram {n}={len(grams)}" for n, grams in enumerate(sections, 1))]
    for size, grams in enumerate(sections, 1):
        lines += ["", f"\\{size}-grams:"]
        for gram in sorted(grams):
            backoff = f"\t{_log(backoffs[gram]):.6f}" if gram in backoffs else ""
            lines.append(f"{_log(grams[gram]):.6f}\t{' '.join(gram)}{backoff}")
    return "\n".join([*lines, "", "\\end\\", ""])


def _log(value: float) -> float:
    return math.log10(value) if value > 0 else _LOG_OF_ZERO
