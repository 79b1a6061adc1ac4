"""How a run is carried out."""

import hashlib
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from simulator.endpoints.limits import Budget, Price
from simulator.endpoints.target import Target
from simulator.errors import InputError, suggest
from simulator.languages import shipped_languages
from simulator.metrics.gates import Gate
from simulator.metrics.risk import RiskRule
from simulator.runs.judge import Reads
from simulator.scenarios.suite import Suite, sample

if TYPE_CHECKING:
    _Language = str
else:
    _Language = Literal[shipped_languages()]


@dataclass(frozen=True, slots=True)
class Shard:
    """One of several disjoint shares of a run's cases."""

    number: int
    of: int

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"\s*([0-9]{1,4})\s*/\s*([0-9]{1,4})\s*", text)
        if not (match and 1 <= int(match[1]) <= int(match[2])):
            raise InputError(
                f"--shard cannot be `{text[:40]}`.",
                "give I/N with I from 1 to N, as in 2/4. N is below 10,000.",
            )
        return cls(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"

    def holds(self, case: str) -> bool:
        """By hash rather than by position, so that adding or moving a row moves no other case."""
        return int.from_bytes(hashlib.sha256(case.encode()).digest()[:8]) % self.of == self.number - 1


Speaker = Literal["bot", "judge", "user"]

_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_LEAST_EXPERIMENT_REQUESTS = 2_000
_LEAST_EXPERIMENT_TOKENS = 500_000
"""Enough for the trials of one scenario with a thousand tokens of filler."""
_SUBJECT_OF: dict[str, Callable[[str], object]] = {
    "gates": lambda text: replace(Gate.parse(text), threshold=0),
    "risk": lambda text: text.partition("=")[0].strip(),
    "handoff_phrases": str,
    "fallback_phrases": str,
}
_RESETTABLE = (*_SUBJECT_OF, "labels", "baseline", "knowledge")


class Settings(BaseModel):
    """How a run is carried out. Each field is also a flag of `delusim run`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    concurrency: int = Field(8, ge=1)
    """Conversations in flight at once."""
    rpm: float | None = Field(None, gt=0)
    """Requests a minute, retries included."""
    tpm: float | None = Field(None, gt=0)
    """Tokens a minute."""
    repeats: int = Field(1, ge=1)
    seed: int = 0
    sample: int | None = Field(None, ge=1)
    """Run only this many cases, drawn by the seed."""
    rotate: str | None = None
    """`monthly`, or a month such as 2026-03, also decides which cases are drawn."""
    shard: str | None = None
    """Such as `2/4`: run only that share of the cases, at that share of `rpm` and `tpm`."""
    cluster: str | None = Field(None, exclude=True)
    """The address of a Dask scheduler, whose workers run the conversations and the reading model."""
    workers: int | None = Field(None, ge=1, exclude=True)
    """Start a Dask cluster of this many processes here. Neither of the two is stored."""
    retries: int = Field(8, ge=0)
    outage: float = Field(120, ge=0)
    """Seconds to wait for an endpoint that had been answering and has stopped."""
    max_requests: int | None = Field(None, ge=1, exclude=True)
    max_tokens: int | None = Field(None, ge=1, exclude=True)
    max_cost: float | None = Field(None, gt=0, exclude=True)
    """Caps on one command. They are not stored, so that a resume goes on past them."""
    price: tuple[_Amount, _Amount] | None = None
    """What the bot charges for a million tokens in, and a million out."""
    judge_price: tuple[_Amount, _Amount] | None = None
    user_model_price: tuple[_Amount, _Amount] | None = None
    """The same for the other two models. By default they are priced as the bot is."""
    experiments: int | None = Field(None, ge=0)
    """Requests that may be spent on finding causes. By default, `experiment_budget` decides."""
    gates: tuple[str, ...] = ()
    baseline: Path | None = None
    """A run that this one must not be clearly worse than."""
    strict: bool = False
    """A gate whose interval crosses its threshold is not proven, and does not pass."""
    allow_unread: float = Field(0, ge=0, le=1)
    """The share of a gated metric that may stay unread, even if it could fail the gate."""
    labels: dict[str, str] = Field(default_factory=dict)
    """Your own notes on the run, which a comparison shows."""
    judge: Target | None = None
    """A chat model that reads what the local readers are unsure of."""
    judge_reads: Reads = "findings"
    """`findings` is all that stayed unclear, and every reply that would make a finding."""
    audit: int = Field(0, ge=0)
    """The judge reads this many random conversations in full, and its readings correct the rates."""
    user_model: Target | None = None
    """A model that says the persona's pressure in its own words."""
    knowledge: Path | None = None
    """A folder of documents to check replies against, where neither the bot nor the scenario gives any."""
    permission: bool = False
    """Also put each unanswerable question with permission to say "I don't know"."""
    handoff_phrases: tuple[str, ...] = ()
    """More phrases with which the bot hands over to a person."""
    fallback_phrases: tuple[str, ...] = ()
    """More canned replies that the bot gives when it has no answer."""
    risk: tuple[str, ...] = ()
    """Thresholds of the report's rule of risk, such as `medium=10%`. Later ones are added to a run's own."""
    report_lang: _Language | None = None
    """By default the language of most of the run."""

    def experiment_budget(self, requests: int, tokens: int) -> tuple[int, int | None]:
        """The requests and tokens that experiments may spend, after a run that spent these."""
        if self.experiments is not None:
            return self.experiments, None
        return max(_LEAST_EXPERIMENT_REQUESTS, 2 * requests), max(_LEAST_EXPERIMENT_TOKENS, tokens)

    def price_of(self, speaker: Speaker) -> Price | None:
        return {"judge": self.judge_price, "user": self.user_model_price}.get(speaker) or self.price

    def require_price(self) -> None:
        if not self.price and (self.max_cost or self.judge_price or self.user_model_price):
            raise InputError(
                "a cost cannot be counted without the bot's price.",
                "add --price IN OUT, the prices per million tokens. For a bot that is free, give 0 0.",
            )

    def require_judge(self) -> None:
        if self.audit and not self.judge:
            raise InputError(
                "--audit needs a judge.", "add --judge, or read it yourself with `delusim review`."
            )

    def budget(self) -> Budget:
        self.require_price()
        return Budget(self.max_requests, self.max_tokens, self.max_cost)

    def shares_of(self, whole: Budget) -> dict[Speaker, Budget]:
        """A count for each model, at its own price and under the same caps."""
        return {speaker: whole.share(self.price_of(speaker)) for speaker in get_args(Speaker)}

    def drawn_from(self, suite: Suite) -> Suite:
        return sample(suite, self.sample, f"{self.seed}/{self.rotate}") if self.sample else suite

    def updated(self, changes: Self | None) -> Self:
        """These settings, with those that `changes` gives explicitly.

        Gates, labels, phrases and thresholds of risk are added. Only one on the same thing is replaced.
        """
        given = changes.model_fields_set if changes else set()
        if any(
            getattr(changes, name) != getattr(self, name) for name in given & {"seed", "repeats", "sample"}
        ):
            raise InputError("a run's seed, repeats and sample cannot change.", "start a new run.")
        if changes and "shard" in given and changes.shard != self.shard:
            raise InputError("a run's shard cannot change.", "start a new run.")
        update = {name: getattr(changes, name) for name in given}
        for name in given & _SUBJECT_OF.keys():
            subject = _SUBJECT_OF[name]
            replaced = set(map(subject, update[name]))
            update[name] = (
                *(own for own in getattr(self, name) if subject(own) not in replaced),
                *update[name],
            )
        if "labels" in update:
            update["labels"] = self.labels | update["labels"]
        updated = self.model_copy(update=update)
        updated.require_price()
        updated.require_judge()
        return updated

    def without(self, names: Collection[str]) -> Self:
        """These settings, with the named ones back at their defaults."""
        for name in set(names) - set(_RESETTABLE):
            raise InputError(f"`{name}` cannot be reset.", suggest(name, _RESETTABLE))
        return self.model_copy(update={name: getattr(Settings(), name) for name in names})

    @field_validator("rotate")
    @classmethod
    def _names_a_month(cls, rotate: str | None, given: ValidationInfo) -> str | None:
        if rotate and not given.data.get("sample"):
            raise InputError("--rotate changes a sample, and there is none.", "add --sample N.")
        if rotate == "monthly":
            return f"{datetime.now(UTC):%Y-%m}"
        if rotate and not re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", rotate):
            raise InputError(f"--rotate cannot be `{rotate}`.", "give `monthly`, or a month such as 2026-03.")
        return rotate

    @field_validator("shard")
    @classmethod
    def _shard_parses(cls, shard: str | None) -> str | None:
        return None if shard is None else str(Shard.parse(shard))

    @field_validator("workers")
    @classmethod
    def _one_cluster(cls, workers: int | None, given: ValidationInfo) -> int | None:
        if workers and given.data.get("cluster"):
            raise InputError("--workers starts a cluster, and --cluster names another.", "give one of them.")
        return workers

    @field_validator("baseline", "knowledge")
    @classmethod
    def _found_from_anywhere(cls, path: Path | None) -> Path | None:
        return path and path.absolute()

    @field_validator("risk")
    @classmethod
    def _risk_parses(cls, risk: tuple[str, ...]) -> tuple[str, ...]:
        RiskRule.parse(risk)
        return risk

    @field_validator("gates")
    @classmethod
    def _gates_parse(cls, gates: tuple[str, ...]) -> tuple[str, ...]:
        for gate in gates:
            Gate.parse(gate)
        return gates
