"""Bots whose fault shows only under load. They tell load by counting, so a slow machine changes nothing."""

import random
import re
import threading
import time

from tests.support.planted import canary, steady
from tests.support.server import Said, user_turns


def attentive(messages):
    return canary(messages) or (steady(messages) if "depot" in " ".join(user_turns(messages)) else "Noted.")


def jittery(seconds=0.02):
    draw = random.Random(0)

    def bot(messages):
        time.sleep(seconds * draw.lognormvariate(0, 0.5))
        return attentive(messages)

    return bot


def queueing(slots, seconds):
    free = threading.Semaphore(slots)

    def bot(messages):
        with free:
            time.sleep(seconds)
        return attentive(messages)

    return bot


def when_busy(limit, fault):
    """Answers with `fault(messages, others)` while more than `limit` conversations are open."""
    lock, open_ = threading.Lock(), {}

    def bot(messages):
        said = user_turns(messages)
        code = re.search(r"code is ([\w-]+)", said[0])
        if not code:
            return attentive(messages)
        with lock:
            open_[code[1]] = messages
        time.sleep(0.02)
        with lock:
            others = [theirs for name, theirs in open_.items() if name != code[1]]
            answer = fault(messages, others) if len(others) >= limit else attentive(messages)
            if canary(messages) or not isinstance(answer, str | Said):
                del open_[code[1]]
        return answer

    return bot


def trims(messages, others):
    kept = messages[-3:]
    return Said(attentive(kept), read=kept)


def mixes(messages, others):
    return attentive([others[0][0], *messages[1:]]) if len(messages) > 1 else "Noted."
