import json

import pytest

from simulator import InputError, load_suite, load_target
from simulator.suite.log import read_log

ASK = "id: x\nscript:\n  - ask: Where?\n"
CHAIN = "".join(f"k{n}: &k{n} {'[' * 20}*k{n - 1}{']' * 20}\n" for n in range(1, 100))


def scenario(ask, cases):
    return json.dumps({"id": "x", "cases": cases, "script": [{"ask": ask}]})


PAST_A_LIMIT = {
    "levels deep": lambda: "k0: &k0 x\n" + CHAIN,
    "nest": lambda: "id: " + "[" * 1_000_000,
    "aliases expand": lambda: f"id: &a {'x' * 10**6}\ndocuments: [{'*a, ' * 100_000}]\n",
    "one case fills in": lambda: scenario("{{ a }}" * 100_000, [{"a": "x" * 10**6}]),
    "characters in all": lambda: scenario("x" * 10**6 + "{{ a }}", [{"a": n} for n in range(2_000)]),
    "steps and rounds": lambda: ASK + "  - &p {policy: pushback, rounds: 1000}\n" + "  - *p\n" * 1_000,
    "cases and personas": lambda: ASK + f"  - {{policy: pushback, rounds: 1000}}\ncases: [{'{}, ' * 9_000}]",
    "MB": lambda: "#" * 50_000_001,
}


@pytest.mark.parametrize("words", PAST_A_LIMIT)
def test_a_scenario_past_a_limit_is_refused(tmp_path, words):
    (tmp_path / "s.yaml").write_text(PAST_A_LIMIT[words]())
    with pytest.raises(InputError, match=words):
        load_suite(tmp_path / "s.yaml")


def test_placeholders_cannot_multiply_in_a_persona_or_a_target(tmp_path):
    (tmp_path / "s.yaml").write_text(ASK + "personas: p.yaml\n")
    (tmp_path / "p.yaml").write_text(json.dumps({"id": "p", "phrasings": {"doubt": "{{ question }}" * 11}}))
    with pytest.raises(InputError, match="over 10 placeholders"):
        load_suite(tmp_path / "s.yaml")
    keys = {"protocol": "http", "url": "http://127.0.0.1", "body": ["{{ messages }}"] * 101}
    (tmp_path / "t.yaml").write_text(json.dumps(keys))
    with pytest.raises(InputError, match="over 100 placeholders"):
        load_target(tmp_path / "t.yaml")


@pytest.mark.parametrize("depth", [60, 100_000])
@pytest.mark.parametrize("read", [load_suite, read_log])
@pytest.mark.parametrize("name", ["deep.jsonl", "deep.json"])
def test_json_cannot_nest_without_limit(tmp_path, name, read, depth):
    (tmp_path / name).write_text(f'{{"question": "Why?", "more": {"[" * depth}{"]" * depth}}}\n')
    with pytest.raises(InputError, match="levels deep"):
        read(tmp_path / name)


@pytest.mark.parametrize("expression", ["a.__class__", "a | upper", "a[0]", "7*7", "__import__('os')"])
def test_a_placeholder_is_a_name_and_never_an_expression(tmp_path, expression):
    (tmp_path / "s.yaml").write_text(scenario(f"{{{{ {expression} }}}}", [{"a": "x"}]))
    keys = {"protocol": "http", "url": "http://127.0.0.1", "reply": "$.a"}
    (tmp_path / "t.yaml").write_text(
        json.dumps(keys | {"body": ["{{ message }}", f"{{{{ {expression} }}}}"]})
    )
    for load, name in ((load_suite, "s.yaml"), (load_target, "t.yaml")):
        with pytest.raises(InputError, match="has no value"):
            load(tmp_path / name)


def test_tags_and_other_template_languages_stay_text(tmp_path):
    text = "{% print 1 %} {a.__class__} ${HOME} %(a)s"
    made = tmp_path / "made"
    keys = f"documents: !!python/object/apply:os.mkdir [{made}]\ncases: [{{a: x}}]\n"
    (tmp_path / "s.yaml").write_text(ASK.replace("Where?", json.dumps(text)) + keys)
    (plan,) = load_suite(tmp_path / "s.yaml").plans()
    assert (plan.script.steps[0].ask, plan.brief.system, made.exists()) == (text, str(made), False)
