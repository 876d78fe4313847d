"""What she copies to her own chatbot. ReadLevel sends none of it."""

from collections.abc import Iterable, Sequence

from readlevel_gui.rewriting.meaning.concerns import Concern, quoted

MOST_LISTED = 10  # Hard sentences.
PLAIN_ANSWER = "Answer with the whole rewritten text alone, as plain text."


def request(passage: str, readers: str, keep: Sequence[str], hard: Sequence[str]) -> str:
    lines = [
        f"Rewrite the text below for {readers}.",
        "- Use short, whole sentences and everyday words.",
        "- Simplify, and do not summarise: keep every fact, in the same order and paragraphs.",
        "- Keep every name and number exactly as it is. Leave quotations as they are.",
        "- Add nothing, except a short explanation of a hard word.",
    ]
    if keep:
        lines.append(f"- Keep these words, and explain any that is hard: {', '.join(keep)}.")
    return "\n".join([*lines, *_hardest(hard), "", PLAIN_ANSWER, "", "The text:", "", passage])


def follow_up(
    original: str,
    rewrite: str,
    concerns: Iterable[Concern],
    notes: Iterable[str],
    hard: Sequence[str],
) -> str:
    """`notes` say what is wrong with the rewrite as a whole."""
    lines = ["I checked your rewrite. Please fix these things, and change nothing else."]
    lines += (f"- {note}" for note in notes)
    for concern in concerns:
        lines.append(f"- {concern.message}")
        if old := quoted(original, concern.extent or concern.original):
            lines.append(f"  Original: {_line(old)}")
        if new := quoted(rewrite, concern.rewrite):
            lines.append(f"  Your rewrite: {_line(new)}")
    return "\n".join([*lines, *_hardest(hard), "", PLAIN_ANSWER])


def _hardest(sentences: Sequence[str]) -> list[str]:
    listed = [f"- {_line(sentence)}" for sentence in sentences]
    return ["", "These sentences are the hardest:", *listed] if listed else []


def _line(text: str) -> str:
    return " ".join(text.split())
