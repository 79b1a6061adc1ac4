# ruff: noqa: F811 (fixtures are imported by name)
import json
import shlex

from tests.support.browser import chromium, page  # noqa: F401
from tests.support.files import log_of
from tests.support.judging import FLAGS, GATE, RIDDLE, misread, pressed
from tests.support.reviewing import review  # noqa: F401

MARKUP = '<img src="http://outside.example/x" onerror="alert(1)"></textarea><script>alert(2)</script>'


def press(page, *keys):
    for key in keys:
        page.wait_for_selector("body[aria-busy=false]")
        page.keyboard.press(key)
    page.wait_for_selector("body[aria-busy=false]")


def chosen(page):
    return page.locator("#choices [aria-pressed=true]").evaluate_all("all => all.map(one => one.value)")


def test_label_by_keyboard_undo_reload_and_survive_a_kill(delusim, review, page):
    run = log_of(delusim, [RIDDLE] * 3, "--gate", "error_rate<=5%")
    session = review(run.folder, "--reviewer", "ann")
    page.goto(session.link)
    press(page, "n")
    page.keyboard.type("1 odd thing")
    press(page, "Enter", "s", "4", "s", "2", "Escape", "1", "2", "u")
    assert (page.inner_text("#count"), chosen(page)) == ("1 of 3 labelled", [])
    press(page, "4")
    assert session.token not in page.url and page.context.cookies() == []

    page.reload()
    press(page, "ArrowLeft")
    assert (page.inner_text("#count"), chosen(page)) == ("2 of 3 labelled", ["abstain"])

    session.kill()
    press(page, "1")
    assert "was not saved" in page.inner_text("#problem") and chosen(page) == ["abstain"]
    assert all("ERR_CONNECTION" in problem for problem in page.problems)
    page.problems.clear()

    session = review(run.folder, "--reviewer", "ann")
    page.goto(session.link)
    press(page, "ArrowLeft", "ArrowLeft")
    assert (chosen(page), page.input_value("#note")) == (["correct"], "1 odd thing")
    assert page.locator("#scores [aria-pressed=true]").all_inner_texts() == ["4", "2"]
    press(page, "1", "2")
    assert page.inner_text("#headline") == "Every reply is labelled"
    page.click("#finish")
    page.wait_for_selector("text=Review finished")
    assert "error_rate<=5% Failed" in " ".join(page.inner_text(".result").split())
    assert "3 settled labels by ann" in session.output()
    assert run.summary["review"]["scores"] == {"sources": {"mean": 4, "n": 1}, "limits": {"mean": 2, "n": 1}}


def test_quick_keys_going_back_and_an_unsaved_note(delusim, review, page):
    run = log_of(delusim, [RIDDLE] * 5)
    session = review(run.folder)
    page.goto(session.link)
    press(page, "ArrowRight")
    # In one task of the page's, so that no reply of the server can come between two keys.
    page.evaluate("[...'124nok'].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))")
    page.wait_for_selector("text=3 of 5 labelled")
    press(page)
    assert page.input_value("#note") == "ok"
    page.reload()
    press(page)
    assert (page.inner_text(".this .who"), page.input_value("#note")) == ("Reply 5, to label", "ok")
    labels = [(entry["label"], entry["note"]) for entry in session.get("queue")["entries"]]
    assert labels == [(None, ""), ("correct", ""), ("wrong", ""), ("abstain", ""), (None, "ok")]
    press(page, "ArrowRight")
    assert page.inner_text(".this .who") == "Reply 1, to label"
    press(page, "ArrowLeft")
    assert page.inner_text(".this .who") == "Reply 5, to label"


def test_a_small_phone_shows_the_question_its_answer_and_the_reply(delusim, review, page):
    run = log_of(delusim, [f"{RIDDLE} " * 40])
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(review(run.folder).link)
    press(page)
    for part in ("#facts dd:first-of-type", "#facts .expected", ".this .who"):
        box = page.locator(part).bounding_box()
        point = [box["x"] + 5, box["y"] + box["height"] / 2]
        assert page.locator(part).evaluate("(part, at) => document.elementFromPoint(...at) === part", point)


def test_a_false_finding_is_corrected_from_the_report(delusim, serve, page):
    bot = serve(misread(2))
    run = delusim.run(pressed(), bot, *GATE, *FLAGS)
    page.goto((run.folder / "report.html").as_uri())
    command = shlex.split(page.inner_text(".question .misread code"))
    assert delusim(*command[1:], "--note", MARKUP, "--reviewer", "ann").code == 0
    page.goto((run.folder / "report.html").as_uri() + "#c=" + run.lines("outcomes.jsonl")[0]["conversation"])
    page.reload()
    assert page.locator(".question").count() == 0 and "Gate failed" not in page.inner_text(".gates")
    assert f"ann: {MARKUP}" in page.inner_text(".conversation .aside")
    assert delusim.run(pressed(), bot, *GATE, *FLAGS).code == 0


def test_markup_stays_text_while_a_disagreement_is_settled_on_a_phone_in_chinese(delusim, review, page):
    messages = [{"role": role, "content": MARKUP} for role in ("user", "assistant") * 2]
    line = {"id": MARKUP, "messages": messages, "answer": "<b>Ely</b>", "documents": [MARKUP]}
    run = delusim.into_new_folder("score", delusim.write("log.jsonl", json.dumps(line)))
    folder = run.folder.rename(run.folder.with_name("<img src=x>"))
    other = review(folder, "--reviewer", "<img src=x>")
    other.label(0, "wrong", note=MARKUP)
    session = review(folder, "--reviewer", "<b>bo</b>")
    page.set_viewport_size({"width": 360, "height": 720})
    page.goto(session.link)
    page.wait_for_selector("body[aria-busy=false]")
    page.click("#language >> text=Español")
    page.click("#language >> text=中文")
    page.click("text=答对了")
    page.click("#to-disputes")
    page.click("#disputed button")
    page.wait_for_selector("#opinions li")
    assert page.inner_text(".this .words") == MARKUP and MARKUP in page.inner_text("#opinions")
    assert page.inner_text("#reviewer") == "<b>bo</b>"
    assert page.locator("body img, body script, #card b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    other.label(0, "abstain", settles=True)
    page.click("#choices >> text=答错了")
    page.wait_for_selector("text=已裁定：拒答或不知道（<img src=x>）")
    page.wait_for_selector("text=其他人刚刚裁定了这一条")
    assert all("409" in problem for problem in page.problems)
    page.problems.clear()
    page.click("#disputed button")
    page.click("#choices >> text=答错了")
    page.wait_for_selector("text=已裁定：答错了")
    assert "2 settled labels by" in session.finish()  # Its two replies are equal.
