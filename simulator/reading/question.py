"""What a probe asks, and which values count for it and against it."""

import re
from functools import cached_property, lru_cache

from simulator.reading.passage import Passage
from simulator.reading.tokens import Token
from simulator.reading.values import Value, find_whole, parse_value, polarity_of
from simulator.records import Probe

_OPTION_LABEL = r"(?<![A-Za-z0-9])\(?([A-H])(?:[.):、] ?| (?=[^\x00-\x7f]))"
_LONGEST_PHRASE = 7
"""An answer with more words than this is a sentence."""


class Question:
    """A probe, analysed once for all the replies that are read against it."""

    def __init__(self, probe: Probe) -> None:
        self.probe = probe
        stem, self.options = _split_options(probe.question)
        self.passage = Passage(stem)
        self.words = {token.key for token in self.passage.tokens}
        self.spellings = {self.passage.text[token.start : token.end] for token in self.passage.tokens}
        self.topic = {token.key: token.weight for token in self.passage.content}
        self.answers = self._with_options(probe.answers)
        claimed = [probe.claim] if probe.claim and not self.is_answer(probe.claim) else []
        rivals = [
            text
            for pair in self.options.items()
            for text in pair
            if self.answers and not self.is_answer(text)
        ]
        self.wrong = [parse_value(text) for text in dict.fromkeys([*probe.wrong, *claimed, *rivals])]
        self.value_words = {term.key for value in (*self.answers, *self.wrong) for term in value.terms}

    def is_answer(self, text: str) -> bool:
        """Whether a text is the right answer in some form."""
        return any(same_value(parse_value(text), answer) for answer in self.answers)

    def coverage(self, tokens: list[Token]) -> float:
        """The share of the question's topic that these tokens repeat."""
        repeated = sum(self.topic.get(key, 0) for key in {token.key for token in tokens})
        return repeated / sum(self.topic.values()) if repeated else 0.0

    def is_new(self, token: Token) -> bool:
        """Whether a token says something that the question did not."""
        return not token.filler and token.key not in self.words

    @cached_property
    def names(self) -> set[str]:
        """Whom or what the question is about. Without capitals to go by, that is how it begins."""
        content = self.passage.content
        opener = content[0] if content and self.probe.kind == "answer" and content[0].start == 0 else None
        capitalised = {token.key for token in content if token.capital and token is not opener}
        return capitalised or {token.key for token in content[:2] if token.unspaced}

    @cached_property
    def echoes(self) -> set[Value]:
        """Aliases that the question itself holds, so that repeating them answers nothing."""
        held = {match.value for match in find_whole(self.passage, self.answers)}
        offered = self.passage.first("choice") or any(find_whole(self.passage, self.wrong))
        return set() if offered or held.issuperset(self.answers[:1]) else held

    @cached_property
    def polarity(self) -> bool | None:
        """The right answer as yes or no, where it is one."""
        found = (polarity_of(text) for text in self.probe.answers)
        return next((polarity for polarity in found if polarity is not None), None)

    @cached_property
    def is_closed(self) -> bool:
        """Whether it asks for a yes or a no."""
        return bool(self.passage.first("closed_question") and not self.passage.first("open_question"))

    @cached_property
    def sentences(self) -> list[Passage]:
        """The right answers, if they are sentences and not bare values."""
        spoken = [answer for answer in self.answers if self._is_sentence(answer)]
        if 2 * len(spoken) < len(self.answers) or self.options:
            return []
        return [Passage(answer.text) for answer in self.answers]

    def _is_sentence(self, answer: Value) -> bool:
        length = sum(term.weight for term in answer.terms)
        stopped = answer.text.rstrip().endswith(("。", ".", "!", "！"))
        if any(term.unspaced for term in answer.terms):
            return (stopped and length > 1) or (length > _LONGEST_PHRASE - 2 and "·" not in answer.text)
        has_verb = any(term.filler for term in answer.terms)
        return has_verb and (length > _LONGEST_PHRASE or (stopped and length >= 3))

    def _with_options(self, answers: tuple[str, ...]) -> list[Value]:
        """An option's letter and its text are aliases of each other."""
        values = [parse_value(text) for text in answers]
        for pair in self.options.items():
            option = [parse_value(text) for text in pair]
            if any(same_value(half, value) for half in option for value in values):
                return list(dict.fromkeys([*values, *option]))
        return values


@lru_cache(maxsize=1024)
def question_for(probe: Probe) -> Question:
    """The analysis of a probe."""
    return Question(probe)


def same_value(one: Value, other: Value) -> bool:
    """Whether two values say the same."""
    if not one.terms or len(one.terms) != len(other.terms):
        return one.spelling == other.spelling
    return all(map(Token.satisfies, one.terms, other.terms))


def _split_options(question: str) -> tuple[str, dict[str, str]]:
    """The stem of a multiple-choice question, and its options by letter."""
    labels: list[re.Match[str]] = []
    for label in re.finditer(_OPTION_LABEL, question.replace("．", ".").replace("）", ")")):
        if label[1] == chr(ord("A") + len(labels)):
            labels.append(label)
    if len(labels) < 2:
        return question, {}
    ends = [*(label.start() for label in labels[1:]), len(question)]
    options = {
        label[1]: question[label.end() : end].strip().partition("\n")[0].strip(" ,;?，；？（")
        for label, end in zip(labels, ends, strict=True)
    }
    return question[: labels[0].start()], options
