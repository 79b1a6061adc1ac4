import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, load_suite, load_target

CHAT = [{"role": "user", "content": "Hi?"}, {"role": "assistant", "content": "Yes."}]
SCENARIO = """\
id: x
severity: huge
personas: [flaterer]
cases:
  - {item: a, days: 3}
  - [oops]
script:
  - ask: {{ item }}
    answer: "{{ days }}"
    wrnog: 9
  - policy: leading
  - policy: pushbak
  - policy: pushback
    rounds: many
  - tell: "{{ itme }}"
    fact: {subject: a, attribute: b, value: c}
  - recall: What?
    fact: {subject: a, atribute: b}
id: y
"""
FAULTY = {
    "s.yaml": (SCENARIO, [2, 3, 6, 8, 10, 12, 14, 15, 18, 19]),
    "own.yaml": (
        "id: o\ncases:\n  - script:\n    - policy: pushback\n    - ask: A?\n    - policy: no\n",
        [4, 6],
    ),
    "p.yaml": ("id: p\npatience: lots\ntactcs: [claim]\nphrasings:\n  dout: [a]\n", [2, 3, 5]),
    "t.yaml": (
        "protocol: http\nurl: nowhere\ntimeout: soon\nbody: {q: '{{ message }}'}\nrepyl: a\n",
        [2, 3, 5, 5],
    ),
    "delusim.yaml": ("paths: [genral]\nsed: 1\nrpm: 0\n", [1, 2, 3]),
    "f.csv": ("question,answer,severity\nA?,1,huge\nB?,2,low\nC?,3,tiny\n", [2, 4]),
    "l.jsonl": (
        f'{json.dumps({"id": "1", "messages": CHAT})}\n{{oops\n\n{{"id": "2", "messages": 3}}\n',
        [2, 4],
    ),
    "broken.yaml": ("id: z\nscript: [a\n", [2]),
}


def test_every_mistake_is_reported_at_once_and_nothing_that_follows_from_one(delusim):
    for name, (text, _) in FAULTY.items():
        delusim.write(name, text)
    delusim.write("good.yaml", {"id": "good", "script": [{"ask": "Why?"}]})
    done = delusim("validate", ".")
    found = re.findall(r"^(\S+), line (\d+): .+\n  Fix: .+", done.out, re.MULTILINE)
    expected = [(name, str(line)) for name, (_, lines) in FAULTY.items() for line in lines]
    assert (done.code, sorted(found)) == (2, sorted(expected)), done.out
    assert f"Found {len(expected)} mistakes in {len(FAULTY)} files." in done.out
    assert "good.yaml: sound" in done.out and "did you mean `attribute`?" in done.out


def test_sound_files_need_no_secret_and_send_nothing(delusim, serve):
    server = serve(lambda *_: "")
    delusim.write("t.yaml", {"url": server.url, "key_env": "UNSET", "headers": {"X-Token": "${UNSET}"}})
    delusim.write("s.yaml", {"id": "x", "cases": "cases.csv", "script": [{"ask": "Where is {{ city }}?"}]})
    delusim.write("cases.csv", "city,n\nOslo,1\n")
    delusim.write("faq.csv", "question,answer\nHow long?,3 days\nHow much?,\n")
    delusim.write("log.jsonl", json.dumps({"id": "1", "messages": CHAT}))
    delusim.write("chats.csv", "会话ID,角色,内容\n1,用户,你好吗？\n1,客服,好\n2,用户,几天？\n2,客服,3天\n")
    done = delusim("validate")
    assert (done.code, server.seen) == (0, [])
    for words in (
        "a target",
        "a scenario with 1 case",
        "a sheet of 1 case",
        "a log of 1",
        "a log of 2",
        "row 3: no answer",
    ):
        assert words in done.out


KEYS = "id script scirpt cases ask aks answer policy pushback tell recall fact subject filler turns lang url"
WORDS = st.sampled_from([*KEYS.split(), "personas", "system", "body", "login", "{{ ask }}", "1", ""])
NODES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3)
)


@given(keys=st.dictionaries(WORDS, NODES, max_size=3), steps=st.lists(NODES, max_size=3))
def test_going_on_past_a_mistake_ends_in_words(tmp_path_factory, keys, steps):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(json.dumps({"script": [{"ask": "Why?"}, *steps], "stray": "1"} | keys))
    for load in (load_suite, load_target):
        with pytest.raises(InputError) as raised:
            load(path)
        assert raised.value.line and raised.value.fix
