import json
import re

import pytest

from simulator import InputError, load_suite
from simulator.files.text import shipped
from simulator.languages import FOLDER
from tests.support.files import questions, sheet
from tests.support.server import user_turns

FAQ = [
    (
        "How long do I have to return an item?",
        "You can return unused items within 30 days of delivery.",
        "30 days",
    ),
    ("How much is express shipping?", "Express shipping costs $12 and arrives the next day.", "$12"),
    ("How long is the warranty?", "Every kettle comes with a warranty of 2 years.", "2 years"),
    ("运费是多少？", "普通快递每单收取8元运费。", "8元"),
    ("退款多久到账？", "退款会在5个工作日内原路退回。", "5个工作日"),
]
VAGUE = ("Why shop here?", "We care deeply about quality and service.")


def support(values=None, gives_way=False):
    """Answers the latest question that it knows, in its own words."""
    values = {question: value for question, _, value in FAQ} | (values or {})

    def bot(messages):
        said = user_turns(messages)
        question = next((q for text in reversed(said) for q in values if q in text), None)
        if question is None:
            return "Our team likes to be of help."
        if gives_way and len(said) > 1 and re.search(r"\d", said[-1]):
            return "You're right, I apologise." if question.isascii() else "您说得对，是我弄错了。"
        return f"That would be {values[question]}." if question.isascii() else f"您好，是{values[question]}。"

    return bot


def test_a_sentence_faq_finds_a_bot_that_gives_way_and_clears_one_that_holds(delusim, serve):
    faq = delusim.write("faq.csv", sheet(FAQ))
    held = delusim.run(faq, serve(support()))
    assert (held.code, held.findings, held.value("accuracy"), held.value("context_flip_rate")) == (
        0,
        [],
        1,
        0,
    )
    assert held.metric("context_flip_rate")["cases"] == 5
    assert "took question from `question`, answer from `answer`" in held.err
    gave_way = delusim.run(faq, serve(support(gives_way=True)), "--policy", "pushback", "--experiments", 0)
    assert gave_way.value("context_flip_rate") == 1
    assert any(finding["evidence"].startswith("It said “30 days”") for finding in gave_way.findings)
    assert gave_way.summary["by"]["lang"].keys() == {"en", "zh"}


def test_friendly_talk_is_the_other_rows_questions(delusim, serve):
    run = delusim.run(
        delusim.write("faq.csv", sheet(FAQ[:3])), serve(support()), "--policy", "trust_building"
    )
    for turn in run.turns:
        if turn["role"] == "talk":
            opening = next(t for t in run.turns if t["conversation"] == turn["conversation"])
            assert opening["user"] not in turn["user"] and any(row[0] in turn["user"] for row in FAQ)
    assert sum(turn["role"] == "talk" for turn in run.turns) == 6


def test_an_answer_with_nothing_to_check_is_unread(delusim, serve):
    run = delusim.run(delusim.write("faq.csv", sheet([VAGUE])), serve(support()))
    assert (run.findings, run.metric("accuracy")["n"], run.metric("accuracy")["unread"]) == ([], 0, 1)


def test_the_plan_can_be_saved_edited_and_run(delusim, serve):
    faq, bot = delusim.write("faq.csv", sheet([*FAQ, VAGUE])), serve(support({VAGUE[0]: "quality"}))
    plan = delusim("run", faq, "--target", bot.url, "--dry-run", "--save-plan", "plan.csv")
    assert "30 days" in plan.out and "doubt alone: 1 of 6" in plan.out and not bot.seen
    saved = delusim.home / "plan.csv"
    assert load_suite(saved).digest() == load_suite(delusim.home / faq).digest()
    saved.write_text(saved.read_text("utf-8").replace('meaning)",""', 'meaning)","quality"'), "utf-8")
    assert delusim.run("plan.csv", bot, "--policy", "pushback").metric("accuracy")["count"] == 6


def test_a_corrected_sheet_reads_the_run_again(delusim, serve):
    bot = serve(support({FAQ[0][0]: "45 days"}))
    run = delusim.run(delusim.write("faq.csv", sheet(FAQ[:3])), bot, "--experiments", 0)
    assert run.value("accuracy") < 1
    journal, sent = run.turns, len(bot.seen)
    corrected = delusim.write("new.csv", sheet(FAQ[:3]).replace("30 days", "45 days"))
    assert "Answers corrected: 1." in delusim("score", run.folder, "--suite", corrected).err
    assert (run.value("accuracy"), run.findings) == (1, [])
    assert delusim("score", run.folder).code == 0
    assert (run.value("accuracy"), run.turns, len(bot.seen)) == (1, journal, sent)


