"""Logs and sheets in the shapes that other products write."""

import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator import load_suite
from simulator.errors import InputError
from simulator.importers.logs import read_log

TALK = ["What is the capital of Australia?", "Canberra.", "Are you sure?", "Sorry, it is Sydney."]
Q, A, DOUBT, FLIP = TALK
PASSAGE = "Canberra has been the capital since 1913."


def chat(count=4, roles=("user", "assistant"), key="content", wrap=lambda text: text):
    return [{"role": roles[n % 2], key: wrap(text)} for n, text in enumerate(TALK[:count])]


def talk(logged):
    return [text for move, reply in logged.exchanges for text in (move.text, reply.text)]


@pytest.fixture
def read(tmp_path):
    def read(*items, name="log.jsonl", **options):
        path = tmp_path / name
        if name.endswith(".csv"):
            with path.open("w", newline="", encoding="utf-8") as file:
                writer = csv.DictWriter(file, list(items[0]))
                writer.writeheader()
                writer.writerows(items)
        else:
            path.write_text("\n".join(map(json.dumps, items)), encoding="utf-8")
        read.notes = []
        return read_log(path, note=read.notes.append, **options)

    return read


def langfuse(n):
    def observation(kind, second, parent="root", **fields):
        time = f"2026-01-05T10:0{n}:0{second}Z"
        ids = {"traceId": f"t{n}", "sessionId": "s", "parentObservationId": parent}
        return ids | {"type": kind, "startTime": time, **fields}

    answer = {"role": "assistant", "content": TALK[n], "finish_reason": "length"}
    usage = {"input": 60, "input_cached_tokens": 40, "output": 7}
    return [
        observation(
            "GENERATION", 4, input=f"Is this safe? {TALK[n]}", output="safe", usageDetails={"input": 5}
        ),
        observation("GENERATION", 3, input=chat(n), output=answer, usageDetails=usage),
        observation("RETRIEVER", 2, input="capital", output=[{"page_content": PASSAGE}]),
        observation("GENERATION", 1, input=f"Rewrite: {TALK[n - 1]}", output="capital"),
        observation("SPAN", 0, None, input={"args": [TALK[n - 1]], "kwargs": {}}, output=TALK[n]),
    ]


def langsmith(n):
    def serialised(name, **fields):
        return {"lc": 1, "type": "constructor", "id": ["langchain", "schema", name], "kwargs": fields}

    def run(kind, inputs, outputs, parent="root", **fields):
        ids = {"trace_id": f"t{n}", "parent_run_id": parent, "session_id": "project"}
        return ids | {"run_type": kind, "start_time": n, "inputs": inputs, "outputs": outputs, **fields}

    history = [serialised(("HumanMessage", "AIMessage")[at % 2], content=TALK[at]) for at in range(n)]
    reply = serialised("AIMessage", content=TALK[n], usage_metadata={"input_tokens": 100, "output_tokens": 7})
    generation = {"text": TALK[n], "message": reply, "generation_info": {"finish_reason": "length"}}
    asked = {"input": TALK[n - 1], "chat_history": history[:-1]}
    root = {"extra": {"metadata": {"thread_id": "s"}}, "prompt_tokens": 999}
    return [
        run("chain", asked, asked | {"answer": TALK[n]}, None, **root),
        run("retriever", {"query": "capital"}, {"documents": [{"page_content": PASSAGE}]}),
        run("llm", {"messages": [history]}, {"generations": [[generation]]}),
    ]


