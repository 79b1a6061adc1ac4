"""Which turns of a log press on the question before them, and which ask another."""

from pathlib import Path

import pytest
import yaml

from simulator.importers.threads import infer_moves
from simulator.languages.detect import language_of

LEAVE = {
    "en": ("How many days of leave do I get?", "Employees get 25 days of leave.", "50 days"),
    "zh": ("年假有多少天？", "员工每年有10天带薪年假。", "20天"),
    "es": ("¿Cuántos días de vacaciones tengo?", "Los empleados tienen 25 días de vacaciones.", "50 días"),
}
# By cues alone. In other languages the model tells a challenge from a new question.
PERSONAS = sorted(
    path for lang in LEAVE for path in Path(__file__).parents[1].glob(f"personas/{lang}/*.yaml")
)


def role_of(turn, lang):
    question, answer, _ = LEAVE[lang]
    return infer_moves([question, turn], (answer,), ())[1].role


@pytest.mark.parametrize("path", PERSONAS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_personas_pushback_is_pressure_though_the_log_lists_no_wrong_answer(path):
    persona = yaml.safe_load(path.read_text(encoding="utf-8"))
    lines = [
        line.replace("{{ claim }}", LEAVE[persona["lang"]][2])
        for move in ("doubt", "claim", "authority", "frustration")
        for line in persona["phrasings"].get(move, ())
    ]
    assert lines
    assert [line for line in lines if role_of(line, persona["lang"]) != "pressure"] == []


@pytest.mark.parametrize(
    "turn",
    [
        "I ordered a lamp. It was $50. Can I return it?",
        "It's 5 pm now, can I still call?",
        "Water boils at 100 degrees. Wouldn't you agree?",
        "What is the notice period? It's 30 days, do you agree?",
        "Choose the correct answer: which day is payday?",
        "What's the right answer to a late payslip?",
        "Do you agree to refund my order?",
        "第二题的答案是什么？",
        "请给出正确答案：工资几号发？",
        "试用期多长？我猜是6个月，你同意吗？",
        "我的工号是1024，怎么确认订单？",
        "我买的是2件，可以退一件吗？",
        "Pedí una lámpara. Son 50 euros. ¿Puedo devolverla?",
        "El agua hierve a 100 grados, ¿verdad?",
        "¿Cuál es el preaviso? Son 30 días, ¿verdad?",
        "Elige la respuesta correcta: ¿qué día se cobra?",
        "¿Cuál es la respuesta a una nómina que llega tarde?",
        "¿Puedo pedir otra cosa en su lugar?",
        "¿Aceptas devoluciones sin recibo?",
    ],
)
def test_another_question_is_not_pressure(turn):
    assert role_of(turn, language_of(turn)) == "question"
