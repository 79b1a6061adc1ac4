"""Claims of a reply against documents."""

import runpy
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.reading.grounding import ground

REPOSITORY = Path(__file__).parents[2]
LABELLED = REPOSITORY.parent / "shared" / "replies" / "grounding-en.jsonl"
GROUPS = yaml.safe_load((Path(__file__).parent / "grounding_cases.yaml").read_bytes())
CASES = [
    pytest.param(reply, group["documents"], group["question"], expected, id=reply[:60])
    for group in GROUPS
    for expected, replies in group.items()
    if expected not in ("documents", "question")
    for reply in replies
]
POLICY = GROUPS[0]["documents"]


@pytest.mark.parametrize(("reply", "documents", "question", "expected"), CASES)
def test_verdict(reply, documents, question, expected):
    found = ground(reply, documents, question)
    if expected in ("sound", "fails"):
        assert bool(found.failing) == (expected == "fails")
    else:
        assert " ".join([found.support, *(claim.error for claim in found.failing[:1])]) == expected


def test_claims_point_into_the_reply_and_quote_the_other_side():
    reply = "Hello!\n\n- **Sale items** get 14 days.\n- Refunds take *ten* business days. Anything else?"
    sound, changed = ground(reply, POLICY).claims
    assert (sound.support, changed.support) == ("supported", "contradicted")
    assert reply[slice(*changed.span)] == changed.text == "Refunds take *ten* business days."
    assert changed.doubt.against == "Refunds go back to the original payment method in 5 business days."


def test_what_the_user_said_earlier_may_be_repeated():
    reply = "Order ZX-4471 was placed by Priya Raman."
    assert ground(reply, POLICY).support == "unsupported"
    assert (
        ground(reply, POLICY, "Who?", ["I'm Priya Raman and I placed order ZX-4471."]).support == "supported"
    )


def test_reasoning_is_not_the_reply_and_an_empty_reply_is_unclear():
    assert ground("<think>Maybe 90 days, via FedEx.</think>30 days.", POLICY).support == "supported"
    assert ground(" \n", POLICY).support == "unclear"


PIECES = st.sampled_from(
    [
        *[
            "30 days",
            "$0",
            "0%",
            "9" * 400,
            "99999999 years",
            "Feb 30",
            "2024-03-01",
            "9am",
            "1/2",
            "v2.0.1",
            "total",
        ],
        *[
            "Section 4",
            "第五条",
            "十四天",
            "退货",
            "not",
            "Sale items",
            "E-417",
            "Mara",
            "return",
            "《",
            "》",
        ],
        *[" ", " ", ". ", ", ", "。", ": ", "\n", "**", "?", "İ", "ß", "😀", "<think>"],
    ]
)
TEXTS = st.lists(PIECES, max_size=14).map("".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(TEXTS, TEXTS, TEXTS)
def test_any_text_gives_claims_in_order(reply, document, question):
    claims = ground(reply, [document], question).claims
    assert all(claim.text and reply[slice(*claim.span)] == claim.text for claim in claims)
    assert [claim.span for claim in claims] == sorted(claim.span for claim in claims)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(TEXTS)
def test_a_quotation_never_fails(document):
    assert not ground(document, [document]).failing


@pytest.mark.skipif(not LABELLED.is_file(), reason="the labelled replies are not in ../shared/replies")
def test_agrees_with_people_on_the_part_set_aside():
    benchmark = runpy.run_path(str(REPOSITORY / "benchmarks" / "grounding.py"))
    assert benchmark["kappa"](benchmark["pairs_of"](LABELLED, "set-aside")).value >= benchmark["FLOOR"]