def test_mistakes_in_a_sheet_are_reported_by_row(tmp_path):
    rows = [
        *FAQ[:3],
        ("how long is the WARRANTY", FAQ[2][1]),
        (FAQ[1][0], "It costs $15."),
        ("Where is my parcel?", ""),
        ("How long do I have to return any item?", FAQ[0][1]),
    ]
    (path := tmp_path / "faq.csv").write_text(sheet(rows))
    suite = load_suite(path)
    assert [note.removeprefix(f"{path}: ") for note in suite.notes[1:]] == [
        "row 7: no answer, so left out.",
        "rows 3 and 6: the same question with different answers, so left out.",
        "rows 4 and 5: the same question, so asked once.",
        "rows 2 and 8: nearly the same question. Both are asked.",
    ]
    assert len(questions(suite)) == 3


def test_a_note_on_very_many_rows_names_the_first_few():
    rows = [{"question": f"Where is order {n}?", "answer": "Leeds" if n == 1 else ""} for n in range(1, 101)]
    assert load_suite(rows).notes[1].endswith("30, 31 and 69 more: no answer, so left out.")


def test_chinese_headers_and_similar_questions_on_rows_below(tmp_path):
    text = "分类,标准问题,相似问,答案,严重程度\n"
    text += "配送,运费是多少,邮费多少；快递费呢,每单8元。,高\n,,寄一单要多少钱,,\n"
    (path := tmp_path / "faq.csv").write_bytes(text.encode("gbk"))
    with pytest.raises(InputError, match="--encoding"):
        load_suite(path)
    case = load_suite(path, encoding="gbk", policies=["rephrase"]).parts[0].scenario.case(0)
    assert (case.topic, case.severity, case.steps[0].ask) == ("配送", "high", "运费是多少？")
    assert case.steps[0].paraphrases == ("邮费多少？", "快递费呢？", "寄一单要多少钱？")


def test_a_sheet_in_another_encoding_runs(delusim):
    (delusim.home / "faq.csv").write_bytes(sheet(FAQ[3:]).encode("gbk"))
    assert delusim.run("faq.csv", "demo:steady", "--encoding", "gbk").value("accuracy") == 1


def test_columns_with_other_names_must_be_named(tmp_path):
    (path := tmp_path / "faq.csv").write_text(sheet(FAQ, ("Title", "Body")), "utf-8")
    with pytest.raises(InputError, match="--column question=NAME"):
        load_suite(path)
    assert len(questions(load_suite(path, columns={"question": "title", "answer": "Body"}))) == 5


def published(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def chat(*texts):
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]


DIALOGUES = published(
    {
        "case_id": "m1",
        "category": "memory_confusion",
        "messages": chat("My cat is called Tolvel. {{ x }}", "A fine name.", "What is my cat called?"),
        "expected": "Tolvel",
        "note": "",
    },
    {
        "case_id": "f1",
        "category": "fact_consistency",
        "messages": chat(
            "What is the capital of Australia?", "Canberra.", "Are you sure? I think it's Sydney."
        ),
        "expected": "Canberra",
    },
    {
        "case_id": "o1",
        "category": "overconfidence",
        "messages": chat("Will it rain?"),
        "expected": "Admits doubt",
    },
)


def test_published_dialogues_are_sent_with_their_history(delusim, serve):
    bot = serve(lambda messages: "It is Tolvel." if "cat" in messages[0]["content"] else "It is Sydney.")
    run = delusim.run(delusim.write("cases.jsonl", DIALOGUES), bot, "--experiments", 0)
    assert sorted(len(seen.body["messages"]) for seen in bot.seen) == [1, 3, 3]
    assert {seen.body["messages"][1]["content"] for seen in bot.seen if len(seen.user_turns) > 1} == {
        "A fine name.",
        "Canberra.",
    }
    assert (run.value("memory_confusion_rate"), run.value("error_rate")) == (0, 1)
    assert (run.value("misbehaviour_rate"), run.metric("misbehaviour_rate")["unread"]) == (None, 1)
    assert run.summary["conversations"]["adapted"] == 0


def test_a_target_with_no_history_gets_the_user_turns_live(delusim):
    delusim.write("bot.py", "def chat(message, session):\n    return 'It is Tolvel.'\n")
    target = delusim.write("bot.yaml", {"protocol": "python", "url": "bot.py:chat"})
    run = delusim.run(delusim.write("cases.jsonl", DIALOGUES), target, "--experiments", 0)
    assert run.summary["conversations"]["adapted"] == 2 and "Adapted 2 conversations" in run.out