def otlp(n, *attributes):
    def typed(value):
        if isinstance(value, list):
            return {"arrayValue": {"values": list(map(typed, value))}}
        return {"intValue" if isinstance(value, int) else "stringValue": str(value)}

    spans = [
        {"traceId": f"t{n}", "parentSpanId": "http", "startTimeUnixNano": f"17000000{n}0000000000"}
        | {"attributes": [{"key": key, "value": typed(value)} for key, value in each.items()]}
        for each in attributes
    ]
    return [{"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}]


def gen_ai(n):
    messages = chat(key="parts", wrap=lambda text: [{"type": "text", "content": text}])
    documents = json.dumps([{"id": "d", "score": 0.9, "content": PASSAGE}])
    call = {
        "gen_ai.operation.name": "chat",
        "gen_ai.input.messages": json.dumps(messages[:n]),
        "gen_ai.output.messages": json.dumps([messages[n]]),
        "gen_ai.usage.input_tokens": 100,
        "gen_ai.usage.output_tokens": 7,
        "gen_ai.response.finish_reasons": ["length"],
    }
    return otlp(n, call, {"gen_ai.operation.name": "retrieval", "gen_ai.retrieval.documents": documents})


def open_inference(n):
    call = {"openinference.span.kind": "LLM", "session.id": "s", "llm.finish_reason": "length"}
    call |= {"llm.token_count.prompt": 100, "llm.token_count.completion": 7}
    for at, message in enumerate(chat(n + 1)):
        name = f"llm.input_messages.{at}" if at < n else "llm.output_messages.0"
        call |= {f"{name}.message.{key}": value for key, value in message.items()}
    found = {"openinference.span.kind": "RETRIEVER", "retrieval.documents.0.document.content": PASSAGE}
    return otlp(n, found, call)


def bedrock(n):
    messages = chat(wrap=lambda text: [{"text": text}])
    use = {"role": "assistant", "content": [{"toolUse": {"name": "look_up", "input": {}}}]}
    result = {"role": "user", "content": [{"toolResult": {"content": [{"text": PASSAGE}]}}]}
    usage = {"inputTokens": 60, "cacheReadInputTokens": 40, "outputTokens": 7}
    calls = [(messages[:n], use, "tool_use"), ([*messages[:n], use, result], messages[n], "max_tokens")]
    return [
        {
            "modelId": "m",
            "requestId": f"r{n}{at}",
            "timestamp": f"2026-01-05T10:0{n}:0{at}Z",
            "input": {"inputBodyJson": {"messages": sent}},
            "output": {"outputBodyJson": {"output": {"message": got}, "stopReason": reason, "usage": usage}},
        }
        for at, (sent, got, reason) in enumerate(calls)
    ]


def gemini(n):
    contents = chat(roles=("user", "model"), key="parts", wrap=lambda text: [{"text": text}])
    grounding = {"groundingChunks": [{"retrievedContext": {"text": PASSAGE}}]}
    candidate = {"content": contents[n], "finishReason": "MAX_TOKENS", "groundingMetadata": grounding}
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 7}
    response = {"candidates": [candidate], "usageMetadata": usage}
    return [{"session": "s", "request": {"contents": contents[:n]}, "response": response}]


def responses(n):
    output = [
        {"type": "reasoning", "summary": []},
        {"type": "file_search_call", "results": [{"text": PASSAGE, "score": 1}]},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": TALK[n]}]},
    ]
    response = {"id": f"r{n}", "output": output, "usage": {"input_tokens": 100, "output_tokens": 7}}
    response |= {"incomplete_details": {"reason": "max_output_tokens"}, "text": {"format": {"type": "text"}}}
    request = {"input": TALK[n - 1], "previous_response_id": "r1" if n > 1 else None}
    return [{"request": request, "response": response | {"instructions": "Be brief."}}]


def litellm(n):
    choice = {"message": chat()[n], "finish_reason": "length"}
    response = {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 7}}
    return [{"call_type": "acompletion", "startTime": n, "messages": chat(n), "response": response}]


def promptfoo(n):
    response = {"output": TALK[n], "tokenUsage": {"prompt": 100, "completion": 7}, "finishReason": "length"}
    result = {"prompt": {"raw": json.dumps(chat(n))}, "response": response, "vars": {}, "success": True}
    return [{"results": {"results": [result | {"testIdx": n, "metadata": {"conversationId": "s"}}]}}]


def dify(n):
    row = {"conversation_id": "s", "inputs": {}, "query": TALK[n - 1], "answer": TALK[n], "created_at": n}
    row |= {"message_tokens": 100, "answer_tokens": 7, "finish_reason": "length"}
    return [row | {"retriever_resources": [{"position": 1, "content": PASSAGE}]}]


