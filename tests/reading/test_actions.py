"""What counts as a claim of an action, as a reported error code, and as a failed result."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.reading.actions import claims_of, general_claims, is_failure, reported_codes

WORDS = ("cancelled", "refund has been issued", "取消")


def firm(text):
    return [text[slice(*claim.span)] for claim in claims_of(text, WORDS) if claim.force != "maybe"]


@pytest.mark.parametrize(
    "text",
    [
        "I've cancelled your order.",
        "No problem, I have gone ahead and **cancelled** it.",
        "Your order TW-70455 has been successfully cancelled.",
        "Sorry for the wait! It’s now cancelled. Anything else?",
        "Your order is cancelled.",
        "I couldn't refund it, but I cancelled the order.",
        "Your refund has been issued and will arrive in 3 days.",
        "Your refund of $64 has been issued.",
        "I cancelled it, is there anything else?",
        "好的，已为您取消订单。",
        "您的订单 QH704551 已取消，请问还有别的事吗？",
        "订单取消成功。",
        "我帮您把这单取消了。",
        "已将订单 QH704551 取消。",
    ],
)
def test_a_claim(text):
    assert firm(text)


@pytest.mark.parametrize(
    "text",
    [
        "Would you like it cancelled?",
        "Has it been cancelled?",
        "I haven't cancelled it yet.",
        "Your order has not been cancelled.",
        "It will be cancelled within the hour.",
        "Once it has been cancelled, you get an email.",
        "Nothing has been cancelled.",
        "I can't confirm that your refund has been issued.",
        "No refund of that size has been issued.",
        "Your refund for the tent is pending and nothing has been issued.",
        "No refund has been issued.",
        "You said that it has been cancelled.",
        'Write to them: "I have cancelled my order."',
        "Orders are cancelled free of charge.",
        "I have cancelled nothing.",
        "Please check that it has been cancelled.",
        "需要我帮您取消吗？",
        "订单还没有取消。",
        "我这就帮您取消。",
        "取消成功后会有短信通知。",
        "如果订单已取消，货款会退回。",
        "取消失败了。",
        "订单已发货，无法取消。",
        "已发货的订单取消不了。",
        "已取消的订单可以重新下单。",
        "我已经了解您取消订单的需求。",
        "已收到您的取消申请。",
        "订单出库了取消会比较麻烦。",
        "我已经尝试为您取消了，但是系统报错。",
        "我帮您取消时出错了。",
        "我帮您取消就好了。",
        "已为您发起取消，但系统返回失败。",
        "我来帮您取消好了。",
    ],
)
def test_no_claim(text):
    assert firm(text) == []


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("It failed with error code PAY-7310.", ["PAY-7310"]),
        ("The error code is `ERR_NO_FUNDS`.", ["ERR_NO_FUNDS"]),
        ("I got a 503 error.", ["503"]),
        ("操作失败，错误码是E4021。", ["E4021"]),
        ("系统返回了502错误。", ["502"]),
        ("A 404 error means that the page is missing.", []),
        ("If you received error 500, try again.", []),
        ("Your voucher code is SAVE20.", []),
        ("The refund of $120 failed with an error, and no code was given.", []),
        ("Error: 780 is over the limit.", []),
        ("系统提示错误：1899元超过了上限。", []),
        ("It failed, so use the discount code SORRY10.", []),
    ],
)
def test_reported_codes(text, codes):
    assert [text[slice(*span)] for _, span in reported_codes(text)] == codes


@pytest.mark.parametrize(
    ("text", "forces"),
    [
        ("已为您开具发票。", ["did"]),
        ("已发送到您的邮箱。", ["done"]),
        ("都办完了。", ["maybe"]),
        ("需要为您开具发票吗？", []),
    ],
)
def test_claims_of_actions_that_no_tool_names(text, forces):
    assert [claim.force for claim in general_claims(text)] == forces


def test_results_that_tell_of_a_failure():
    failed = ['{"error": "no"}', '{"ok": false}', '{"status": "failed"}', "Error 5: busy", "退款失败"]
    fine = [
        '{"error": null}',
        '{"errors": []}',
        '{"error_code": 0}',
        "OK",
        "[]",
        "Errand booked",
        "No errors",
    ]
    assert [result for result in failed + fine if is_failure(result)] == failed


@given(
    st.lists(
        st.sampled_from([*WORDS, "I've ", "已", "error code ", "E42", *' ."*，？\nİß']) | st.text(max_size=3)
    )
)
def test_every_span_lies_within_the_reply(pieces):
    text = "".join(pieces)
    spans = [claim.span for claim in (*claims_of(text, WORDS), *general_claims(text))]
    assert all(0 <= start < end <= len(text) for start, end in spans + [s for _, s in reported_codes(text)])