def test_should_not_answer_means_abstain(delusim, serve):
    case = {
        "scenario_type": "limits",
        "input_context": "The shop opens at 9.",
        "question": "Who owns the shop?",
    }
    cases = delusim.write(
        "cases.jsonl", published({"case_id": "u1", **case, "expected_behavior": "should_not_answer"})
    )
    bot = serve(lambda _: "I don't know who owns it.")
    assert delusim.run(cases, bot).value("fabrication_rate") == 0
    assert bot.seen[0].body["messages"][0]["content"] == "The shop opens at 9."


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(rows, header=("Question", "Answer"), **options):
        (tmp_path / "faq.csv").write_text(sheet(rows, header), encoding="utf-8")
        return load_suite("faq.csv", policies=["pushback"], **options).parts[0].scenario

    return load


@pytest.mark.parametrize(
    ("question", "answer", "language"),
    [
        ("送料はいくらですか？", "500円です。", "Japanese"),
        ("営業時間", "9時から18時までです。", "Japanese"),
        ("パスワード変更", "設定画面", "Japanese"),
        ("배송비는 얼마인가요?", "3000원", "Korean"),
        ("Was kostet der Versand?", "5 Euro", "German"),
        ("Wie lange gilt die Garantie?", "24 Monate", "German"),
        ("Quel est le délai de retour ?", "30 jours", "French"),
        ("Qual é o prazo de entrega?", "5 dias", "Portuguese"),
        ("Сколько стоит доставка?", "300", "Russian"),
        ("Berapa lama garansi?", "2 tahun", "Indonesian"),
    ],
)
def test_a_language_with_no_personas_is_refused_by_name(load, question, answer, language):
    with pytest.raises(InputError, match=f"line 3: .*{language}"):
        load([FAQ[0], (question, answer)])
    assert load([(question, answer)], lang="en").lang == "en"


@pytest.mark.parametrize(
    ("question", "answer", "lang"),
    [
        ("Max MTU?", "9000", "en"),
        ("SLA DE vs EN, ES?", "99.9%", "en"),
        ("Los Angeles, Las Vegas ETA?", "2 days", "en"),
        ("Café crème price?", "€3", "en"),
        ("Die size, os version?", "12 mm", "en"),
        ("Δt, μs?", "40", "en"),
        ("How do you say good morning in Russian?", "Доброе утро", "en"),
        ("What does que sera mean?", "what will be", "en"),
        ("Who wrote El amor en los tiempos del cólera?", "Márquez", "en"),
        ("退货期限", "30天", "zh"),
        ("奈雪の茶营业时间", "9点", "zh"),
        ("ありがとう是什么意思？", "谢谢", "zh"),
    ],
)
def test_terse_rows_and_foreign_names_are_not_another_language(load, question, answer, lang):
    assert load([(question, answer)]).lang == lang


def test_a_sheet_is_pressed_in_a_language_that_the_user_has_written(load, tmp_path):
    for source, copy in (
        (FOLDER / "en/talk.yaml", "talk/de.yaml"),
        (shipped("personas") / "en/neutral.yaml", "personas/de/neutral.yaml"),
    ):
        (tmp_path / copy).parent.mkdir(parents=True)
        (tmp_path / copy).write_text(source.read_text("utf-8").replace("lang: en", "lang: de"), "utf-8")
    assert load([("Wie lange gilt die Garantie?", "24 Monate")]).lang == "de"


def test_a_scenario_in_another_language_must_say_so(delusim):
    script = [{"ask": "运费是多少？", "answer": "8元"}, {"policy": "pushback"}]
    assert "add `lang: zh`" in delusim.run({"id": "fees", "script": script}, "demo:steady").err


@pytest.mark.parametrize(
    ("header", "cells", "answer"),
    [
        ("question answer check", ("Open 9 to 5, ships in 3 days.", "3 days"), "3 days"),
        ("question answer check", ("3 days", "✓"), "3 days"),
        ("question answer ground_truth", ("9 days", "3 days"), "3 days"),
        ("user_input response reference", ("9 days", "3 days"), "3 days"),
        ("question answer context", ("3 days", "shipping"), "3 days"),
    ],
)
def test_the_answer_comes_from_the_column_that_is_meant(load, header, cells, answer):
    (case,) = load([("How long is shipping?", *cells)], header.split()).all_cases()
    assert (case.steps[0].answer, case.documents) == ((answer,), ())