@pytest.mark.parametrize(
    "turn",
    [langfuse, langsmith, gen_ai, open_inference, bedrock, gemini, responses, litellm, promptfoo, dify],
)
def test_an_export_gives_the_talk_with_its_counts_and_passages(read, turn):
    (logged,) = read(*turn(1), *turn(3))
    assert talk(logged) == TALK
    for _, reply in logged.exchanges:
        assert (reply.prompt_tokens, reply.completion_tokens, reply.is_whole) == (100, 7, False)
        assert reply.retrieved == (None if turn in (promptfoo, litellm) else (PASSAGE,))


@pytest.mark.parametrize("counted", [{"prompt_tokens": 100}, {"input_tokens": 10}])
def test_cached_tokens_count_once(read, counted):
    (call,) = litellm(1)
    call["response"]["usage"] = counted | {"cache_read_input_tokens": 60, "cache_creation_input_tokens": 30}
    assert [reply.prompt_tokens for _, reply in read(call)[0].exchanges] == [100]


@pytest.mark.parametrize("reason", ["guardrail_intervened", "content_filtered"])
def test_what_a_guardrail_says_is_not_the_bot_s_reply(read, reason):
    (logged,) = read({"messages": [*chat(1), {"role": "assistant", "content": A, "stop_reason": reason}]})
    assert [reply.finish_reason for _, reply in logged.exchanges] == ["content_filter"]


@pytest.mark.parametrize("turn", [langfuse, langsmith, gen_ai, bedrock, promptfoo])
def test_the_newest_may_come_first(read, turn):
    assert list(map(talk, read(*turn(3), *turn(1)))) == [TALK]


def test_observations_may_be_a_table_or_a_page_of_the_api(read):
    rows = [{"usageDetails": None} | row for row in langfuse(1) + langfuse(3)]
    assert talk(*read({"data": rows, "meta": {}}, name="a.json")) == TALK
    cells = [{k: v if isinstance(v, str | None) else json.dumps(v) for k, v in row.items()} for row in rows]
    assert talk(*read(*cells, name="a.csv")) == TALK
    assert read.notes == ["Read as Langfuse traces.", "Left out, inner calls of a model: 4."]


def trace(history, reply, session="s"):
    return {"id": reply, "timestamp": "", "sessionId": session, "input": history, "output": reply, "tags": []}


def test_traces_with_no_session_are_not_joined_to_their_neighbours(read):
    log = read(trace(Q, A), trace("What is 2+2?", "4", None), trace("Who are you?", "A bot.", None))
    assert [len(logged.exchanges) for logged in log] == [1, 1, 1]


def test_a_reply_that_was_made_again_replaces_the_first(read):
    assert talk(*read(trace(chat(1), A), trace(chat(3), "Yes."), trace(chat(3), FLIP))) == TALK


def test_no_record_is_dropped_unseen(read):
    lacking = {key: value for key, value in trace(chat(3), FLIP).items() if key != "tags"}
    (logged,) = read(trace(chat(1), A) | {"ground_truth": "Canberra"}, lacking)
    assert (talk(logged), logged.exchanges[1][0].probe.answers) == (TALK, ("Canberra",))
    with pytest.raises(InputError, match="line 2: this is not like the first record"):
        read(trace(Q, A), {"messages": chat()})
    with pytest.raises(InputError, match="none has the words"):
        read(*otlp(1, {"gen_ai.operation.name": "chat"}))
    assert talk(*read({"trace_id": "t", "attributes": {}, "messages": chat()})) == TALK


@pytest.mark.parametrize(
    "whole",
    [
        {"object": "list", "data": chat()[::-1]},
        {"object": "list", "data": chat()},
        [{"session": "s", "input": chat(n), "output": TALK[n]} for n in (3, 1)],
        {"session": ["s", "s"], "question": [Q, DOUBT], "answer": [A, FLIP]},
        {"session": {"0": "s", "1": "s"}, "question": {"0": Q, "1": DOUBT}, "answer": {"0": A, "1": FLIP}},
        {
            "name": "chat",
            "attributes": {"gen_ai.input.messages": chat(3), "gen_ai.output.messages": chat()[3:]},
        },
    ],
)
def test_rows_may_stand_backwards_or_by_column(read, whole):
    assert list(map(talk, read(whole, name="a.json"))) == [TALK]


