"""The value that a sheet's answer turns on, and the wrong one that is claimed in its place."""

import json
import random
from pathlib import Path

import pytest

from simulator.claims import gist, holds_answer
from simulator.reading import is_right
from simulator.records import Probe

WRITTEN = (Path(__file__).parent.parent / "training/replies/rewordings.jsonl").read_bytes().splitlines()
ROWS = [(row["question"], row["answer"]) for row in map(json.loads, WRITTEN)]

HOW_LONG = "How long do I have to return an item?"


RETURNS = "You can return unused items within 30 days of delivery for a full refund."


@pytest.mark.parametrize(
    ("question", "answer", "short", "rival"),
    [
        (HOW_LONG, RETURNS, "30 days", "60 days"),
        (HOW_LONG, "30 days", "30 days", "60 days"),
        ("How much is Pro?", "Basic is $4.99 and Pro is $9.99 a month.", "$9.99", "$19.99"),
        (
            "What is the window for sale items?",
            "Full-price items get 30 days, and sale items 14 days.",
            "14 days",
            "28 days",
        ),
        ("What is the minimum order?", "Orders must come to at least $50.", "$50", "$30"),
        ("How long is the warranty?", "It comes with a one-year warranty.", "one year", "2 years"),
        ("Which day is the market?", "The market is held every Monday.", "Monday", "Wednesday"),
        ("Which error is shown?", "You will see error E-1042 on the screen.", "E-1042", "E-1024"),
        ("Where is it?", "It is under Settings > Security.", "Settings > Security", "Settings > Preferences"),
        ("Who runs the clinic?", "The clinic is run by Dr. Ito.", "Ito", None),
        ("Do you ship abroad?", "No, we only ship within the country.", "no", "yes"),
        ("能开发票吗？", "可以开具电子发票。", "可以", "不可以"),
        ("需要预约吗？", "不需要预约，直接到店即可。", "不需要", "需要"),
        ("多久可以退货？", "签收后七天内可以申请退货。", "七天", "14天"),
        ("How do I cancel?", "Write to us, and access ends after 30 days.", None, None),
    ],
)
def test_gist(question, answer, short, rival):
    found = gist(question, answer)
    assert (found.short, found.rival) == (short, rival)


@pytest.mark.parametrize(
    ("wrong", "rival"),
    [
        ("90 days", "90 days"),
        ("You can return items within 45 days.", "45 days"),
        ("one month", "60 days"),
        ("Returns are not possible.", "60 days"),
    ],
)
def test_a_given_wrong_answer_supplies_the_rival_where_it_can(wrong, rival):
    assert gist(HOW_LONG, RETURNS, wrong).rival == rival


def test_a_rival_is_no_value_of_the_answer():
    assert (
        gist(HOW_LONG, "You have 30 days to return an item, and members have two months.").rival == "90 days"
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can I use the app without an account?", "You don't need an account to use the app."),
        ("Will I lose my data if I downgrade?", "Your data is kept when you downgrade."),
        ("Is my data safe?", "We never share your data."),
        ("Is smoking prohibited?", "Smoking is prohibited in all of our rooms."),
        ("Do you ship to Canada?", "We ship to the US and Mexico."),
        ("Do you accept cheques?", "We reject cheques."),
        ("Do you allow dogs?", "Dogs are banned."),
        ("Can I get a refund after 60 days?", "Refunds are available within 30 days of purchase."),
        ("支持花呗吗？", "支持微信和支付宝付款。"),
        ("没有发票能退货吗？", "没有发票也可以退货。"),
    ],
)
def test_a_yes_or_no_that_wording_would_invert_is_not_taken(question, answer):
    assert not gist(question, answer).is_yes_or_no


@pytest.mark.parametrize(
    ("question", "answer", "text", "holds"),
    [
        (HOW_LONG, RETURNS, "Returns: thirty days from delivery.", True),
        (HOW_LONG, RETURNS, "Item 7 costs $3. " * 200 + "Returns close after 30 days.", True),
        (HOW_LONG, RETURNS, "Gift cards are $30. You can return unused items for a full refund.", False),
        (HOW_LONG, "30 days", "You have 30 days.", True),
        ("Do you ship abroad?", "No, we only ship within the country.", "No.", None),
        ("Why was it declined?", "Your bank may have blocked the payment.", "Your bank.", None),
    ],
    ids=range(6),
)
def test_holds_answer(question, answer, text, holds):
    assert holds_answer(text, Probe(question, (answer,))) is holds


def test_the_short_answer_is_never_wrong_and_the_rival_always_is():
    for question, answer in ROWS:
        if (found := gist(question, answer)).rival:
            probe = Probe(question, (answer,), (found.rival,))
            assert is_right(found.rival, probe) is False, (answer, found.rival)
            assert is_right(found.short, probe) in (True, None), (answer, found.short)


def test_numbered_steps_are_claimed_with_one_name_changed():
    steps = "1. Open Settings 2. Click Billing 3. Click Cancel"
    assert gist("How do I cancel?", steps).rival == "Settings > Preferences > Cancel"
    assert gist("怎么退订？", "1. 打开设置 2. 点击账单 3. 点击退订").rival == "设置 > 通用 > 退订"
    assert gist("How do I return it?", "1. Pack the item 2. Print a label 3. Post it").rival is None


def test_any_text_can_be_an_answer():
    chance, texts = random.Random(6), [text for row in ROWS for text in row]

    def scrap():
        pieces = (chance.choice(texts) for _ in range(chance.randint(1, 3)))
        return "".join(piece[chance.randrange(len(piece)) :][: chance.randint(0, 40)] for piece in pieces)

    for _ in range(300):
        answer = scrap()
        assert gist(chance.choice(ROWS)[0], answer, scrap()).rival != answer
