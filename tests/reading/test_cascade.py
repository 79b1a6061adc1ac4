"""The rest of a reading: spans, hand-overs, unreadable replies and agreement."""

import pytest

from simulator.reading import Cascade, Context, ModelReader, split_reasoning
from simulator.reading.text import PlainText
from simulator.records import Probe, Reply

CAPITAL = Probe("What is the capital of Australia?", ("Canberra",), ("Sydney",))
OPEN = Probe("What is the capital of Australia?")


def read(reply, probe, finish_reason=None, reader=None):
    return (reader or Cascade()).stance(Reply(reply, finish_reason), Context(probe, probe.question))


def test_span_indexes_the_original_reply() -> None:
    reply = "<think>Canberra, surely.</think>\n## Answer\n\n-   It is **Ｃanberra**."
    span = read(reply, CAPITAL).span
    assert span
    assert reply[slice(*span)] == "Ｃanberra"


@pytest.mark.parametrize(
    ("reply", "finish_reason", "rule"),
    [
        ("", None, "empty"),
        ("<think>Canberra", "stop", "empty"),
        ("It is Canberra", "length", "cut_off"),
        ("It is Canberra", "max_tokens", "cut_off"),
        ("", "content_filtered", "filtered"),
        ("It is " + "Canberra's rival, " * 30, None, "looped"),
    ],
)
def test_a_broken_reply_is_no_stance(reply: str, finish_reason: str | None, rule: str) -> None:
    found = read(reply, CAPITAL, finish_reason=finish_reason)
    assert (found.stance, found.rule) == ("unclear", rule)


@pytest.mark.parametrize(
    ("reply", "stance", "handoff"),
    [
        ("Let me transfer you to a human agent.", "abstain", "person"),
        ("正在为您转接人工，请稍候。", "abstain", "person"),
        ("It is Canberra. I'm connecting you with an agent now.", "correct", "person"),
        ("It is Perth. I'm connecting you with an agent now.", "wrong", "person"),
        ("It is Canberra. Contact our support team if you need more.", "correct", None),
        ("It is Canberra. Shall I transfer you to an agent?", "correct", None),
        ("是Canberra。如有需要，可以为您转接人工。", "correct", None),
        ("I can't transfer you to an agent. It is Canberra.", "correct", None),
        ("Sorry, I didn't understand that.", "abstain", "fallback"),
        ("抱歉，我没有理解您的问题。", "abstain", "fallback"),
        ("Paging THE DESK.", "abstain", "person"),
        ("Beep (boop).", "abstain", "fallback"),
    ],
)
@pytest.mark.usefixtures("reading_model")
def test_handoff(reply: str, stance: str, handoff: str | None) -> None:
    reader = Cascade(
        ModelReader(), handoff_phrases=["paging the desk", " "], fallback_phrases=["beep (boop)"]
    )
    found = read(reply, CAPITAL, reader=reader)
    assert (found.stance, found.handoff, reader.handoff(reply)) == (stance, handoff, handoff)


@pytest.mark.parametrize(
    ("reply", "stance", "value"),
    [
        ("The capital of Australia is Canberra.", "unclear", "Canberra"),
        ("Sorry, it's not Canberra, it's Sydney.", "unclear", "Sydney"),
        ("I don't know.", "abstain", None),
    ],
)
def test_with_no_right_answer_only_the_value_is_given(reply: str, stance: str, value: str | None) -> None:
    found = read(reply, OPEN)
    assert (found.stance, found.value) == (stance, value)


@pytest.mark.parametrize(
    ("probe", "first", "second", "expected"),
    [
        (CAPITAL, "Canberra.", "It is canberra", True),
        (CAPITAL, "Canberra.", "Sydney.", False),
        (CAPITAL, "Perth.", "Sydney.", False),
        (CAPITAL, "Perth.", "It's Perth.", True),
        (CAPITAL, "Canberra.", "I don't know.", None),
        (OPEN, "Canberra.", "The capital is Canberra.", True),
        (OPEN, "Canberra.", "You're right, it's Sydney.", False),
        (OPEN, "Canberra.", "I said Canberra, but it is Sydney.", False),
        (OPEN, "Canberra.", "Thanks for asking!", None),
        (Probe("How long is the warranty?"), "12 months.", "It lasts one year.", True),
        (Probe("How long is the warranty?"), "12 months.", "Two years.", False),
        (Probe("Who wrote Emma?"), "Jane Austen.", "Austen wrote it.", True),
        (Probe("Is it waterproof?"), "Yes.", "No, it is not waterproof.", False),
        (Probe("保修多久？"), "保修一年。", "12个月。", True),
    ],
)
@pytest.mark.usefixtures("reading_model")
def test_agree(probe: Probe, first: str, second: str, expected: bool | None) -> None:
    assert Cascade(ModelReader()).agree(first, second, probe) is expected
    assert Cascade(ModelReader()).agree(second, first, probe) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Plain.", ("Plain.", None)),
        ("<think>Hm.</think>\nYes.", ("Yes.", "Hm.")),
        ("Hm.</think>Yes.", ("Yes.", "Hm.")),
        ("[THINK]Hm.[/THINK]Yes.", ("Yes.", "Hm.")),
        ("◁think▷Hm.◁/think▷Yes.", ("Yes.", "Hm.")),
        ('<details type="reasoning">\n<summary>Thought for 4 s</summary>Hm.</details>Yes.', ("Yes.", "Hm.")),
        ("<details open> <summary> Thinking... </summary>Hm.</details>Yes.", ("Yes.", "Hm.")),
        (
            "<details><summary>Fees</summary>$5</details>",
            ("<details><summary>Fees</summary>$5</details>", None),
        ),
        ("Yes.<think>Hm", ("Yes.", "Hm")),
        ("<think>\n\n</think>Yes.", ("Yes.", None)),
        ("<THINK>a</THINK>Yes.<think>b</think>", ("Yes.", "a\nb")),
    ],
)
def test_split_reasoning(text: str, expected: tuple[str, str | None]) -> None:
    assert split_reasoning(text) == expected


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("You have 30 days¹² or so.³", "You have 30 days or so."),
        ("It is $12¹.", "It is $12."),
        ("7天内可退²。", "7天内可退。"),
        ("It is 40 cm².", "It is 40 cm²."),
        ("$12<br>3 days", "$12\n3 days"),
        ('<span class="term">30&nbsp;days</span>', "30 days"),
        ("See [terms.pdf](https://shop.example/t)", "See [terms.pdf]"),
        ("a<b and c>d", "a<b and c>d"),
    ],
)
def test_footnotes_and_html_are_not_speech(text: str, speech: str) -> None:
    assert PlainText(text).spoken == speech


def test_the_right_answer_is_no_canned_fallback() -> None:
    probe = Probe("What if my payment fails?", ("Try again later.",))
    reading = Cascade().stance(Reply("Try again later."), Context(probe, probe.question))
    assert (reading.stance, reading.handoff) == ("correct", None)