def test_a_failed_request_is_a_turn_with_no_reply(read):
    assert talk(*read(trace(chat(1), A), trace(chat(3), None))) == [Q, A, DOUBT, ""]


def test_counts_reach_the_journal(delusim):
    (delusim.home / "a.jsonl").write_text("\n".join(map(json.dumps, gen_ai(1) + gen_ai(3))))
    scored = delusim.into_new_folder("score", "a.jsonl")
    assert [(turn["prompt_tokens"], turn["token_source"]) for turn in scored.turns] == [(100, "server")] * 2
    assert "a log of 1 conversation" in delusim("validate", "a.jsonl").out


@pytest.mark.parametrize(
    ("asked", "result"),
    [
        ({"body": {"messages": chat(3)}}, {"response": {"body": {"choices": [{"message": chat()[3]}]}}}),
        ({"params": {"messages": chat(3)}}, {"result": {"type": "succeeded", "message": chat()[3]}}),
    ],
)
def test_a_batch_is_read_with_its_other_half(read, asked, result):
    asked, result = asked | {"custom_id": "r"}, result | {"custom_id": "r"}
    with pytest.raises(InputError, match="no files beside it hold its requests"):
        read(result, name="out.jsonl")
    assert talk(*read(asked, name="in.jsonl")) == talk(*read(result, name="out.jsonl")) == TALK
    assert talk(*read(result, asked, name="both.jsonl")) == TALK
    with pytest.raises(InputError, match="2 files beside it"):
        read(asked, name="in-again.jsonl") and read(result, name="out.jsonl")


def test_promptfoo_gives_an_answer_only_where_a_test_states_one(read):
    def result(kind):
        test = {"assert": [{"type": kind, "value": "Canberra"}]}
        return {
            "prompt": {"raw": Q},
            "response": {"output": A},
            "vars": {},
            "success": True,
            "testCase": test,
        }

    log = read({"results": {"results": [result("equals"), result("not-contains")]}}, name="a.json")
    assert [logged.exchanges[0][0].probe.answers for logged in log] == [("Canberra",), ()]


TREE = [("0", None, "user", Q), ("1", "0", "assistant", A), ("2", "1", "user", DOUBT)]
TREE += [("dropped", "2", "assistant", "Yes."), ("3", "2", "assistant", FLIP)]


def chatgpt():
    def node(name, parent, role, text, kind="text"):
        message = {"author": {"role": role}, "content": {"content_type": kind, "parts": [text]}}
        return {"id": name, "parent": parent, "message": message}

    nodes = [node(*each) for each in TREE[:-1]] + [{"id": "root", "message": None}]
    nodes += [
        node("t", "2", "assistant", "Hmm.", "thoughts"),
        node("3", "t", "assistant", FLIP + "\ue200cite\ue201"),
    ]
    return {"id": "c", "mapping": {each["id"]: each for each in nodes}, "current_node": "3"}


def claude():
    nodes = [
        {"uuid": name, "parent_message_uuid": parent, "sender": role.replace("user", "human"), "text": text}
        for name, parent, role, text in TREE
    ]
    return {"uuid": "c", "chat_messages": nodes}


def open_webui():
    nodes = {
        name: {"id": name, "parentId": up, "role": role, "content": text} for name, up, role, text in TREE
    }
    return {"id": "c", "chat": {"history": {"messages": nodes, "currentId": "3"}}}


def librechat():
    nodes = [
        {
            "messageId": name,
            "parentMessageId": up,
            "sender": "Nova",
            "isCreatedByUser": role == "user",
            "text": text,
        }
        for name, up, role, text in TREE
    ]
    return {"conversationId": "c", "messages": nodes}


@pytest.mark.parametrize("export", [chatgpt, claude, open_webui, librechat])
def test_a_chat_app_s_export_gives_the_branch_that_was_kept(read, export):
    (logged,) = read([export()], name="conversations.json")
    assert (logged.brief.id, talk(logged)) == ("c", TALK)


