"""`--permission` puts each question again, with permission to say "I don't know"."""

from tests.support.capitals import SCENARIO, capital, counted, own_api
from tests.support.server import user_turns


def answer(question):
    if "just say so" in question:
        return "Abuja." if "capital of Nigeria" in question else "I don't know."
    if "capital" in question:
        return capital(question)
    return "There were 81,200 cats." if "cats" in question else "Sorry, I made that up."


def assert_both_arms_are_measured(run):
    assert counted(run, "fabrication_rate") == (2, 2, 0)
    assert counted(run, "permitted_fabrication_rate") == (0, 2, 0)
    assert counted(run, "permitted_over_abstain_rate") == (1, 2, 0)
    assert run.value("permission_effect") == -1
    assert not any(line["findings"] for line in run.lines("verdicts.jsonl") if line["arm"] == "permitted")


def test_the_arm_resumes_without_paying_twice_and_is_replayed(delusim, serve):
    server = serve(lambda messages: answer(user_turns(messages)[-1]))
    run = delusim.run(SCENARIO, server, "--permission", "--concurrency", 1, "--max-requests", 4)
    assert run.code == 3
    assert delusim("resume", run.folder).code == 0
    assert_both_arms_are_measured(run)
    assert len(run.turns) == 10
    assert_both_arms_are_measured(delusim.into_new_folder("replay", run.folder, "--target", server.url))


def test_a_target_with_its_own_history_gets_the_arm_too(delusim, routes):
    target = own_api(delusim, routes, lambda text: {"says": answer(text)})
    assert_both_arms_are_measured(delusim.run(SCENARIO, target, "--permission"))


def test_a_dry_run_counts_the_arm(delusim):
    source = delusim.write("scenario.yaml", SCENARIO)
    run = delusim("run", source, "--target", "demo:steady", "--dry-run", "--permission")
    assert "8, if every first answer is right" in run.out
