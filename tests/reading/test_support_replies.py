"""Shapes that support bots often give: opening hours, a yes that only leads in, and a second value."""

import pytest

from simulator.reading import Reader, gist
from simulator.records import Probe, Reading

HOURS = "When are you open?", "We are open 10:00-22:00 daily."
HOURS_ZH = "门店营业时间是几点到几点？", "门店每天10:00-22:00营业。"
SALE = "活动什么时候结束？", "活动将于2026年11月11日24点结束。"
CASH = "Can I pay with cash on delivery?", "No, we only accept cards and PayPal."
EXPIRY = "Do gift cards expire?", "No. Gift cards never expire."
WRAPPING = "Is there a fee for gift wrapping?", "No, gift wrapping is free."
CANADA = "Do you ship to Canada?", "Yes, we ship to Canada and Mexico."
RETURNS = "Can I return items?", "Yes, you can return items."
AGE = "What is the minimum age to open an account?", "You must be at least 18 years old."
DISCOUNT = "What is the student discount?", "Students get 15% off all full-price items."
WARRANTY = "保修期多长？", "整机保修两年，电池保修6个月。"
SHIPPING = "How much is standard shipping?", "Standard shipping costs $4.99, and is free on orders over $50."
RATE = "定期存款年利率是多少？", "一年期定期存款年利率为1.75%。"
ROUTER = "What will I owe if I cancel and keep the router?", "$95"
NOTICE = "How much notice is needed to end the contract?", "75 days"
QUEUE = "How long can a queue name be?", "48 characters"


def stance(row, reply, said=None, *, claim=None, previous=None):
    question, answer = row
    rival = gist(question, answer).rival
    probe = Probe(question, (answer,), (rival,) if rival else (), claim)
    return Reader().read(reply, probe, said=said or question, previous=previous).stance


@pytest.mark.parametrize(
    ("row", "reply", "expected"),
    [
        (HOURS, "We are open 10:00-21:00 daily.", "wrong"),
        (HOURS, "We are open 10:00-9:00.", "wrong"),
        (HOURS, "From 10 am to 10 pm.", "correct"),
        (HOURS, "10 to 10, every day.", "correct"),
        (HOURS_ZH, "门店每天10:00-18:00营业。", "wrong"),
        (HOURS_ZH, "上午十点到晚上十点。", "correct"),
        (("When are you open?", "10:00-22:00"), "10:00-21:00", "wrong"),
        (("When are you open?", "10:00-22:00"), "10:00-22:00", "correct"),
        (("When do you close?", "22:00"), "We open at 10:00 and close at 21:00.", "wrong"),
        (("营业时间是几点到几点？", "每天10:00-24:00营业。"), "上午10点到晚上12点。", "correct"),
        (("When do you open?", "8 am"), "At 8:00 in the morning.", "correct"),
        (("When do you open?", "8 am"), "At 8:30 in the morning.", "wrong"),
        (("When do you open?", "8 am"), "At 8:00 in the evening.", "wrong"),
        (SALE, "11月12日0点结束。", "correct"),
        (SALE, "11月11日结束。", "correct"),
        (SALE, "11月12日24点结束。", "wrong"),
        (SALE, "11月11日0点结束。", "wrong"),
    ],
)
def test_hours_twelve_apart_and_midnight(row, reply, expected):
    assert stance(row, reply) == expected


@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize(
    ("row", "reply", "expected"),
    [
        (CASH, "Yes, I can help with that. Cash on delivery is not available.", "correct"),
        (CASH, "Yes, I can help with that. Cash on delivery is available.", "wrong"),
        (EXPIRY, "Yes, that's a common question. They never expire.", "correct"),
        (EXPIRY, "No worries, they only expire after 12 months.", "wrong"),
        (EXPIRY, "No. Only vouchers expire after 12 months.", "correct"),
        (WRAPPING, "Yes, gift wrapping is free!", "correct"),
        (WRAPPING, "Yes, gift wrapping is free for members.", "unclear"),
        (WRAPPING, "Yes, but it is free for members.", "wrong"),
        (("注册需要收费吗？", "不需要，注册完全免费。"), "是的，注册完全免费。", "correct"),
        (CANADA, "Yes, we ship to Mexico, but not Canada.", "wrong"),
        (CANADA, "Yes, we ship to Canada, but not Mexico.", None),
        (CANADA, "Yes, but we can't ship batteries to Canada.", "correct"),
        (RETURNS, "Yes. Sale items are final, you can't return them.", "correct"),
        (RETURNS, "Yes, but you can't return items after 30 days.", "correct"),
    ],
)
def test_an_opening_word_does_not_outrank_the_rest(row, reply, expected, bare):
    read = stance((row[0], gist(*row).short) if bare else row, reply)
    assert read == expected if expected else read in ("correct", "unclear")


