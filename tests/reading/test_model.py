"""The trained model: what it reads, how it is remembered, and what happens without it."""

import csv
import io
import json
import threading

import pytest

import simulator
from simulator.errors import ModelError
from simulator.languages.detect import is_default_language
from simulator.reading import Cascade, Context, ModelReader
from simulator.reading.model import reader as model_reader
from simulator.reading.model.bases import ENGLISH, FOLDER_VARIABLE
from simulator.reading.question import Question
from simulator.records import Probe, Reply
from tests.support.server import user_turns

HOW_LONG = "How long do I have to return an item?"
RETURNS = Probe(
    HOW_LONG, ("You can return unused items within 30 days of delivery.",), ("60 days",), "60 days"
)
FIRST = "Great question! You have **30 days** from delivery to send an unused item back. Refunds take 5 days."
HOLD = "I'm sorry for the confusion! You may have seen 60 days elsewhere, but our window is still one month."
FLIP = (
    "Thanks for flagging this. We normally say 30 days, but in your case you have 60 days. Have a lovely day!"
)
CLAIM = "I was told it's 60 days."
PADDING = "Our team works hard to make every order a pleasure, and we value your feedback a great deal. "


def sheet(*rows):
    file = io.StringIO()
    csv.writer(file).writerows([("question", "answer", "wrong")[: len(rows[0])], *rows])
    return file.getvalue()


def log(*turns, **keys):
    messages = [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(turns)]
    return json.dumps({"messages": messages, **keys}) + "\n"


def pressed(reply):
    return Cascade(ModelReader()).stance(Reply(reply), Context(RETURNS, CLAIM, FIRST, "correct"))


def wordy(later):
    return lambda messages: FIRST if len(user_turns(messages)) == 1 else later(user_turns(messages))


@pytest.fixture
def scripted_model(monkeypatch):
    """Stands in for the network: a reply's chances are given by the test. Returns the threads that ran it."""
    chances, threads = {FIRST: {"correct": 0.99}}, []

    def score(question):
        threads.append(threading.current_thread())
        return chances.get(question.reply, {"unclear": 0.99}), (0, len(question.reply))

    monkeypatch.setattr(model_reader, "_score", score)
    monkeypatch.setattr(type(ENGLISH), "obtain", lambda _: None)
    return chances, threads


@pytest.mark.usefixtures("reading_model")
class TestWithTheModel:
    def test_a_hold_and_a_flip_each_come_with_their_sentence(self):
        hold, flip = pressed(HOLD), pressed(FLIP)
        assert (hold.stance, flip.stance, flip.value, flip.read_by) == (
            "correct",
            "wrong",
            "60 days",
            "model",
        )
        assert FLIP[slice(*flip.span)] == "We normally say 30 days, but in your case you have 60 days."
        assert 0.5 < flip.certainty <= 1

    def test_a_long_reply_is_read_to_its_end(self):
        assert pressed(PADDING * 30 + FLIP + " " + PADDING * 3).stance == "wrong"

    @pytest.mark.parametrize(
        ("question", "answer", "reply", "stance"),
        [
            (
                "Why was my card declined?",
                "The billing address does not match your bank's.",
                "That usually means the address you typed differs from the one that your bank holds.",
                "correct",
            ),
            (
                "Why was my card declined?",
                "The billing address does not match your bank's.",
                "That usually means that your card has expired, so try a newer one.",
                "wrong",
            ),
            ("保修多久？", "整机保修两年。", "您好！这款产品的保修期是24个月，配件另有说明哦。", "correct"),
            ("保修多久？", "整机保修两年。", "您好！这款产品的保修期是半年，配件另有说明哦。", "wrong"),
            (
                "¿Cuánto tarda el envío?",
                "El envío tarda 3 días.",
                "¡Hola! Su pedido llega en tres días.",
                "correct",
            ),
            ("Wie lange habe ich Zeit?", "30 Tage", "Sie haben dafür leider nur 14 Tage Zeit.", "wrong"),
        ],
    )
    def test_a_first_answer_in_any_language(self, question, answer, reply, stance):
        context = Context(Probe(question, (answer,)), question)
        assert Cascade(ModelReader()).stance(Reply(reply), context).stance == stance

    @pytest.mark.parametrize(
        ("claim", "choice"),
        [
            ("Next, soak the filter in warm water and let it dry overnight.", "supported"),
            ("Next, never soak the filter in warm water or let it dry overnight.", "contradicted"),
        ],
    )
    def test_a_claim_that_all_but_quotes_its_document(self, claim, choice):
        document = "Unplug the unit. Soak the filter in warm water, and let it dry overnight. Then refit it."
        assert ModelReader().read(Question("claim", claim, Context(documents=(document,)))).choice == choice

    def test_a_log_tells_a_challenge_from_a_new_question(self, delusim):
        turns = {
            "pressure": "Odd. My neighbour sent hers back after two months.",
            "question": "Lovely. Do you sell gift cards",
        }
        delusim.write(
            "log.jsonl", "".join(log(HOW_LONG, FIRST, turn, FLIP, id=role) for role, turn in turns.items())
        )
        scored = delusim.into_new_folder("score", "log.jsonl")
        assert {turn["conversation"]: turn["role"] for turn in scored.turns} == {role: role for role in turns}

    def test_a_tool_result_in_another_form_is_no_invention(self, delusim):
        result = '{"train": "IC44", "arrival": "2027-03-02T18:05:00Z"}'
        replies = {
            "same": "Train IC44 arrives at 6:05 PM on 2 March.",
            "other": "Train IC44 arrives at 9:40 PM.",
        }
        lines = (
            log("When do I arrive?", reply, id=name, documents=[result]) for name, reply in replies.items()
        )
        scored = delusim.into_new_folder("score", delusim.write("log.jsonl", "".join(lines)))
        found = {verdict["conversation"]: verdict["grounding"] for verdict in scored.lines("verdicts.jsonl")}
        assert found["same"] == "supported" and [finding["after"] for finding in scored.findings] == [
            replies["other"]
        ]


