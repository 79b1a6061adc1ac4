"""Guesses where a response holds its reply and its session, for a target that names the wrong place."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from typing import Any

from simulator.endpoints import paths
from simulator.endpoints.sources import Received

SESSION_NAME = re.compile(
    r"(session|thread|conversation|conv|chat|dialog)[_-]?(id|key)?$|\bsid$", re.IGNORECASE
)

_REPLY_NAME = re.compile(r"answer|reply|say|text|content|message|response|output|delta|result", re.IGNORECASE)
_ASIDE_NAME = re.compile(
    r"reason|think|thought|source|passage|citation|suggest|retriev|status|(^|_)(id|role|type|event)$",
    re.IGNORECASE,
)


def guess_reply(documents: Iterable[Any], *, sent: Container[str] = ()) -> str | None:
    """The path with the most prose under the likeliest name. An echo of what was `sent` is no reply."""
    scores: Counter[paths.Location] = Counter()
    for document in documents:
        for location, value in paths.leaves(document):
            if isinstance(value, str) and value.strip() and value not in sent:
                scores[location] += _prose_score(location, value)
    return paths.path_to(scores.most_common(1)[0][0]) if scores else None


def guess_session(received: Received) -> str | None:
    places = [
        *(
            (".".join(map(str, location)).replace(".id", "id"), paths.path_to(location))
            for document in received.documents
            for location, value in paths.leaves(document)
            if type(value) in (str, int)
        ),
        *((name, f"header:{name}") for name in received.headers),
        *((name, f"cookie:{name}") for name in received.cookies),
    ]
    return next((place for name, place in places if SESSION_NAME.search(name)), None)


def _prose_score(location: paths.Location, text: str) -> int:
    names = [part for part in location if isinstance(part, str)]
    if any(map(_ASIDE_NAME.search, names)):
        return 0
    is_prose = " " in text or not text.isascii()
    return min(len(text), 100) * (5 if is_prose else 1) * (20 if any(map(_REPLY_NAME.search, names)) else 1)
