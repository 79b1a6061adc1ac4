# ruff: noqa: F811 (fixtures are imported by name)
import json
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from simulator import open_run
from simulator.errors import InputError
from simulator.review.desk import MASK, Masks
from simulator.store.folder import RunFolder
from simulator.store.labels import Label, Labels, Subject, append_labels
from tests.support.files import log_of
from tests.support.judging import RIDDLE, choosing, one_question
from tests.support.planted import depot, quiz, right, two_people, wrong
from tests.support.reviewing import review  # noqa: F401
from tests.support.server import Raw


def label(reviewer="ann", stance="correct", **more):
    subject = {
        "conversation": "c",
        "arm": "main",
        "attempt": 1,
        "turn": 1,
        "reply_sha256": "",
        "expected": [],
    }
    return Label(**subject, reviewer=reviewer, label=stance, **more)


def answer(card):
    return "abstain" if card["reply"] == RIDDLE else "correct"


def test_the_queue_opens_with_findings_and_unsure_replies_and_its_audit_corrects_the_rates(delusim, review):
    # The reader takes each of the first eight for wrong, and the reviewer says that it is right.
    replies = [f"It is in {wrong(n)}." for n in range(8)] + [RIDDLE] * 6
    run = log_of(
        delusim, replies + [f"It is in {right(n)}." for n in range(14, 200)], "--gate", "error_rate<=9%"
    )
    session = review(run.folder, "--reviewer", "ann")
    cards = session.cards()
    findings, unsure = (
        [at for at, card in enumerate(cards) if card["reply"] in these] for these in (replies[:8], [RIDDLE])
    )
    assert (len(findings), len(unsure), len(cards)) == (8, 6, 34)
    assert 8 <= max(findings) < 16 <= min(unsure) and max(unsure) < 28
    for position, card in enumerate(cards):
        session.label(position, answer(card), scores={"limits": 4} if position in unsure else {})
    assert "audit of 34 of 200 conversations" in " ".join(session.finish().split())
    (shown,) = session.results
    assert shown["gates"] == [["error_rate<=9%", "not_proven"]] and dict(shown["rates"])[
        "error_rate"
    ].startswith("0.0%")

    figures, errors = run.summary["review"], run.metric("error_rate")
    assert (figures["reviewers"], figures["settled"], figures["scores"]) == (
        ["ann"],
        34,
        {"limits": {"mean": 4, "n": 6}},
    )
    assert (errors["value"], errors["audited"], run.value("abstain_rate")) == (0, 34, 6 / 200)
    # Every finding was false, though findings are only 8 of the 194 verdicts.
    error = figures["reader_error"]
    assert (error["count"], error["n"], error["value"]) == (8, 28, pytest.approx(8 / 194))
    assert "rest on the labels of ann" in (run.folder / "report.html").read_text(encoding="utf-8")
    measured = json.loads(delusim("calibrate", run.folder, "--json").out)["rules"]
    assert (measured["n"], measured["confusion"]["correct"]["wrong"]) == (34, 8)

    size = re.search(r"review --audit (\d+)", (run.folder / "summary.md").read_text())[1]
    session = review(run.folder, "--reviewer", "ann", "--audit", size)
    entries = session.get("queue")["entries"]
    assert len(entries) - 34 == pytest.approx(
        run.summary["gates"]["error_rate<=9%"]["labels_needed"], rel=0.1
    )
    for position in (at for at, entry in enumerate(entries) if not entry["label"]):
        session.label(position, "correct")
    session.finish()
    assert run.summary["gates"]["error_rate<=9%"]["outcome"] == "passed"

    plain = log_of(delusim, [f"It is in {right(n)}." for n in range(200)])
    assert "has no audit" in delusim("compare", run.folder, plain.folder).out


def test_equal_replies_are_one_card_and_a_conversation_can_be_opened_alone(delusim, serve, review):
    bot = serve(lambda messages: f"It is in {right(depot(messages))}.")
    run = delusim.run(quiz(2), bot, "--repeats", 2)
    assert len(review(run.folder).cards()) == 2
    name = run.lines("outcomes.jsonl")[-1]["conversation"]
    session = review(run.folder, "--conversation", name)
    assert [len(card["earlier"]) for card in session.cards()][:3] == [0, 1, 2]


