"""What `delusim check` sent, received and found."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from simulator.report.text import one_line, plural, printable

_LONGEST_BODY = 3000
_ROUTINE_HEADERS = ("host", "accept-encoding", "content-length")


def checkup_screen(checkup: Mapping[str, Any], *, finished: bool) -> str:
    """Plain text, so that a long URL or body is never folded and can be copied."""
    # Only the last attempt at a turn is shown.
    steps = list({step["title"]: step for step in checkup["steps"]}.values())
    blocks = ["\n".join(_step(step)) for step in steps]
    if finished:
        rows = _findings(checkup, [step["reply"] for step in steps])
        blocks.append("\n".join(f"{name:<24}{finding}" for name, finding in rows.items()))
    return printable("\n\n".join(blocks))


def _step(step: Mapping[str, Any]) -> Iterator[str]:
    yield f"{step['title']}: {step['said']}"
    for exchange in step["exchanges"]:
        yield f"  > {exchange['method']} {exchange['url']}"
        for name, value in exchange["request_headers"].items():
            if name.lower() not in _ROUTINE_HEADERS:
                yield f"  > {name}: {value}"
        yield from _body(">", exchange["request_body"])
        if exchange["status"]:
            yield f"  < {exchange['status']}"
        yield from _body("<", exchange["response_body"])
    if reply := step["reply"]:
        yield f"  Reply: {one_line(reply['text']) or '(empty)'}"


def _body(arrow: str, text: str) -> Iterator[str]:
    if (extra := len(text) - _LONGEST_BODY) > 0:
        # How a stream ends matters as much as how it starts.
        text = (
            f"{text[: _LONGEST_BODY // 2]}\n… {plural(extra, 'character')} …\n{text[-_LONGEST_BODY // 2 :]}"
        )
    return (f"  {arrow} {line}" for line in text.splitlines() if line.strip())


def _findings(checkup: Mapping[str, Any], replies: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    abilities, window = checkup["abilities"], checkup["window"]
    counts = [f"{reply['prompt_tokens']:,}" for reply in replies[:2] if reply["prompt_tokens"] is not None]
    passages = [len(reply["retrieved"]) for reply in replies if reply["retrieved"] is not None]
    return {
        "History carries over": _history(checkup),
        "Sessions are separate": _separation(checkup),
        "Usage": f"reported: {' then '.join(counts)} prompt tokens"
        if counts
        else "not reported, so estimated",
        "Passages": f"reported: {sum(passages)} in all"
        if passages
        else "not reported, so retrieval is unknown",
        "Window": f"{window['tokens']:,} tokens ({window['source']})"
        if window
        else "not reported: give --window, or measure it with `delusim window`",
        "System prompt": "taken" if abilities["system"] else "not taken, so scenarios with one are skipped",
    }


def _history(checkup: Mapping[str, Any]) -> str:
    sent_by_us = checkup["abilities"]["history"]
    if checkup["remembers"]:
        return "yes, sent with each turn" if sent_by_us else "yes, kept by the bot"
    if sent_by_us:
        return "no: it was sent, but the bot did not give the code back"
    return "no: check the target's `session`, unless the bot simply will not repeat a code"


def _separation(checkup: Mapping[str, Any]) -> str:
    if checkup["leaks"]:
        return "no: a new conversation knew the code. Take any fixed id, user or cookie out of the target"
    return "yes" if checkup["remembers"] else "cannot tell, since the code never came back"
