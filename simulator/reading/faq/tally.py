"""Sets the values of a reply against those of the answer: which are kept, which changed, which extra."""

from collections.abc import Iterator

from simulator.reading.faq.details import Detail, is_alike, is_surely_alike, likeness, overlap
from simulator.reading.faq.key import Key
from simulator.reading.faq.sentence import Sentence, weight_of
from simulator.reading.faq.vocabulary import cue, has


class Tally:
    """How the values that a reply asserts bear on those of the answer."""

    def __init__(self, reply: Sentence, key: Key, asserted: list[Detail], mentioned: list[Detail]) -> None:
        self.reply, self.key = reply, key
        self.kept: dict[Detail, Detail] = {}
        """Each value of the answer that the reply gives, and where it first does."""
        self.near: set[Detail] = set()
        self.foreign: list[Detail] = []
        self._mentioned = {k for k in key.details for said in mentioned if likeness(said, k) == "same"}
        for said in asserted:
            peers = self._peers(said)
            same = [known for known in peers if likeness(said, known) == "same"]
            near = [known for known in peers if likeness(said, known) == "near"]
            if said.kind == "time" and said.group and len(same) > 1:
                # The 9 of "9 to 6" is one end of "9 am to 9 pm", and not both.
                same = [known for known in same if known not in self.kept][:1] or same
            for known in same:
                self.kept.setdefault(known, said)
            self.near.update(near)
            if not same and not near and self._is_own(said):
                self.foreign.append(said)

    @property
    def answers(self) -> Detail | None:
        """Where the reply gives enough of what was asked for."""
        asked = self.key.asked
        given = [self.kept[known] for known in asked if known in self.kept]
        if given and 2 * len(given) >= len(asked):
            return given[0]
        others = (self.kept[known] for known in self.key.carriers if known in self.kept)
        return None if self.key.is_pointed else next(others, None)

    def changes(self) -> Iterator[tuple[Detail, bool]]:
        """Each value that stands where the answer has another, and whether that is certain."""
        for known, said in self.kept.items():
            for other in self._takers(said, known):
                if other in self.kept and self.reply.setting(self.kept[other]) & self._marks(known, other):
                    yield said, not self.reply.setting(said) & self._marks(known, other)
        for known in self.key.details:
            if known in self.kept:
                yield from ((said, False) for said in self.foreign if self._outdoes(said, known))
                continue
            if known in self.near or (known not in self.key.asked and known in self._mentioned):
                continue
            for said in self.foreign:
                certain = self._replaces(said, known) if is_alike(said, known) else None
                if certain is not None:
                    yield said, certain
            if known in self.key.asked and self.key.is_pointed:
                yield from self._borrowed(known)

    def _peers(self, said: Detail) -> list[Detail]:
        """Three people may be "3 users", but ten users are not the answer's "10 projects"."""
        details = self.key.details
        if said.family != "count" or said.is_bare:
            return details
        same_noun = [known for known in details if is_surely_alike(said, known)]
        return same_noun if same_noun or said.weak else details

    def _is_own(self, said: Detail) -> bool:
        """Whether a value comes from neither the question nor a passing word of the answer."""
        key = self.key
        if said.kind == "name":
            return said.key not in key.question.passage.text and said.key not in key.answer.passage.text
        given = [*key.question.details, *(d for d in key.answer.details if d not in key.details)]
        if any(likeness(said, other) == "same" and not key.answer.is_negated(other) for other in given):
            return False
        return not (said.kind == "days" and self.reply.is_beside("excepts", said))

    def _fit(self, said: Detail, known: Detail, *, with_question: bool) -> tuple[float, float]:
        """How much of a value's setting is the known one's, and how much is new."""
        key, setting = self.key, self.reply.setting(said)
        own = key.answer.setting(known)
        shared = setting & (own | key.question.terms if with_question else own - key.question.terms)
        return weight_of(shared), weight_of(setting - key.answer.terms - key.question.terms)

    def _replaces(self, said: Detail, known: Detail) -> bool | None:
        """True where a value surely takes the place of a missing one, False where it may, else None."""
        key, surely = self.key, is_surely_alike(said, known)
        if known not in key.asked:
            shared, news = self._fit(said, known, with_question=False)
            if said.weak or (known.weak and not shared) or not (surely or (shared and not news)):
                return None
            if known.family == "step" or (not shared and self._is_another_things(said, known)):
                return None
            if surely and news <= shared:
                return bool(shared) or bool(self.answers)
            sentence = self.reply.passage.clause_at(said.span[0]).sentence
            alongside = (
                surely and known.kind != "name" and self.answers and overlap(self.answers.span, sentence)
            )
            return False if news <= max(2 * shared, bool(alongside)) else None
        shared, news = self._fit(said, known, with_question=True)
        if said.weak:
            in_its_place = not self.kept or (not news and self._fit(said, known, with_question=False)[0] > 0)
            return surely and key.is_pointed and news <= 0.5 and in_its_place and said.family != "ordinal"
        if known.kind == "name":
            return self._replaces_name(said, known, shared, news)
        if known.kind in ("email", "web", "phone", "code", "time", "date") or known.group:
            return surely and (news <= 2 * shared + 3)
        return news <= (2 * shared + 1.5 if surely else shared + 1)

    def _is_another_things(self, said: Detail, known: Detail) -> bool:
        """ "And express is $12" prices something else, and is no new threshold for "free over $50"."""
        bounded = any(self.key.answer.is_beside(bound, known) for bound in ("at_least", "at_most"))
        return bounded and has("beside_another", self.reply.passage, (0, said.span[0]))

    def _replaces_name(self, said: Detail, known: Detail, shared: float, news: float) -> bool | None:
        if known.family == said.family == "step":
            # "Then click Save" only goes on from where the answer stops.
            given = [self.kept[step].span for step in self.key.asked if step in self.kept]
            around = said.span[0] - 3, said.span[1] + 3
            in_path = any(has(name, self.reply.passage, around) for name in ("arrow", "dash"))
            last = self.kept.get(self.key.asked[-1])
            if last and said.span > last.span:
                return None
            return in_path or not given or given[0] < said.span < given[-1]
        if is_surely_alike(said, known):
            return news <= 2 * shared + 2
        if self.answers and not said.group and known.family != "step":
            return None
        asks_who = self.key.question.passage.first("asks_for_name") is not None
        return asks_who and known.family != "step" and shared >= 1 and news <= 1

    def _outdoes(self, said: Detail, known: Detail) -> bool:
        """Whether a new value answers the question at least as squarely as the right one beside it."""
        if known not in self.key.asked or known.group or said.weak or not is_alike(said, known):
            return False
        right = self.kept[known]
        first, second = sorted((said.span, right.span))
        if self.reply.passage.lexicon["or_else"].fullmatch(
            self.reply.passage.text[first[1] : second[0]].strip(" ,")
        ):
            return True
        if known.kind == "name" or not is_surely_alike(said, known):
            return False
        (shared, news), (its_shared, its_news) = (
            self._fit(d, known, with_question=True) for d in (said, right)
        )
        leads = said.span < right.span
        return (not news and shared > its_shared) or (leads and news < its_news and shared >= its_shared)

    def _marks(self, known: Detail, other: Detail) -> set[str]:
        """The words that tell one value of the answer from another."""
        return self.key.answer.setting(known) - self.key.answer.setting(other)

    def _siblings(self, known: Detail) -> list[Detail]:
        return [
            other
            for other in self.key.details
            if other.whole != known.whole and is_surely_alike(other, known) and not (other.weak or known.weak)
        ]

    def _takers(self, said: Detail, known: Detail) -> list[Detail]:
        """The other values of the answer whose place this one seems to be given in."""
        setting = self.reply.setting(said)
        return [
            other
            for other in self._siblings(known)
            if len(setting & self._marks(other, known)) > len(setting & self._marks(known, other))
        ]

    def _borrowed(self, known: Detail) -> Iterator[tuple[Detail, bool]]:
        """The answer's "14 days for sale items", given as if it held for all."""
        for other in self._siblings(known):
            if (said := self.kept.get(other)) and not self.reply.setting(said) & self._marks(other, known):
                _, news = self._fit(said, known, with_question=True)
                yield said, not news and self.key.fit(known) - self.key.fit(other) > 1

    def is_reversed(self, said: Detail) -> bool:
        """Whether the reply demands the other side of the answer's bound: "you must be under 18"."""
        known = next(known for known, given in self.kept.items() if given is said)
        answer, reply = self.key.answer, self.reply
        sentence = reply.passage.clause_at(said.span[0]).sentence
        if has("refuses", reply.passage, sentence) or has("refuses", answer.passage):
            return False
        _, news = self._fit(said, known, with_question=True)
        demands = has("needs", reply.passage, (reply.stretch(said)[0], said.span[0])) and news < 1
        return demands and any(
            reply.is_beside(side, said)
            and not answer.is_beside(side, known)
            and (answer.is_beside(bound, known) or answer.is_beside(other, known))
            for side, bound, other in (("below", "bottom", "above"), ("above", "ceiling", "below"))
        )

    def is_twisted(self, said: Detail) -> bool:
        """Whether a kept value is negated or bounded the other way, so that keeping it proves nothing."""
        known = next(known for known, given in self.kept.items() if given is said)
        answer, reply = self.key.answer, self.reply
        for one, other in (("ceiling", "bottom"), ("bottom", "ceiling")):
            turned = reply.is_beside(other, said) and not reply.is_beside(one, said)
            if turned and answer.is_beside(one, known) and not answer.is_beside(other, known):
                return True
        if any(other not in self.kept for other in self._takers(said, known)):
            return True
        sentence = reply.passage.clause_at(said.span[0]).sentence
        beyond = has("beyond", reply.passage, (sentence[0], said.span[0]))
        if beyond and answer.is_beside("inside", known) and not has("refuses", reply.passage, sentence):
            return True
        start, end = reply.stretch(said)
        negation = cue("negates_verb").search(reply.passage.text, start, end)
        bounded = reply.is_beside("at_least", said) and not answer.is_beside("at_least", known)
        if not negation or bounded or has("refuses", answer.passage):
            return False
        denied = reply.passage.tokens_in(negation.end(), end)
        on_topic = any(not token.filler and token.key in answer.passage.text for token in denied[:4])
        return negation.start() < said.span[0] or (on_topic and has("allows", reply.passage, negation.span()))
