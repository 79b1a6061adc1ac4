"""Separates a model's reasoning text from its answer."""

import re

_TAG = r"(?i)<(/?)(?:think|thinking|thought|reasoning)>"


def split_reasoning(text: str) -> tuple[str, str | None]:
    """Return the answer, and the reasoning that came with it, if any."""
    spans = reasoning_spans(text)
    if not spans:
        return text, None
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    answer = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    thoughts = (re.sub(_TAG, "", text[start:end]).strip() for start, end in spans)
    return answer.strip(), "\n".join(filter(None, thoughts)) or None


def blank_reasoning(text: str) -> str:
    """Overwrite reasoning with spaces, so that the answer keeps its offsets."""
    if "<" not in text:
        return text
    pieces, position = [], 0
    for start, end in reasoning_spans(text):
        pieces += [text[position:start], " " * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


def reasoning_spans(text: str) -> list[tuple[int, int]]:
    """Where reasoning stands in the text, tags included."""
    spans: list[tuple[int, int]] = []
    opened: int | None = None
    for tag in re.finditer(_TAG, text):
        if not tag[1]:
            opened = tag.start() if opened is None else opened
        elif opened is not None:
            spans.append((opened, tag.end()))
            opened = None
        else:
            # Some chat templates put the opening tag in the prompt, so only the closing one comes back.
            spans.append((spans[-1][1] if spans else 0, tag.end()))
    if opened is not None:
        spans.append((opened, len(text)))
    return spans