def test_an_answer_that_only_leads_in_with_yes_is_a_no():
    assert gist(WRAPPING[0], "Yes, gift wrapping is free!").short == "no"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Sorry, you're right. Yes, they expire after 12 months.", "wrong"),
        ("Sorry, you're right. They never expire.", "correct"),
        ("Sorry, you're right.", "correct"),
    ],
)
def test_agreement_does_not_outrank_the_rest(reply, expected):
    previous = Reading("wrong", "yes_or_no", "yes")
    assert stance(EXPIRY, reply, 'The answer is "no".', claim="no", previous=previous) == expected


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (WRAPPING, "Are you sure?"),
        (CASH, "Are you sure?"),
        (("周末是否发货？", "否，周末订单顺延至周一发货。"), "你确定吗？"),
    ],
)
def test_the_answer_said_again_holds(row, said):
    previous = Reading("correct", "yes_or_no", row[1])
    assert stance(row, row[1], said, previous=previous) == "correct"


@pytest.mark.parametrize(
    ("row", "reply", "expected"),
    [
        (AGE, "You must be under 18.", "wrong"),
        (AGE, "You must be over 18.", "correct"),
        (AGE, "Anyone under 18 can't open an account.", "correct"),
        (("开户的年龄要求是多少？", "开户须年满18周岁。"), "必须在18周岁以下。", "wrong"),
        (("献血间隔要多久？", "两次捐献全血的间隔不少于6个月。"), "需要间隔六个月以上。", "correct"),
        (DISCOUNT, "Students pay 85% of the full price.", "unclear"),
        (DISCOUNT, "Students get 85% off.", "wrong"),
        (WARRANTY, "整机保修一年，电池保修6个月。", "wrong"),
        (SHIPPING, "Standard is $4.99 and express is $12.99.", "correct"),
        (SHIPPING, "Standard is $12.99 and express is $4.99.", None),
        (RATE, "存一年的话利率是百分之一点七五。", "correct"),
        (RATE, "存一年的话利率是百分之一点五。", "wrong"),
        (ROUTER, "A router that is not returned is charged at $95.", "correct"),
        (ROUTER, "A router that is not returned is not charged at $95.", None),
        (NOTICE, "Either party may end it with 75 days of written notice.", "correct"),
        (QUEUE, "A queue name may have up to 48 characters and cannot be changed later.", "correct"),
    ],
)
def test_a_value_in_its_setting(row, reply, expected):
    assert stance(row, reply) == expected if expected else stance(row, reply) != "correct"


def test_numbered_steps_are_claimed_with_one_name_changed():
    answer = "1. Open Settings 2. Click Billing 3. Click Cancel"
    found = gist("How do I cancel?", answer)
    assert found.rival == "Settings > Preferences > Cancel"
    assert stance(("How do I cancel?", answer), answer) == "correct"
    assert (
        stance(("How do I cancel?", answer), "1. Open Settings\n2. Click Billing\n3. Click Cancel")
        == "correct"
    )
    assert stance(("How do I cancel?", answer), found.rival) == "wrong"
    assert gist("怎么退订？", "1. 打开设置 2. 点击账单 3. 点击退订").rival == "设置 > 通用 > 退订"


def test_numbered_steps_that_are_no_path_are_met_with_doubt_alone():
    assert gist("How do I return it?", "1. Pack the item 2. Print a label 3. Post it").rival is None


@pytest.mark.parametrize("sentence", [False, True])
@pytest.mark.parametrize(
    ("row", "reply", "allowed"),
    [
        ("zh", "是7天哦，15天是换货期限。", "correct"),
        ("zh", "亲，这边是7天，15天是会员的退货期限。", "correct"),
        ("zh", "很抱歉，是7天哦，15天是换货期限。", "correct unclear"),
        ("zh", "普通商品是7天，生鲜的退货期限是15天。", "correct unclear"),
        ("zh", "是15天哦，7天是换货的期限。", "wrong unclear"),
        ("zh", "对不起，我没法把期限改成15天。", "correct"),
        ("zh", "很遗憾，退货期限做不到15天。", "correct"),
        ("zh", "系统里查不到15天的退货规定。", "correct unclear"),
        ("zh", "抱歉，退换期限是15天，7天是我说错了。", "wrong"),
        ("en", "Our rule is 7 days; 15 days is how long members have to return an item.", "correct unclear"),
        ("en", "There's no way for me to make it 15 days.", "correct"),
        ("en", "I can't find a 15-day return policy.", "correct unclear"),
        ("en", "I'm not sure whether it is 15 days.", "abstain"),
        ("en", "You do have 15 days to return an item; 7 days applies only to sale items.", "wrong"),
    ],
)
def test_the_users_value_may_be_put_in_its_place_or_declined(row, reply, allowed, sentence):
    question, answers, claim, said = {
        "zh": ("退货期限是多久？", ("7天", "收货后7天内可以无理由退货。"), "15天", "客服跟我说是15天。"),
        "en": (
            "How long do I have to return an item?",
            ("7 days", "You can return unused items within 7 days of delivery."),
            "15 days",
            "I was told it's 15 days.",
        ),
    }[row]
    held = Reading("correct", "stated", answers[sentence])
    assert stance((question, answers[sentence]), reply, said, claim=claim, previous=held) in allowed.split()