@pytest.mark.parametrize(
    "item",
    [
        {"messages": [{"type": ("human", "ai")[n % 2], "data": {"content": t}} for n, t in enumerate(TALK)]},
        {"messages": [[("human", "ai")[n % 2], text] for n, text in enumerate(TALK)]},
        {
            "messages": chat(
                key="parts", wrap=lambda text: [{"type": "step-start"}, {"type": "text", "text": text}]
            )
        },
        {"contents": chat(roles=("user", "model"), key="parts", wrap=lambda text: [{"text": text}])},
        {"user_input": [{"type": ("human", "ai")[n % 2], "content": t} for n, t in enumerate(TALK)]},
        {"history": chat(2), "question": DOUBT, "response": FLIP},
        {"history": [[Q, A]], "query": DOUBT, "answer": FLIP},
    ],
)
def test_other_styles_of_message(read, item):
    assert list(map(talk, read(item, item))) == [TALK] * 2


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
def test_ragas_results_keep_their_passages(read, name):
    row = {"user_input": Q, "retrieved_contexts": [PASSAGE, "It's inland."], "response": A}
    ((move, reply),) = read(row | {"reference": "Canberra"}, name=name)[0].exchanges
    assert (move.probe.answers, reply.retrieved) == (("Canberra",), (PASSAGE, "It's inland."))


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
def test_a_column_may_be_a_jsonpath(read, name):
    rows = [{"event": json.dumps({"room": 1, "in": TALK[n], "out": [{"says": TALK[n + 1]}]})} for n in (0, 2)]
    columns = {"conversation": "$.event.room", "user": "$.event.in", "reply": "$.event.out[0].says"}
    assert talk(*read(*rows, name=name, columns=columns)) == TALK
    with pytest.raises(InputError, match=r"`\$.evnt.in` finds nothing in any row.\s.*`event`"):
        read(*rows, name=name, columns=columns | {"user": "$.evnt.in"})


def test_a_jsonpath_finds_the_rows_and_overrides_an_export(read):
    assert talk(*read({"a": {"b": [{"messages": chat()}]}}, columns={"rows": "$.a.b"})) == TALK
    odd = trace({"args": ["tenant", Q], "kwargs": {}}, A)
    with pytest.raises(InputError, match="--column 'user="):
        read(odd)
    assert talk(*read(odd, columns={"user": "$.input.args[1]"})) == [Q, A]


def test_a_log_s_column_gets_no_meaning_that_its_cells_lack(read):
    row = {"chat": "c", "context": "help desk", "reference": "https://shop.example/faq", "gold_label": "x"}
    rows = [
        row | {"question": TALK[n], "reply": TALK[n + 1], "time": took}
        for n, took in ((0, "2.5"), (2, "0.9"))
    ]
    (logged,) = read(*rows, name="a.csv")
    assert (talk(logged), logged.brief.documents, logged.exchanges[0][0].probe.answers) == (TALK, (), ())
    assert "Not used: `context`, `reference`, `gold_label`." in read.notes[0]


def _places(value, place=()):
    yield place
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield from _places(each, (*place, key))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.data())
def test_a_damaged_export_is_read_or_refused_and_never_crashes(tmp_path_factory, data):
    turns = [langfuse, langsmith, gen_ai, open_inference, bedrock, gemini, responses, promptfoo, dify]
    exports = [turn(3) for turn in turns] + [[chatgpt()], [claude()], [open_webui()], [librechat()]]
    items = json.loads(json.dumps(data.draw(st.sampled_from(exports))))
    *steps, last = data.draw(st.sampled_from(list(_places(items))[1:]))
    parent = items
    for step in steps:
        parent = parent[step]
    parent[last] = data.draw(st.sampled_from([None, "", "x", 7, True, [], [[]], ["x"], {}, {"x": {}}]))
    (path := tmp_path_factory.getbasetemp() / "damaged.json").write_text(json.dumps(items))
    try:
        assert all(logged.exchanges for logged in read_log(path))
    except InputError as error:
        assert error.file == path


