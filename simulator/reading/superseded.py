"""Sets aside the old half of a correction that is laid out as two labelled lines."""

from simulator.reading.passage import Passage


def without_superseded(reply: Passage) -> Passage:
    """Blanks "Previous answer: ..." where another line gives the correct one. Offsets stay as they were."""
    if ":" not in reply.text and "|" not in reply.text:
        return reply
    if not (old := reply.first("labels_old")) or not reply.first("labels_correct"):
        return reply
    original = reply.plain.original
    start, label_end = reply.plain.locate(old)
    end = label_end + len(original[label_end:].partition("\n")[0])
    labels = (reply.plain.locate(span)[0] for span in reply.spans("labels_correct"))
    if any(start <= label < end for label in labels):
        return reply
    return Passage(original[:start] + " " * (end - start) + original[end:])