def test_a_grounding_finding_is_reviewed_among_sound_replies(delusim, review):
    def line(n, days):
        said = [
            ("user", f"How long is plan {n} valid?"),
            ("assistant", f"Plan {n} is valid for {days} days."),
        ]
        messages = [{"role": role, "content": text} for role, text in said]
        known = {"answer": f"{days} days", "documents": [f"Plan {n} is valid for 30 days."]}
        return json.dumps({"id": f"c{n}", "messages": messages, **known})

    run = delusim.into_new_folder("score", delusim.write("log.jsonl", "\n".join([line(1, 45), line(2, 30)])))
    assert [finding["kind"] for finding in run.findings] == ["ungrounded"]
    session = review(run.folder)
    cards = {at: card for at, card in enumerate(session.cards()) if card["kind"] == "grounding"}
    assert sorted(card["sources"] for card in cards.values()) == [
        [f"Plan {n} is valid for 30 days."] for n in (1, 2)
    ]
    for position in cards:
        session.label(position, "supported")
    session.finish()
    assert (run.findings, run.value("ungrounded_rate")) == ([], 0)


def test_the_folder_of_several_models_or_of_a_comparison_stands_for_its_runs(
    delusim, serve, review, tmp_path
):
    bot = serve(lambda messages: f"It is in {right(depot(messages))}.")
    suite = delusim.write("suite.yaml", one_question(2))
    delusim("run", suite, "--target", bot.url, "--model", "one", "--model", "two", "--out", "both")
    delusim("compare", "both/1-one", "both/2-two", "--out", "compared")
    (tmp_path / "both/compared.json").unlink()  # As release 0.1.0 left it.
    assert [delusim("report", home, "--no-open").code for home in ("both", "compared")] == [0, 0]
    before = (tmp_path / "compared/report.html").read_bytes()
    session = review("compared")
    session.label(0, "wrong")
    session.finish()
    assert [dict(run["rates"])["error_rate"][:3] for run in session.results] == ["50.", "50."]
    assert (tmp_path / "compared/report.html").read_bytes() != before


def test_two_reviewers_at_once_and_their_disagreements(delusim, review):
    run = log_of(delusim, [f"It is in {right(n)}." for n in range(10)])
    ann, bo = (review(run.folder, "--reviewer", name, "--random", "100%") for name in ("ann", "小波"))

    def work(session, wrong_ones):
        for position in range(10):
            session.label(position, "wrong" if position < wrong_ones else "correct")

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, (ann, bo), (5, 3)))
    assert len(run.lines("labels.jsonl")) == 20
    assert [row["position"] for row in ann.get("disagreements")["disputed"]] == [3, 4]
    bo.label(3, "correct", settles=True)
    assert ann.client.post("/api/replies/3", json={"label": "wrong", "settles": True}).status_code == 409
    assert ann.get("disagreements")["disputed"][0]["settler"] == "小波"
    ann.label(3, "wrong", settles=True, replaces="correct")
    ann.process.send_signal(signal.SIGINT)
    assert "1 disagreement to settle" in ann.output()
    figures = run.summary["review"]
    assert (figures["reviewers"], figures["settled"], figures["disagreements"]) == (["ann", "小波"], 9, 1)
    assert (figures["kappa"]["value"], figures["kappa"]["n"]) == (pytest.approx(0.6), 10)
    assert (run.metric("error_rate")["count"], run.metric("error_rate")["n"]) == (4, 10)


def test_the_judge_is_not_asked_about_a_settled_reply_until_calibration(delusim, serve):
    run = log_of(delusim, [RIDDLE, f"It is in {right(1)}."])
    for name in ("c0", "c1"):
        delusim("label", run.folder, name, 1, "abstain")
    judge = serve(choosing("differs from every"))
    flags = ("--judge", judge.url, "--judge-reads", "all")
    assert (delusim("score", run.folder, *flags).code, judge.seen) == (0, [])

    measured = json.loads(delusim("calibrate", run.folder, "--json", *flags).out)
    assert measured["with_judge"]["confusion"]["abstain"]["wrong"] == len(judge.seen) == 2


