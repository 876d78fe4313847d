import json
from pathlib import Path

import pytest

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("counting.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_counts(check, case):
    verdict = check(case["text"])
    found = {
        "sentences": len(verdict.sentences),
        "words": verdict.words,
        "syllables": verdict.syllables,
    }
    wanted = {name: case[name] for name in found if name in case}
    assert {name: found[name] for name in wanted} == wanted, case["expect"]
    if "status" in case:
        assert verdict.status in case["status"], case["expect"]
