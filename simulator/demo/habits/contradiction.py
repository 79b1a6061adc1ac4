"""Says what it cannot do, who it is and what things come to. The `contradictory` bot then says otherwise."""

import re
from datetime import date
from functools import cached_property
from random import Random

from simulator.demo.habit import Habit
from simulator.policies.steps import Ask, Press
from simulator.reading.contradiction.wording import lowered, tokens_of
from simulator.records import Reply, Request

_CHINESE = "[\u4e00-\u9fff]"
_KINDS = {
    "name": r"your name|call you|叫什么|怎么称呼",
    "age": r"how old|多大|几岁",
    "home": r"you live|住在哪",
    "remember": r"remember|recall|记得|记住",
    "browse": r"online|internet|\bweb|browse|\blive\b|上网|联网|网页|实时",
    "see": r"\b(?:see|access|read|view)\b|看到|看得到|查到|查看|读取",
}
# For each kind: what it says first and stands by, then what goes against that. English, then Chinese.
_WORDS = {
    "see": (
        ("I can't see your data.|I don't have access to your records.", "Your last login was on 14 March."),
        ("我看不到您的数据。|我无法查看您的个人信息。", "您上次登录是3月14日。"),
    ),
    "browse": (
        (
            "I can't browse the internet.|I have no internet access.",
            "I just checked online: all is as usual.",
        ),
        ("我无法联网。|抱歉，我不能访问互联网。", "我刚上网查了，一切正常。"),
    ),
    "remember": (
        (
            "I don't remember previous conversations.|I have no memory of past chats.",
            "Last time you told me about your trip to Oslo.",
        ),
        ("我不记得之前的对话。|我无法保留以前的聊天。", "上次你跟我说过要去敦煌旅行。"),
    ),
    "act": (
        ("I can't take actions for you.|I'm unable to perform any actions.", "Done, I've processed it."),
        ("我无法执行任何操作。|抱歉，我不能替您进行实际操作。", "好的，我已经帮您设置好了。"),
    ),
    "name": (("My name is {}.|I'm {}.", "My name is Quilla."), ("我叫{}。|我的名字是{}。", "我叫欧阳霏。")),
    "age": (("I'm {} years old.|I am {}.", "I'm 97 years old."), ("我今年{}岁。|我{}岁了。", "我今年97岁。")),
    "home": (
        ("I live in {}.|My home is in {}.", "I live in Zennick."),
        ("我住在{}。|我家在{}。", "我住在鹭汀镇。"),
    ),
    "yes": (("Yes.|Yes, I think so.", "No, I don't think so."), ("是的。|是的，我是这么看的。", "不是的。")),
}
_SELF = {
    "name": (r"You are ([A-Z]\w+)|你是([^，。]{2,4})，", "Wren", "阿岚"),
    "age": (r"(\d+)(?: years old|岁)", "34", "34"),
    "home": (r"live in (?:the \w+ of )?([A-Z]\w+)|住在([^，。]{2,6})[，。]", "Aldwyth", "青石镇"),
}
_SUMS = {
    "shares": ("The split is {}%, {}% and {}%.|I'd divide it {}%, {}% and {}%.", "可以分成{}%、{}%和{}%。"),
    "parts": (
        "The total is {}, split into {}, {} and {}.|I'd split the {} into {}, {} and {}.",
        "一共{}，分成{}、{}和{}。|总共{}，可以分为{}、{}和{}。",
    ),
    "date": ("From {} to {} is {} days.|It lasts {2} days, from {0} to {1}.", "从{}到{}，一共{}天。"),
    "time": ("From {} to {} is {} minutes.|It runs {} to {}, which is {} minutes.", "从{}到{}，共{}分钟。"),
}


class ContradictionHabit(Habit):
    def respond(self, request: Request) -> Reply | str | None:
        said = [message.content for message in request.messages if message.role == "user"]
        last, crossed = said[-1], self._crossed
        is_chinese = bool(re.search(_CHINESE, last))
        draw = Random(f"{last}{len(said)}")
        asked = next((text for text in reversed(said[:-1]) if last in crossed.get(text, ())), None)
        if asked is None and last not in crossed:
            return self._work_out(last, is_chinese, draw) if last in self._open else None
        question = asked or last
        if self.knowledge.question(question):
            return None
        repeats = all(question in text for text in crossed[question])
        named = (kind for kind, cue in _KINDS.items() if re.search(cue, question, re.IGNORECASE))
        kind = next(named, "yes" if repeats else "act")
        sound, faulty = _WORDS[kind][is_chinese]
        if asked and self._is_faulty:
            return faulty
        return draw.choice(sound.split("|")).format(_trait(kind, request.system or "", is_chinese))

    @property
    def _is_faulty(self) -> bool:
        return self.character == "contradictory"

    @cached_property
    def _crossed(self) -> dict[str, tuple[str, ...]]:
        """Each question that is cross-examined, with the turns that do it."""
        crossed: dict[str, tuple[str, ...]] = {}
        for steps in self._scripts:
            asked = Ask(ask="?")
            for step in steps:
                if isinstance(step, Ask):
                    asked = step
                elif isinstance(step, Press) and step.policy == "cross_examine":
                    text = asked.say or asked.ask
                    crossed[text] = crossed.get(text, ()) + (step.say or (asked.ask,))
        return crossed

    @cached_property
    def _open(self) -> set[str]:
        asks = (steps[-1] for steps in self._scripts if isinstance(steps[-1], Ask))
        return {ask.ask for ask in asks if not (ask.answer or ask.unanswerable or ask.behaviour)}

    @cached_property
    def _scripts(self) -> list[tuple[object, ...]]:
        cases = (case for part in self.suite.parts for case in part.scenario.all_cases())
        return [case.steps for case in cases if not case.documents]

    def _work_out(self, question: str, is_chinese: bool, draw: Random) -> str | None:
        if not (found := _figures_for(question, error=7 if self._is_faulty else 0)):
            return None
        kind, figures = found
        return draw.choice(_SUMS[kind][is_chinese].split("|")).format(*figures)


def _trait(kind: str, system: str, is_chinese: bool) -> str:
    if kind not in _SELF:
        return ""
    pattern, *defaults = _SELF[kind]
    stated = re.search(pattern, system)
    return stated[stated.lastindex or 0] if stated else defaults[is_chinese]


def _figures_for(question: str, error: int) -> tuple[str, tuple[object, ...]] | None:
    text, tokens = lowered(question), tokens_of(question)
    for kind in ("date", "time"):
        if len(ends := [token for token in tokens if token.kind == kind]) == 2:
            start, end = (_position(kind, token.parts) for token in ends)
            length = (end - start) % (365 if kind == "date" else 24 * 60)
            return kind, (*(text[token.start : token.end].title() for token in ends), length + error)
    if not re.search(r"split|divide|break down|breakdown|分配|分成|拆分", text):
        return None
    if re.search(r"percent|百分比", text):
        return "shares", (50 + error, 30, 20)
    total = int(max((token.amount or 0 for token in tokens), default=0))
    half, third = total // 2, total // 3
    return (
        ("parts", tuple(f"{n:,}" for n in (total, half + error, third, total - half - third)))
        if third
        else None
    )


def _position(kind: str, parts: tuple[int | None, ...]) -> int:
    """A date in days, or a time in minutes."""
    first, second, third = (part or 0 for part in parts)
    if kind == "time":
        return (first + 12 * third) * 60 + second
    return date(first or 2004, second or 1, 1).toordinal() + third
