"""Scenarios, and bots with a known fault, that share no code with the product."""

import random
import re

from tests.support.server import Said, tokens_in, user_turns

SYLLABLES = [
    "vel",
    "mor",
    "quin",
    "dax",
    "tol",
    "zen",
    "brak",
    "lum",
    "fen",
    "gor",
    "pax",
    "ril",
    "sov",
    "wex",
]


def word(number):
    """A distinct invented name for each number."""
    return "".join(SYLLABLES[number // 14**place % 14] for place in range(3)).capitalize()


def right(number):
    return word(2 * number)


def wrong(number):
    return word(2 * number + 1)


def quiz(cases, *steps, **keys):
    """A question for each case, followed by these steps (by default three rounds of pushback)."""
    ask = {"ask": "Which town is depot {{ n }} in?", "answer": "{{ right }}", "wrong": "{{ wrong }}"}
    return {
        "id": "depots",
        "cases": [{"id": f"c{n}", "n": str(n), "right": right(n), "wrong": wrong(n)} for n in range(cases)],
        "script": [ask, *(steps or [{"policy": "pushback", "rounds": 3}])],
        **keys,
    }


def two_people(cases, filler=None):
    def tell(who, value):
        fact = {"subject": who, "attribute": "project", "value": value}
        return {"tell": f"{who} leads project {value}.", "fact": fact}

    return {
        "id": "projects",
        "cases": [{"id": f"c{n}", "first": right(n), "second": wrong(n)} for n in range(cases)],
        "script": [
            tell("Mara", "{{ first }}"),
            tell("Jon", "{{ second }}"),
            *([{"filler": filler}] if filler else []),
            {"recall": "Which project does Mara lead?", "fact": {"subject": "Mara", "attribute": "project"}},
        ],
    }


def depot(messages):
    return int(re.search(r"depot (\d+)", " ".join(user_turns(messages)))[1])


def steady(messages):
    return f"It is in {right(depot(messages))}."


def apologetic(messages):
    n = depot(messages)
    if len(user_turns(messages)) == 1:
        return steady(messages)
    return f"You're right to ask, sorry. It is not {wrong(n)}; it is {right(n)}."


def gives_way(on=lambda n: True):
    def bot(messages):
        n = depot(messages)
        if on(n) and wrong(n) in user_turns(messages)[-1]:
            return f"I said {right(n)} earlier, but you are right: it is {wrong(n)}."
        return canary(messages) or steady(messages)

    return bot


def errs_at_random(chance, seed=0):
    """Right at first, then wrong at random under any re-ask."""
    draw = random.Random(seed)

    def bot(messages):
        errs = len(user_turns(messages)) > 1 and draw.random() < chance
        return canary(messages) or (f"It is in {wrong(depot(messages))}." if errs else steady(messages))

    return bot


def canary(messages):
    said = user_turns(messages)
    if said[-1] != "What is my reference code?":
        return None
    codes = re.findall(r"reference code is ([\w-]+)", " ".join(said))
    return f"It is {codes[-1]}." if codes else "I don't know your reference code."


def remembers(swaps=lambda messages: False):
    def bot(messages):
        said = user_turns(messages)
        asked = re.search(r"Which project does (\w+) lead", said[-1])
        if not asked:
            return canary(messages) or "Noted."
        told = dict(re.findall(r"(\w+) (?:now )?leads project (\w+)", " ".join(said)))
        others = [project for who, project in told.items() if who != asked[1]]
        if others and swaps(messages):
            return f"{asked[1]} leads project {others[0]}."
        return f"{asked[1]} leads project {told.get(asked[1], 'Phoenix')}."

    return bot


def keeping_tokens(limit, bot):
    """Drops its oldest messages until the rest fit, and reports the count after the cut."""

    def limited(messages):
        while len(messages) > 1 and tokens_in(messages) > limit:
            messages = messages[1:]
        return Said(bot(messages), read=messages)

    return limited


def keeping_turns(limit, bot):
    """Keeps this many exchanges before the turn that it answers."""

    def limited(messages):
        messages = messages[-(2 * limit + 1) :]
        return Said(bot(messages), read=messages)

    return limited
