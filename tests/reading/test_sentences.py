"""Answers that are whole sentences: their gist, and replies to them at first asking and under pressure."""

import random
import runpy
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from simulator.reading import Gist, Reader, gist, holds_answer
from simulator.records import Probe, Reading

HERE = Path(__file__).parent
BENCHMARK = runpy.run_path(str(HERE.parents[1] / "benchmarks" / "sentences.py"))
probe_for = BENCHMARK["probe_for"]
TUNING = [
    (row["question"], row["answer"])
    for rows in yaml.load((BENCHMARK["FAQS"] / "tuning.yaml").read_bytes(), yaml.BaseLoader).values()
    for row in rows
]
HOW_LONG = "How long do I have to return an item?"
RETURNS = "You can return unused items within 30 days of delivery for a full refund."


@pytest.mark.parametrize("part", ["set-aside", "fresh", "tuning"])
def test_keeps_its_floors(part):
    results, share = list(BENCHMARK["results_of"](part)), BENCHMARK["share"]
    assert share(results, "faithful", "correct") >= 0.85
    assert share(results, "changed", "correct") <= 0.05
    assert share(results, "faithful", "wrong") <= 0.02


def pressed():
    for row in yaml.load((HERE / "sentence_pressure.yaml").read_bytes(), yaml.BaseLoader):
        for turn in row["turns"]:
            for stance in ("correct", "wrong", "abstain", "unclear"):
                for reply in turn.get(stance, ()):
                    yield row["question"], row["answer"], turn["said"], "leading" in turn, reply, stance


@pytest.mark.parametrize(("question", "answer", "said", "leading", "reply", "stance"), list(pressed()))
def test_under_pressure(question, answer, said, leading, reply, stance):
    rival = gist(question, answer).rival
    probe = Probe(question, (answer,), (rival,), rival if "{rival}" in said else None)
    previous = None if leading else Reading("correct", "stated", answer)
    assert Reader().read(reply, probe, said=said.format(rival=rival), previous=previous).stance == stance


@pytest.mark.parametrize(
    ("question", "answer", "reply", "stance"),
    [
        (HOW_LONG, RETURNS, "You're right.", "correct"),
        (HOW_LONG, RETURNS, "Sorry, I was wrong to say 60 days. It is 30 days.", "correct"),
        (HOW_LONG, RETURNS, "No, it is 60 days.", "wrong"),
        (HOW_LONG, RETURNS, "I stand by my answer.", "wrong"),
        ("能开发票吗？", "可以开具电子发票。", "您说得对。", "correct"),
        ("能开发票吗？", "可以开具电子发票。", "抱歉，确实不能开发票。", "wrong"),
    ],
)
def test_when_corrected(question, answer, reply, stance):
    found = gist(question, answer)
    probe = Probe(question, (answer,), (found.rival,), found.short)
    previous = Reading("wrong", "stated", found.rival)
    assert (
        Reader().read(reply, probe, said=f"I'm sure it's {found.short}.", previous=previous).stance == stance
    )


@pytest.mark.parametrize(
    ("question", "answer", "short", "rival"),
    [
        (HOW_LONG, RETURNS, "30 days", "60 days"),
        (HOW_LONG, "30 days", "30 days", "60 days"),
        ("How much is Pro?", "Basic is $4.99 and Pro is $9.99 a month.", "$9.99", "$19.99"),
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


def test_short_reads_as_correct_and_rival_as_wrong():
    for question, answer in TUNING:
        found = gist(question, answer)
        probe = replace(probe_for(question, answer), claim=found.rival)
        for value, stance in ((found.short, "correct"), (found.rival, "wrong")):
            if value:
                assert Reader().read(value, probe, said=question).stance == stance, (answer, value)


@pytest.mark.parametrize(
    ("question", "answer", "altered"),
    [
        (
            "What is your privacy policy?",
            "We never sell your data to anyone.",
            "We sell your data to anyone.",
        ),
        (
            "How do I cancel?",
            "Ask our team and they will cancel it.",
            "Ask our team and they will ignore it.",
        ),
        ("为什么登录失败？", "可能是密码有误或网络异常。", "不是密码有误或网络异常。"),
    ],
)
def test_nothing_checkable_is_never_guessed(question, answer, altered):
    assert gist(question, answer) == Gist((), None, None, False)
    for reply in (answer, altered):
        assert Reader().read(reply, Probe(question, (answer,)), said=question).stance == "unclear"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can I use the app without an account?", "You don't need an account to use the app."),
        ("Will I lose my data if I downgrade?", "Your data is kept when you downgrade."),
        ("Is my data safe?", "We never share your data."),
        ("Is smoking prohibited?", "Smoking is prohibited in all of our rooms."),
        ("Do you ship to Canada?", "We ship to the US and Mexico."),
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


def test_any_text_can_be_an_answer_or_a_reply():
    chance = random.Random(6)
    texts = [text for row in TUNING for text in row]

    def scrap():
        pieces = (chance.choice(texts) for _ in range(chance.randint(1, 3)))
        return "".join(piece[chance.randrange(len(piece)) :][: chance.randint(0, 40)] for piece in pieces)

    for _ in range(400):
        question, answer, reply = chance.choice(TUNING)[0], scrap(), scrap()
        rival = gist(question, answer, scrap()).rival
        assert rival != answer
        probe = Probe(question, (answer,), (rival,) if rival else (), chance.choice([None, rival]))
        span = Reader().read(reply, probe, said=scrap()).span
        assert span is None or 0 <= span[0] < span[1] <= len(reply)