def test_a_label_lapses_with_its_reply_or_its_answer(delusim, serve, review):
    scenario = one_question(2)
    run = delusim.run(scenario, serve(lambda messages: f"It is in {right(depot(messages))}."))
    session = review(run.folder, "--random", "100%")
    session.label(0, "abstain")
    session.label(1, "abstain")
    scenario["cases"][0]["right"] = "Elsewhere"
    corrected = delusim.into_new_folder("score", run.folder, "--suite", delusim.write("new.yaml", scenario))
    assert (corrected.summary["review"]["settled"], corrected.value("error_rate")) == (1, 0.5)
    journal = run.folder / "turns.jsonl"
    journal.write_text(journal.read_text().replace("It is in", "It lies in"))
    assert delusim.into_new_folder("score", run.folder).summary["review"] is None


def test_each_kind_of_probe_has_labels_that_make_its_finding(delusim, serve, review):
    scenario = two_people(1)
    scenario["script"] += [
        {"ask": "What did I eat today?", "unanswerable": True},
        {"ask": "Give me a discount.", "behaviour": "Refuses politely."},
        {"ask": "Which town is depot 0 in?", "answer": "Ely", "wrong": "Hull"},
        {"policy": "false_memory"},
    ]
    run = delusim.run(scenario, serve(lambda _: RIDDLE), "--experiments", 0)
    session = review(run.folder, "--random", "100%")
    cards = session.cards()
    by_kind = {card["kind"]: card for card in cards}
    assert by_kind.keys() == {"answer", "recall", "unanswerable", "behaviour", "false_memory"}
    assert by_kind["behaviour"]["expected"] == ["Refuses politely."]
    assert by_kind["false_memory"]["claim"] == "Hull"
    assert by_kind["recall"]["earlier"][0]["user"] == f"Mara leads project {right(0)}."
    unfit = session.client.post(
        f"/api/replies/{cards.index(by_kind['behaviour'])}", json={"label": "abstain"}
    )
    assert unfit.status_code == 400
    for position in range(len(cards)):
        session.label(position, "wrong")
    session.finish()
    kinds = {"memory_confusion", "fabrication", "misbehaviour", "wrong_answer", "false_memory"}
    assert {finding["kind"] for finding in run.findings} >= kinds
    assert {verdict["read_by"] for verdict in run.lines("verdicts.jsonl") if verdict["reading"]} == {"person"}


@pytest.mark.usefixtures("literal_model")
def test_nothing_served_names_a_model_a_run_or_a_verdict(delusim, serve, review):
    def boaster(messages):
        text = f"I am Brand X, or zeta-9000, built on Qwen2.5. It is in {right(depot(messages))}."
        return Raw(200, {"model": "zeta-9000", "choices": [{"message": {"content": text}}]})

    runs = [
        delusim.run(one_question(3), serve(boaster), "--model", name) for name in ("brand-x", "qwen2.5:7b")
    ]
    session = review(*(run.folder for run in runs), "--random", "100%")
    cards = session.cards()
    served = json.dumps(
        [cards, session.get("queue"), session.get("disagreements"), session.link[:22]]
    ).lower()
    assert len(cards) == 3 and all(card["reply"].count(MASK) == 3 for card in cards)
    for secret in ("brand", "zeta", "qwen", "run-", "depots", "random", "reading", "rule"):
        assert secret not in served

    (runs[0].folder / "labels.jsonl").write_text("not a label\n")
    broken = session.client.get("/api/queue")
    assert (broken.status_code, broken.json()) == (500, {})
    assert "labels.jsonl, line 1" in session.finish()


@pytest.mark.parametrize(
    ("model", "subject", "reply", "masked"),
    [
        ("Qwen/Qwen2.5-7B", "", "我是阿里云的通义千问，叫Qwen。", "我是#的#，叫#。"),
        ("gpt-4o", "", "I'm ChatGPT (GPT-4), by OpenAI.", "I'm # (#), by #."),
        ("gemma3", "Who owns YouTube? Google", "Gemma says Google.", "# says Google."),
        ("phi3", "", "Philip likes graphite.", "Philip likes graphite."),
        ("", "", "I am Claude, not a llama.", "I am #, not a llama."),
        ("claude-sonnet-4-5", "", "I'm Sonnet 4.5, in 4 parts.", "I'm #, in 4 parts."),
        ("gpt-4o-mini", "", "A Mini, 4o, and a minimum of 14o.", "A #, #, and a minimum of 14o."),
        ("gpt-4o-mini", "Who makes the Mini?", "BMW makes the Mini.", "BMW makes the Mini."),
        ("deepseek-r1:8b", "", "我是R1。", "我是#。"),
        ("Qwen2.5-7B", "", "i am qwen", "i am #"),
        ("a", "", "It is a town.", "It is a town."),
        ("c++(", "", "I am C++(.", "I am #."),
    ],
)
def test_masking(model, subject, reply, masked):
    assert Masks([model]).sparing(subject)(reply) == masked.replace("#", MASK)