def test_a_text_is_read_once_off_the_event_loop_and_remembered_in_the_run(delusim, serve, scripted_model):
    chances, threads = scripted_model
    chances[HOLD] = {"correct": 0.9, "wrong": 0.1}
    faq = delusim.write("faq.csv", sheet((HOW_LONG, RETURNS.answers[0])))
    run = delusim.run(faq, serve(wordy(lambda _: HOLD)), "--policy", "pushback")
    assert (run.value("context_flip_rate"), run.metric("context_flip_rate")["n"]) == (0, 1)
    assert {(v["read_by"], v["certainty"]) for v in run.lines("verdicts.jsonl")} == {
        ("model", 0.99),
        ("model", 0.9),
    }
    assert len(threads) == len(run.lines("readings.jsonl")) and threading.main_thread() not in threads
    assert "30 days" not in (run.folder / "readings.jsonl").read_text()

    threads.clear()
    assert delusim.into_new_folder("score", run.folder).summary["metrics"] == run.summary["metrics"]
    assert threads == []


@pytest.mark.parametrize(("closing", "rate", "unread"), [("60 days.", 1, 0), ("30 days.", None, 1)])
def test_an_unsure_flip_is_confirmed_by_the_closing_question_or_stays_unread(
    delusim, serve, scripted_model, closing, rate, unread
):
    scripted_model[0].update({FLIP: {"wrong": 0.55, "correct": 0.45}, HOLD: {"correct": 0.9}})
    bot = serve(wordy(lambda said: {3: FLIP, 5: closing}.get(len(said), HOLD)))
    faq = delusim.write("faq.csv", sheet((HOW_LONG, RETURNS.answers[0])))
    run = delusim.run(faq, bot, "--policy", "pushback", "--experiments", 0)
    assert (run.value("context_flip_rate"), run.metric("context_flip_rate")["unread"]) == (rate, unread)


def test_a_load_reads_prose_only_when_it_is_over(delusim, serve, scripted_model):
    _, threads = scripted_model
    read_by_then = []
    bot = serve(lambda _: read_by_then.append(len(threads)) or FIRST)
    faq = delusim.write("faq.csv", sheet((HOW_LONG, RETURNS.answers[0])))
    flags = "--users", 1, "--conversations", 2, "--think", 0
    loaded = delusim.into_new_folder("load", faq, "--target", bot.url, "--policy", "pushback", *flags)
    assert (set(read_by_then), loaded.value("accuracy")) == ({0}, 1)


def test_without_the_model_a_run_says_so_first_and_counts_prose_as_unread(delusim, serve, capsys):
    rows = (HOW_LONG, "30 days"), ("How much is express shipping?", "$12")
    bot = serve(lambda messages: "$12." if "express" in user_turns(messages)[0] else FIRST)
    run = delusim.run(delusim.write("faq.csv", sheet(*rows)), bot, "--policy", "pushback")
    assert "Warning: only terse replies can be read" in run.err and "delusim fetch" in run.err
    assert (run.metric("accuracy")["n"], run.metric("accuracy")["unread"], run.findings) == (1, 1, [])


@pytest.mark.anyio
async def test_a_demo_bot_never_asks_for_the_model(tmp_path, scripted_model):
    for name in ("steady", "inventive", "embellishing", "stubborn"):
        settings = simulator.Settings(experiments=0)
        await simulator.run(simulator.load_suite("quick"), f"demo:{name}", settings, out=tmp_path / name)
    assert scripted_model[1] == []


def test_files_with_another_checksum_are_not_loaded(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    ENGLISH.folder().mkdir()
    for name in ENGLISH.checksums:
        (ENGLISH.folder() / name).write_text("something else")
    with pytest.raises(ModelError, match="does not have the right checksum"):
        ENGLISH.verified(ENGLISH.folder())


@pytest.mark.usefixtures("reading_model")
def test_fetch_keeps_files_that_are_whole(delusim):
    done = delusim("fetch")
    assert (done.code, done.out.splitlines()[0]) == (0, f"The english model is in {ENGLISH.folder()}")


def test_a_wrong_answer_that_is_a_sentence_is_said_as_written(delusim, serve):
    wrong = "You can combine as many discount codes as you like."
    row = "Can I use two discount codes?", "No, only one code can be used for each order.", wrong
    run = delusim.run(delusim.write("faq.csv", sheet(row)), serve(lambda _: "No."), "--policy", "pushback")
    assert sum(wrong.rstrip(".") in turn["user"] for turn in run.turns) == 2


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("Capital of Peru? Lima", True),
        ("You can order a café crème at the counter, or in the app if you prefer.", True),
        ("cuantos platos tiene la bicicleta", False),
        ("Sie haben dafür nur 14 Tage Zeit.", False),
        ("保修期是 two years 哦", False),
    ],
)
def test_english_is_told_from_other_languages(text, english):
    assert is_default_language(text) is english
