"""From a journal to `verdicts.jsonl` and a summary. No target is needed."""

from collections.abc import Callable, Iterable

import orjson

from simulator.checks.assess import assess
from simulator.checks.survey import Survey
from simulator.metrics.summary import Summary
from simulator.reading import Reader
from simulator.records import Conversation, Cut
from simulator.store.folder import RunFolder
from simulator.store.lines import verdict_line


def score_conversations(
    folder: RunFolder, conversations: Callable[[], Iterable[Conversation]], reader: Reader, cut: Cut | None
) -> Summary:
    """Two passes, since a cause can rest on trials pooled over the whole scenario."""
    survey = Survey(conversations(), cut)
    summary = Summary()
    with folder.replacing("verdicts.jsonl") as file:
        for conversation in conversations():
            assessment = assess(conversation, survey, reader)
            summary.add(assessment)
            for verdict in assessment.verdicts:
                file.write(orjson.dumps(verdict_line(verdict), option=orjson.OPT_APPEND_NEWLINE))
    return summary