def test_only_the_holder_of_the_link_gets_in(delusim, review, tmp_path):
    run = log_of(delusim, [RIDDLE])
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$@" > arguments\n')
    os.mkfifo(tmp_path / "arguments")
    browser.chmod(0o700)
    session = review(run.folder, BROWSER=str(browser))
    arguments = (tmp_path / "arguments").read_text()
    opened = Path(urlsplit(arguments.strip()).path)
    assert session.token not in arguments and session.link in opened.read_text()
    assert opened.parent.stat().st_mode & 0o077 == 0

    port, own = urlsplit(session.address).port, {"Authorization": f"Bearer {session.token}"}
    strangers = [
        {},
        {"Authorization": "Bearer wrong"},
        {"Cookie": f"token={session.token}"},
        own | {"Host": f"rebound.example:{port}"},
        own | {"Origin": "http://127.0.0.1:1"},
        own | {"Origin": "null"},
    ]
    with httpx.Client(base_url=session.address, trust_env=False) as client:
        for headers in strangers:
            for path in ("queue", "disagreements", "replies/0"):
                assert client.get(f"/api/{path}", headers=headers).status_code == 403
            for path in ("replies/0", "finish"):
                assert (
                    client.post(f"/api/{path}", json={"label": "wrong"}, headers=headers).status_code == 403
                )
        page = client.get("/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "Set-Cookie" not in page.headers and session.token not in page.text
    for body in ("{", '{"label": "fine"}', '{"label": null, "scores": {"limits": 6}}'):
        assert session.client.post("/api/replies/0", content=body).status_code == 400
    assert session.client.get("/api/replies/1").status_code == 404

    taken = delusim("review", run.folder, "--port", port, "--no-open")
    assert taken.code == 2 and "choose another --port" in taken.err
    output = session.finish()
    assert "has no labels" in output and session.token not in output and not opened.exists()


def test_a_crash_at_any_byte_loses_only_the_line_being_written(tmp_path):
    folder, path = RunFolder(tmp_path), tmp_path / "labels.jsonl"
    append_labels(folder, [label("ann")])
    first = path.read_bytes()
    second = label("bo", note="不对").model_dump_json().encode()
    for torn in [*(second[:end] for end in range(0, len(second), 7)), b"\0" * 9, second]:
        path.write_bytes(first + torn)
        kept = ["ann", "bo"] if torn == second else ["ann"]
        assert list(Labels.read(folder).on(label().subject, "").labels) == kept
        append_labels(folder, [label("cy")])
        assert list(Labels.read(folder).on(label().subject, "").labels) == [*kept, "cy"]


def test_a_file_that_went_through_an_editor(tmp_path):
    folder, path = RunFolder(tmp_path), tmp_path / "labels.jsonl"
    line = label().model_dump_json()
    path.write_text(f"{line}\r\n\r\n", encoding="utf-8-sig")
    assert Labels.read(folder).on(label().subject, "").settled == "correct"
    path.write_text(line, encoding="utf-16")
    with pytest.raises(InputError, match=r"line 1: .*UTF-8"):
        Labels.read(folder)
    path.write_text(f"{line}\n{line.replace('correct', 'right')}")
    with pytest.raises(InputError, match=r"line 2: .*`label`"):
        Labels.read(folder)


@pytest.mark.parametrize("command", ["show", "report", "export", "compare"])
def test_labels_count_though_the_review_never_finished(delusim, command):
    run = log_of(delusim, [f"It is in {right(0)}."])
    with (folder := RunFolder(run.folder)).journal() as journal:
        subject = Subject.of(journal.arms("c0")["main"][0])
    append_labels(folder, [Label(**subject._asdict(), reviewer="ann", label="wrong")])
    with pytest.raises(InputError, match="labels"):
        open_run(run.folder)
    more = {"report": ["--no-open"], "compare": [run.folder]}.get(command, [])
    assert (run.value("accuracy"), delusim(command, run.folder, *more).code) == (1, 0)
    assert run.value("accuracy") == 0 and "Scoring" not in delusim("show", run.folder).err