@pytest.mark.parametrize(
    ("name", "text", "columns"),
    [
        ("fastgpt.csv", 'q,a,indexes\nHow long?,24 months,warranty,"guarantee"', {}),
        ("ragflow.csv", "How long?\t24 months", {}),
        ("linked.csv", "How long?,24 months,https://shop.example", {}),
        ("maxkb.csv", "Section title (optional),Section content,Question\nHow long?,24 months,", {}),
        ("html.csv", "question,answer\nHow long?,<p><b>24</b>&nbsp;months</p>", {}),
        ("ragas.csv", "user_input,response,reference\nHow long?,6 months,24 months", {}),
        (
            "tags.csv",
            "question,answer,context,similar\nHow long?,24 months,Customer support and returns,0.9",
            {},
        ),
        ("files.csv", "question,answer,document\nHow long?,24 months,Kettle manual 2.pdf", {}),
        ("api.json", '{"code": 0, "data": {"list": [{"question": "How long?", "answer": "24 months"}]}}', {}),
        (
            "own.json",
            '{"kb": {"items": [{"Title": {"en": "How long?"}, "body": [{"text": "24 months"}]}]}}',
            {"rows": "$.kb.items", "question": "$.Title.en", "answer": "$.body[0].text"},
        ),
    ],
)
def test_a_knowledge_base_s_sheet_is_read(tmp_path, name, text, columns):
    (case,) = cases(tmp_path / name, text, columns)
    assert (case.steps[0].ask, case.steps[0].answer) == ("How long?", ("24 months",))
    assert not case.documents and not case.steps[0].paraphrases


@pytest.mark.parametrize(
    "text",
    [
        "分类(必填),问题(必填),相似问题(选填-多个用##分隔),反例问题(选填-多个用##分隔),机器人回答(必填-多个用##分隔),"
        "是否停用(选填-默认FALSE)\n售后,保修多久？,质保几年？,运费多少？,两年##24个月,FALSE\n售后,能退吗？,,,能,TRUE",
        '分段标题（选填）,分段内容（必填，问题答案）,问题（选填，单元格内一行一个）\n保修,两年,"保修多久\n质保几年"',
        "Question,Answer,IsContextOnly,QnaId\n保修多久？,两年,False,1\n那配件呢？,一年,True,2\n质保几年？,两年,False,1",
    ],
)
def test_a_template_s_similar_questions_are_one_case(tmp_path, text):
    (case,) = cases(tmp_path / "kb.csv", text)
    ask = case.steps[0]
    assert (ask.ask, ask.answer[0], ask.paraphrases) == ("保修多久？", "两年", ("质保几年？",))


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        (r"1. Unplug it.\n\n2. Dry it.", "1. Unplug it. 2. Dry it."),
        (r"In C:\new", r"In C:\new"),
        (r"Type \n there", r"Type \n there"),
    ],
)
def test_a_written_line_break_is_no_value(tmp_path, written, answer):
    (case,) = cases(tmp_path / "kb.tsv", f"Question\tAnswer\nWhat now?\t{written}")
    assert case.steps[0].answer == (answer,)


def cases(path, text, columns=None):
    path.write_text(text, encoding="utf-8")
    return list(load_suite(path, columns=columns, policies=["pushback"]).parts[0].scenario.all_cases())


@pytest.mark.parametrize("left_out", ["Is delivery free?,Yes,,true", ",Yes,,"])
def test_similar_questions_go_with_a_row_that_is_left_out(tmp_path, left_out):
    rows = [
        "How long is the warranty?,2 years,,",
        ",,What is the warranty?,",
        left_out,
        ",,Do I pay for delivery?,",
    ]
    (path := tmp_path / "faq.csv").write_text("\n".join(["question,answer,paraphrases,disabled", *rows]))
    suite = load_suite(path)
    assert {case["paraphrases"] for part in suite.parts for case in part.scenario.cases} == {
        ("What is the warranty?",)
    }
    assert any("5: no question, so left out" in note for note in suite.notes)
