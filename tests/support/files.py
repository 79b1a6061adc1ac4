"""Logs and sheets, as users give them."""

import csv
import io
import json

from tests.support.planted import right, wrong


def logged(name, *texts, **keys):
    roles = ("user", "assistant")
    messages = [{"role": roles[index % 2], "content": text} for index, text in enumerate(texts)]
    return json.dumps({"id": name, "messages": messages, **keys}) + "\n"


def log_of(delusim, replies, *flags):
    def line(n, reply):
        messages = [
            {"role": "user", "content": f"Which town is depot {n} in?"},
            {"role": "assistant", "content": reply},
        ]
        return json.dumps({"id": f"c{n}", "messages": messages, "answer": right(n), "wrong": wrong(n)})

    log = delusim.write("log.jsonl", "\n".join(line(n, reply) for n, reply in enumerate(replies)))
    return delusim.into_new_folder("score", log, *flags)


def sheet(rows, header=("Question", "Answer")):
    text = io.StringIO()
    csv.writer(text).writerows([header, *(row[: len(header)] for row in rows)])
    return text.getvalue()


def questions(suite):
    return {case["question"] for part in suite.parts for case in part.scenario.cases}
