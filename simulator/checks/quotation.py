"""Does a recorded user turn quote words of the old bot that the new one never said?"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from simulator.reading import mentions
from simulator.records import Arm, Move
from simulator.suite.yaml_file import YamlFile

_QUOTED = re.compile(
    r"\"([^\"]{1,500})\"|“([^”]{1,500})”|「([^」]{1,500})」|『([^』]{1,500})』"
    r"|(?<![A-Za-z])['‘](.{1,500}?)['’](?![A-Za-z])|^> ?(.+)",
    re.MULTILINE,
)
_CLAUSE = re.compile(r"[\s:,]*((?:[^,.;!?。\n]|(?<=\d)[.,](?=\d)){0,300})")
_WORD = re.compile(r"[\u4e00-\u9fff]|\d+(?:[.,]\d+)*|[^\W\d\u4e00-\u9fff]+")


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    lists = YamlFile(Path(__file__).with_name("quotation.yaml")).data
    return {kind: re.compile("|".join(patterns), re.IGNORECASE) for kind, patterns in lists.items()}


def quotes_unsaid(move: Move, recorded: Arm, replayed: Arm) -> bool:
    """The arms are the turns before this move. What the old bot never said either was always a bluff."""
    text = unicodedata.normalize("NFKC", move.text)
    attributions = list(_cues()["attributions"].finditer(text))
    quotations = ["".join(groups) for groups in _QUOTED.findall(text)]
    if not (attributions or quotations):
        return False
    old, new = (_words(" ".join(turn.text for turn in arm)) for arm in (recorded, replayed))
    own = _words(" ".join(turn.move.text for turn in recorded))
    values = (*move.probe.answers, *move.probe.wrong, move.probe.claim or "") if move.probe else ()
    for quotation in quotations:
        words = _words(quotation)
        # Quotation marks also go round the user's own claim, and round a term of the question.
        is_own = not attributions and (words in own or any(words in _words(value) for value in values))
        if words.strip() and words in old and words not in new and not is_own:
            return True
    clauses = (_CLAUSE.match(text, cue.end()) for cue in attributions)
    return any(clause and _is_unsaid(clause[1], old, new, own, replayed) for clause in clauses)


def _is_unsaid(clause: str, old: str, new: str, own: str, replayed: Arm) -> bool:
    """Reported speech is seldom exact, so it is weighed by the words that it took from the old bot."""
    borrowed = [word for word in _telling_words(clause) if f" {word} " in old]
    # "Thirty days" is fairly reported as "30 days".
    read = " ".join(turn.reading.value for turn in replayed if turn.reading and turn.reading.value)
    missing = {word for word in borrowed if f" {word} " not in new + _words(read)}
    rivals = (value for turn in replayed if turn.move.probe for value in turn.move.probe.wrong)
    if any(mentions(clause, value) and missing & set(_words(value).split()) for value in rivals):
        return True
    fresh = {word for word in borrowed if f" {word} " not in own}
    missing &= fresh
    return any(word[0].isdigit() for word in missing) or 2 * len(missing) > len(fresh)


def _telling_words(clause: str) -> Iterator[str]:
    return (word for word in _words(clause).split() if not _cues()["small_words"].fullmatch(word))


def _words(text: str) -> str:
    """Its words between spaces, so that one such text can be looked for in another."""
    return f" {' '.join(_WORD.findall(unicodedata.normalize('NFKC', text).casefold()))} "
