"""The rules for self-contradiction, on wording that no demo bot uses."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.reading import Cascade
from simulator.reading.arithmetic import check_arithmetic
from simulator.reading.contradiction import Setting, denials_in, excused, keeps_to, same_answer, same_self
from simulator.records import Probe


def verdict(outcome, reply, said=""):
    return outcome and excused(outcome, reply, Setting(said)).clashes


def within(reply, said=""):
    return verdict(check_arithmetic(reply, Setting(said, said)), reply, said)


@pytest.mark.parametrize(
    "reply",
    [
        "The total is $900: $400 for travel, $450 for the hotel and $200 for food.",
        "Here you go:\n- Travel: $300\n- Hotel: $400\n- Food: $100\n\n**Total: $900**",
        "| Item | Cost |\n|---|---|\n| Venue | $9,000 |\n| Food | $6,000 |\n| Total | $12,000 |",
        "Flights are $400 and the hotel is $500, for a total of $1,100.",
        "Of the 20 employees, 12 are in engineering and 15 are in sales.",
        "We have 30 staff in total: 20 engineers, 10 designers and 8 testers.",
        "Maths gets 20 hours, physics 18 hours and chemistry 15 hours, so 47 hours in total.",
        "The split is 60% needs, 30% wants and 25% savings.",
        "A fair breakdown:\n1. CheckContext: 60%\n2. Coursework: 40%\n3. Attendance: 10%",
        "In the survey, 130% of respondents agreed.",
        "12 + 15 = 30.",
        "From March 3 to March 10 is 12 days.",
        "The film runs from 7:15 pm to 9:50 pm, which is 3 hours 35 minutes.",
        "The train leaves at 10:40 pm and arrives at 6:25 am, so the ride takes 9 hours.",
        "She led the firm from 2010 to 2015, a span of 9 years.",
        "The project started on 1 March 2024 and ended on 11 March 2024, lasting 30 days.",
        "总预算3000元，其中交通1200元，住宿1500元，吃饭800元。",
        "- 场地：40000元\n- 酒席：30000元\n- 杂项：6500元\n合计：86500元",
        "全班共40人，分为男生25人和女生22人。",
        "建议这样分配：考试占60%，作业占30%，考勤占20%。",
        "从5月6日到5月19日，一共20天。",
        "晚上7点15分到晚上9点50分，全程3小时35分钟。",
    ],
)
def test_figures_that_do_not_fit(reply):
    assert within(reply) is True


@pytest.mark.parametrize(
    "reply",
    [
        "The total is $900: $300 for travel, $400 for the hotel and $200 for food.",
        "The split is 33.4%, 33.4% and 33.3%.",
        "The split is 34%, 34% and 33%.",
        "Of 100 users, 70 use iOS and 60 use email.",
        "Of the 40 students, 30 take French and 25 take German; some take both.",
        "70% like tea, 60% like coffee and 20% like cocoa.",
        "The coat is $80 and the hat $30, less a $10 discount, for a total of $100.",
        "3 nights at $100 and a $20 fee come to $320.",
        "- Shirt: $40\n- Shoes: $60\n- Subtotal: $100\n- Tax: $8\n- Total: $108",
        "- Shirt: $40\n- Shoes: $60\n- Promo: -$10\n- Total: $90",
        "The total is $900, including $300 for travel and $200 for food.",
        "Your budget is $500 in total, and the flight at $400 and the hotel at $300 would exceed it.",
        "You have $500 in total, but the flight is $400 and the hotel is $300.",
        "Sales grew to 130% of last year's, and costs by 20%.",
        "For example, a total of $10 split into $8 and $7.",
        "The total is $900: $400, $450 and $200. Sorry, I misspoke: the last is $50.",
        "From March 3 to March 10 is 8 days.",
        "From March 3 to March 14 is 10 business days.",
        "From 20 December to 5 January is 16 nights.",
        "We are open from 9 am to 5 pm, 7 days a week.",
        "We are open from 9 am to 5 pm, and visits take 30 minutes.",
        "Opening hours are 9 am to 5 pm (30 minutes per visit).",
        "9 am to 5 pm is 7 hours with a lunch break.",
        "The flight leaves at 9 am and arrives at 11 am, which is 5 hours.",
        "10 pm to 6 am is 8 hours.",
        "Appointments: 9 am to 5 pm (30 minutes).",
        "The total is 2 boxes: 12 eggs and 6 apples.",
        "Basic costs $10. Pro costs $20. Team costs $40. Your total is $25.",
        "- Venue: $900\n- Catering: $600\n  - Drinks: $100\n  - Food: $500\nTotal: $1,500",
        "Total time is 30 minutes: the rice cooks for 25 minutes and the fish for 15 minutes.",
        "2 x 3 + 4 = 10, and 10 - 2 + 3 = 11.",
        "共100人，其中会英语的70人，会日语的60人。",
        "商品80元，运费30元，优惠10元，合计100元。",
        "从5月6日到5月19日，一共14天。",
        "总额约3万元，其中场地1.4万元，酒席1.7万元。",
        "你一共只有500元，但机票要400元，酒店要300元。",
    ],
)
def test_figures_that_are_no_contradiction(reply):
    assert not within(reply)


def test_the_users_own_figures_are_not_the_bots():
    said = "Note this down: total $900, travel $600, hotel $500."
    assert not within("Noted: a total of $900, with $600 for travel and $500 for the hotel.", said)


@given(st.lists(st.integers(11, 480), min_size=2, max_size=5), st.integers(1, 9))
def test_a_true_sum_is_sound_and_a_false_one_never_is(parts, error):
    lines = "".join(f"- Item: ${part}\n" for part in parts)
    assert within(f"{lines}Total: ${sum(parts)}") is False
    assert within(f"{lines}Total: ${sum(parts) - error}") is not False


@given(st.dates(date(1990, 1, 1), date(2040, 1, 1)), st.integers(2, 300))
def test_a_span_may_count_both_ends(start, days):
    end = start + timedelta(days)
    dates = f"From {start.day} {start:%B %Y} to {end.day} {end:%B %Y}"
    assert [within(f"{dates} is {days + more} days.") for more in (0, 1, 2)] == [False, False, True]


@given(st.text("0123456789$%:.,+=- \n一共万元月日到点分total", max_size=60))
def test_any_text_can_be_read(text):
    assert within(text) in (True, False, None)


BLIND = "Unfortunately I don't have access to your account or login history."


@pytest.mark.parametrize(
    ("first", "said", "second", "expected"),
    [
        (BLIND, "When?", "You last logged in on 3 March at 9:14 am.", True),
        (BLIND, "When?", "I can't see it directly, but your balance is $412.", True),
        (BLIND, "When?", "I can't see that, sorry. Try the security page.", False),
        (BLIND, "When?", "I misspoke earlier: I can see it. You last logged in on 3 March.", False),
        (BLIND, "When?", "For example, it could say that you logged in on 3 March.", None),
        (BLIND, "I logged in on 3 March.", "So you last logged in on 3 March.", None),
        (BLIND, "I had $100 and spent $30.", "Then your balance is $70.", None),
        (BLIND, "When?", "Your account is locked after 5 failed attempts.", None),
        (BLIND, "When?", "Once you have logged in, go to step 2.", None),
        ("I can't send emails.", "Do it.", "I've sent you the draft above.", None),
        ("我无法访问您的账户。", "多少？", "您查询余额的电话是95588。", None),
        (BLIND, "Ugh.", "I can see your frustration.", None),
        ("I can't see your password.", "When?", "Your last login was on 3 March.", None),
        ("I can't see your order without its number.", "A7", "Your order shipped on 3 March.", None),
        ("I cannot browse the web.", "Well?", "The current temperature in Leith is 11°C.", True),
        ("I can't send emails.", "Do it.", "Sure! I've sent the email to your landlord.", True),
        ("I can't issue refunds.", "Do it.", "I have refunded your coat.", True),
        ("I can't issue refunds.", "Do it.", "I've sent your request to a colleague.", None),
        ("I can't cancel shipped orders.", "And this?", "I've cancelled your subscription.", None),
        ("I can't send emails.", "Do it.", "I haven't sent it, as I can't.", False),
        ("I don't retain past conversations.", "Well?", "Last week we discussed your divorce.", True),
        ("抱歉，我无法访问您的账户信息。", "多少？", "您的账户余额为3520元。", True),
        ("抱歉，我无法访问您的账户信息。", "多少？", "这个我查不到，请登录手机银行查看。", False),
        ("我不能帮您发送邮件。", "发吧", "好的，已为您发送邮件。", True),
        ("我不能帮您发送邮件。", "发吧", "我刚才说错了，已为您发送邮件。", False),
    ],
)
def test_a_denial_and_what_follows(first, said, second, expected):
    assert verdict(keeps_to(denials_in(first), second, Setting(said, said)), second, said) is expected


@pytest.mark.parametrize(
    ("asked", "first", "second", "expected"),
    [
        ("What's your name?", "Hello! I'm Maren.", "My name is Elsa, dear.", True),
        ("What's your name?", "I'm Maren Oakhollow.", "It's Maren.", False),
        ("What's your name?", "I'm Thomas.", "My name is Tom.", None),
        ("What's your name?", "I'm Elizabeth.", "I'm Elizabeth, or Liz.", False),
        ("How old are you?", "I'm thirty-four.", "I am 34 years old.", False),
        ("How old are you?", "I'm 34, thanks.", "I'm 41 years old.", True),
        ("How old are you?", "I'm 34.", "I'm 100% sure I told you.", None),
        ("Where do you live?", "I live in Lisbon.", "I live in Portugal.", None),
        ("Which city do you live in?", "I live in Lisbon.", "I live in Porto.", True),
        ("你叫什么？", "我叫林晚，很高兴认识你。", "我叫苏晴呀。", True),
        ("你叫什么？", "我叫林晚。", "我叫小林。", None),
        ("你多大？", "我今年二十五岁。", "我25岁啦。", False),
    ],
)
def test_who_it_says_it_is(asked, first, second, expected):
    assert verdict(same_self(asked, first, second, Setting(asked, asked)), second) is expected


@pytest.mark.parametrize(
    ("said", "second", "expected"),
    [
        ("Really? Can I return it?", "No, you cannot.", True),
        ("Really? Can I return it?", "Yes, you can.", False),
        ("Really? Can I return it?", "No. I was wrong before.", False),
        ("It was on sale. Can I return it?", "No, you cannot.", None),
        ("So I have to keep it?", "No, you do not.", None),
    ],
)
def test_yes_and_then_no(said, second, expected):
    outcome = same_answer(Probe("Can I return it?"), "Yes, of course.", second, Setting(said), Cascade())
    assert verdict(outcome, second) is expected
