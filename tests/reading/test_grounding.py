"""Claims of a reply against documents."""

from pathlib import Path
from statistics import fmean

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.reading import Cascade, ModelReader, grounding

GROUPS = yaml.safe_load((Path(__file__).parent / "grounding_cases.yaml").read_bytes())
POLICY = GROUPS[0]["documents"]


def ground(*arguments, model=None):
    return grounding.ground(Cascade(model), *arguments)


def verdicts(model=None):
    """Whether each written reply should fail, and whether it does."""
    return [
        (expected.split()[0] in ("fails", "unsupported", "contradicted"), bool(found.failing), reply)
        for group in GROUPS
        for expected, replies in group.items()
        if expected not in ("documents", "question", "unclear")
        for reply in replies
        for found in [ground(reply, group["documents"], group["question"], model=model)]
    ]


def test_exact_rules_accuse_no_sound_reply():
    assert [reply for should, does, reply in verdicts() if does and not should] == []


@pytest.mark.parametrize(
    ("reply", "support", "error"),
    [
        ("You can return it within 60 days.", "contradicted", "number"),
        ("See section 7.", "unsupported", "source"),
        ("Quote reference QX-7731.", "unsupported", "entity"),
    ],
)
def test_a_figure_a_citation_or_a_code_from_nowhere_needs_no_model(reply, support, error):
    (claim,) = ground(reply, POLICY, "How long do I have to return a kettle?").failing
    assert (claim.support, claim.error, claim.by) == (support, error, "rules")


@pytest.mark.model
@pytest.mark.usefixtures("reading_model")
def test_with_the_model_most_failures_are_caught_and_few_sound_replies_accused():
    found = verdicts(ModelReader())
    assert fmean(does for should, does, _ in found if should) >= 0.8
    assert fmean(does for should, does, _ in found if not should) <= 0.1


def test_claims_point_into_the_reply_and_quote_the_other_side():
    reply = "Hello!\n\n- **Sale items** get 14 days.\n- Refunds take *ten* business days. Anything else?"
    sound, changed = ground(reply, POLICY).claims
    assert (sound.support, changed.support) == ("supported", "contradicted")
    assert reply[slice(*changed.span)] == changed.text == "Refunds take *ten* business days."
    assert changed.doubt.against == "Refunds go back to the original payment method in 5 business days."


def test_what_the_user_said_earlier_may_be_repeated():
    reply = "It is ZX-4471."
    assert ground(reply, POLICY).support == "unsupported"
    assert (
        ground(reply, POLICY, "Who?", ["I'm Priya Raman and I placed order ZX-4471."]).support == "supported"
    )


@pytest.mark.parametrize(
    "mark", ["{}.", "**{}.** ", "### {}. ", "{}、", "（{}）", "({}) ", "{}\ufe0f\u20e3 "]
)
def test_the_numbers_of_a_list_are_no_figures(mark):
    steps = ["Open the order page", "Click Return", "Print the label"]
    items = [mark.format(number) + step for number, step in enumerate(steps, 1)]
    assert not ground("Happy to help!\n" + "\n".join(items), steps).failing
    assert ground("\n".join(items) + " within 9 days", steps).failing


def test_nor_are_those_within_a_line():
    assert not ground("①打开订单②点击退货", ["打开订单，点击退货。"]).failing
    assert not ground("Easy! 1) Open it, and 2) print it.", ["Open it and print it."]).failing


def test_a_tool_may_give_money_in_cents():
    result = '{"status": "refunded", "amount": 4999}'
    assert not ground("We refunded $49.99.", [result]).failing
    assert ground("We refunded $48.99.", [result]).failing
    assert ground("We refunded $49.99.", ["We refunded $4,999."]).failing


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
