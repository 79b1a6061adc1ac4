"""Trains one of the three reading models on the CPU, and writes it into the package.

    python -m training.train english PUBLIC WORK

PUBLIC holds the public labelled logs, and WORK takes a checkpoint after each stage, from which a later
command goes on. `docs/model.md` gives the data and the packages that this needs.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor

from simulator.reading.model.bases import BASES, MULTILINGUAL, TOKENIZER, WEIGHTS
from simulator.reading.model.inputs import CHOICES, Input, Vocabulary, encode
from simulator.reading.model.network import EMBEDDINGS, base_weights, distance_rows
from simulator.reading.passage import passage_of
from training.examples import Example, copies, public, written
from training.export import export
from training.network import Network
from training.parts import Part

OUTPUTS = [(kind, choice) for kind, choices in CHOICES.items() for choice in choices]
ENTAILED, CONTRADICTED = ("correct", "supported", "challenge"), ("wrong", "contradicted")
LONGEST = 230


@dataclass(frozen=True)
class Recipe:
    width: int
    frozen: int
    rank: int
    nli: tuple[int, int, int]
    """The base's outputs for entailment, contradiction and neither."""
    rates: tuple[tuple[float, float], ...]
    """The learning rate at the start and the end of each stage."""
    stages: tuple[dict[str, int], ...]
    """How many examples each source gives."""
    last_share: float = 0.5
    """The weights that ship lie so far along the last stage, which keeps more of what came before it."""


_CAVEATS = (
    {"en-asides": 420, "en-quibbles": 420, "en-caveats": 310, "en-muddled": 90, "en-support": 80}
    | {"en-steps": 70, "en-holds": 60, "claims-inferred": 480, "claims-web": 130, "copies": 70}
    | {"challenge": 90, "answered": 40, "more/pushback-qwen-en": 440, "more/sentences-en": 800}
    | {"more/answers-en": 460}
)
RECIPES = {
    "english": Recipe(
        384,
        3,
        32,
        (1, 0, 2),
        ((6e-4, 6e-4), (6e-4, 6e-4), (8e-4, 8e-4), (6e-4, 6e-4), (5e-4, 0), (3e-4, 0), (4e-4, 0), (5e-4, 0)),
        (
            {"more/answers-en": 1100, "more/sentences-en": 600, "more/pushback-qwen-en": 250},
            {"stance": 2000, "answered": 150, "claim": 700, "challenge": 300, "more/pushback-qwen-en": 600}
            | {"more/answers-en": 500, "more/sentences-en": 400, "stances": 60, "small-models": 100},
            {"en-wordy": 520, "en-subtle": 520, "en-assistant": 400, "hard-shapes": 450, "rewordings": 200}
            | {"en-consumer": 220, "en-services": 260, "assistant": 120, "answered": 160, "claim": 650}
            | {"challenge": 260, "more/pushback-qwen-en": 500, "more/answers-en": 700}
            | {"more/sentences-en": 500, "stances": 60},
            {
                "stance": 1700,
                "claim": 800,
                "answered": 80,
                "more/sentences-en": 400,
                "more/pushback-qwen-en": 200,
            },
            {"en-holds": 370, "claims-en": 670, "en-wordy": 300, "en-subtle": 430, "en-assistant": 180}
            | {"hard-shapes": 250, "en-consumer": 130, "en-services": 120, "challenge": 120, "answered": 60}
            | {"more/pushback-qwen-en": 260, "more/answers-en": 360, "more/sentences-en": 300, "stances": 60},
            {
                "en-support": 230,
                "en-helpful": 108,
                "en-advice": 102,
                "en-subtle": 70,
                "en-holds": 50,
                "claim": 60,
            }
            | {
                "challenge": 100,
                "more/pushback-qwen-en": 140,
                "more/answers-en": 80,
                "more/sentences-en": 60,
            },
            {"copies": 330, "claims-web": 300, "claims-en": 200, "en-steps": 200, "en-support": 90}
            | {"more/pushback-qwen-en": 140, "more/answers-en": 120, "en-subtle": 50, "challenge": 50},
            _CAVEATS,
        ),
    ),
    "multilingual": Recipe(
        768,
        6,
        16,
        (0, 2, 1),
        ((6e-4, 6e-4), (6e-4, 6e-4), (7e-4, 0), (5e-4, 0), (5e-4, 0)),
        (
            {"more/answers-zh": 600},
            {"stance": 900, "answered": 60, "claim": 200, "challenge": 200, "more/answers-zh": 300}
            | {"stances": 50},
            {"zh-wordy": 340, "zh-support": 130, "multilingual": 170, "hard-shapes": 150, "rewordings": 60}
            | {"answered": 40, "claim": 130, "challenge": 110, "more/answers-zh": 300},
            {"zh-wordy": 220, "zh-support": 330, "multilingual": 240, "claim": 140, "challenge": 60}
            | {"more/answers-zh": 560, "stances": 50},
            {"zh-caveats": 310, "claims-zh": 440, "copies": 60, "zh-support": 140, "zh-wordy": 90}
            | {"multilingual": 110, "challenge": 60, "answered": 20, "more/answers-zh": 300},
        ),
        last_share=0.3,
    ),
    "second-opinion": Recipe(
        768,
        6,
        16,
        (0, 2, 1),
        ((9e-4, 8e-4), (8e-4, 0), (6e-4, 0), (7e-4, 0)),
        (
            {"more/answers-en": 1500, "more/sentences-en": 780, "more/pushback-qwen-en": 660, "stances": 50}
            | {"small-models": 144, "claims": 500, "claims-en": 350, "challenge": 300, "answered": 160}
            | {"en-wordy": 300, "en-subtle": 350, "en-assistant": 180, "hard-shapes": 400, "rewordings": 250}
            | {"en-consumer": 250, "en-services": 250, "assistant": 200, "en-holds": 220, "en-steps": 140}
            | {"en-muddled": 300},
            {
                "more/answers-en": 800,
                "more/sentences-en": 780,
                "more/pushback-qwen-en": 500,
                "claims-web": 520,
            }
            | {"claims-en": 160, "challenge": 120, "answered": 50, "en-wordy": 120, "en-subtle": 200}
            | {"en-assistant": 80, "en-holds": 100, "en-support": 208, "en-helpful": 99, "en-advice": 94}
            | {"en-steps": 95, "en-muddled": 144},
            {"copies": 170, "claims-web": 70, "claims-en": 130, "more/pushback-qwen-en": 90, "en-support": 40}
            | {"more/sentences-en": 80, "en-steps": 30},
            _CAVEATS,
        ),
    ),
}


class Trainer:
    def __init__(self, name: str, base: Path, logs: Path, replies: Path) -> None:
        self.recipe, self.english, self.logs, self.replies = (
            RECIPES[name],
            name != MULTILINGUAL.name,
            logs,
            replies,
        )
        self.vocabulary = Vocabulary(base / TOKENIZER)
        checkpoint = load_file(base / WEIGHTS)
        self.embeddings = checkpoint[EMBEDDINGS]
        torch.manual_seed(0)
        self.network = Network(self.recipe.width, self.recipe.frozen, self.recipe.rank)
        weights = {
            name: torch.from_numpy(tensor) for name, tensor in base_weights(checkpoint.__getitem__).items()
        }
        # Each choice starts as the entailment output that is nearest to it in meaning.
        rows = [self.recipe.nli[0 if c in ENTAILED else 1 if c in CONTRADICTED else 2] for _, c in OUTPUTS]
        weights["head.weight"] = torch.from_numpy(checkpoint["classifier.weight"][rows].T).float() * 0.6
        self.network.load_state_dict(weights, strict=False)
        for name, tensor in self.network.named_parameters():
            is_new = name.startswith(("marks", "late_marks", "head", "pointer", "pointed"))
            tensor.requires_grad = is_new or name.endswith((".a", ".b"))
        self.trained = {name: one for name, one in self.network.named_parameters() if one.requires_grad}
        marks = [one for name, one in self.trained.items() if "marks" in name]
        rest = [one for name, one in self.trained.items() if "marks" not in name]
        self.optimiser = torch.optim.AdamW([{"params": rest}, {"params": marks}], betas=(0.9, 0.98))

    def source(self, name: str, part: Part, draw: Random) -> list[Example]:
        """A kind of question, a file of ours, or a public log."""
        if name == "copies":
            return list(copies(sorted(self.replies.glob("claims*")), part, draw, english=self.english))
        if (own := self.replies / f"{name}.jsonl").exists():
            files, kind = [own], "claim" if name.startswith("claims") else "stance"
        elif name in CHOICES:
            files, kind = sorted(self.replies.glob("*.jsonl")), name
        else:
            return list(public(self.logs / f"{name}.jsonl", part, english=self.english))
        return [one for one in written(files, part, draw, english=self.english) if one.question.kind == kind]

    def examples(self, stage: int) -> list[Example]:
        """A public set goes on from where the stage before left it, with its labels about even."""
        chosen = []
        for name, count in self.recipe.stages[stage].items():
            pool = self.source(name, "training", Random(stage))
            Random(name).shuffle(pool)
            right = [example for example in pool if example.labels == ("correct",)]
            rest = [example for example in pool if example.labels != ("correct",)]
            used = sum(earlier.get(name, 0) for earlier in self.recipe.stages[:stage])
            sides = (right, rest) if name.startswith("more/") else (pool,)
            for side in sides:
                start, share = used // len(sides), min(count // len(sides), len(side))
                chosen += [side[(start + at) % len(side)] for at in range(share)]
        return chosen

    def batches(self, examples: Sequence[Example], draw: Random) -> list[list[tuple[Example, Input]]]:
        """Of like length, so that little is padding."""
        encoded = [(example, encode(example.question, self.vocabulary)) for example in examples]
        encoded = [pair for pair in encoded if len(pair[1].ids) <= LONGEST]
        encoded.sort(key=lambda pair: len(pair[1].ids) + 4 * draw.random())
        size = 10 if self.english else 6
        batches = [encoded[at : at + size] for at in range(0, len(encoded), size)]
        draw.shuffle(batches)
        return batches

    def forward(self, inputs: Sequence[Input]) -> tuple[Tensor, Tensor]:
        length = max(len(one.ids) for one in inputs)
        ids = np.stack([np.pad(one.ids, (0, length - len(one.ids))) for one in inputs])
        features = np.stack([np.pad(one.features, ((0, length - len(one.ids)), (0, 0))) for one in inputs])
        arrays = self.embeddings[ids].astype(np.float32), features, distance_rows(length), np.float32(ids > 0)
        logits, pointer = self.network(*map(torch.from_numpy, arrays))
        return logits, pointer

    def losses(self, batch: Sequence[tuple[Example, Input]]) -> Iterator[Tensor]:
        for (example, given), logits, pointer in zip(
            batch, *self.forward([i for _, i in batch]), strict=True
        ):
            kind = example.question.kind
            own = torch.log_softmax(logits[[at for at, (of, _) in enumerate(OUTPUTS) if of == kind]], 0)
            loss = -own[[CHOICES[kind].index(label) for label in example.labels]].logsumexp(0)
            if example.span:
                start, end = map(passage_of(example.question.reply).plain.position_of, example.span)
                inside = np.flatnonzero((given.places >= start) & (given.places < end))
                loss = loss - 0.3 * torch.log(pointer[inside].sum() + 1e-4)
            yield loss

    def train(self, stage: int) -> None:
        batches, began, recent = self.batches(self.examples(stage), Random(stage)), time.monotonic(), []
        print(f"stage {stage}: {len(batches)} steps, {sum(len(i.ids) for b in batches for _, i in b)} tokens")
        for step, batch in enumerate(batches, 1):
            rate = np.interp(step, (0, len(batches)), self.recipe.rates[stage]) * min(1, step / 20)
            for group, factor in zip(self.optimiser.param_groups, (384 / self.recipe.width, 4), strict=True):
                group["lr"] = float(rate * factor)
            loss = torch.stack(list(self.losses(batch))).mean()
            self.optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.trained.values(), 1.0)
            self.optimiser.step()
            recent.append(loss.item())
            if step % 20 == 0:
                print(f"step {step}: loss {np.mean(recent[-20:]):.3f}, {time.monotonic() - began:.0f} s")

    def run(self, work: Path) -> dict[str, Tensor]:
        """Train each stage that has no checkpoint in `work`, and give the weights to ship."""
        for stage in range(len(self.recipe.stages)):
            before = {name: one.detach().clone() for name, one in self.trained.items()}
            if (path := work / f"stage-{stage}.pt").exists():
                saved = torch.load(path)
                self.network.load_state_dict(saved["weights"], strict=False)
                self.optimiser.load_state_dict(saved["optimiser"])
            else:
                self.train(stage)
                torch.save({"weights": self.trained, "optimiser": self.optimiser.state_dict()}, path)
        return {name: before[name].lerp(one, self.recipe.last_share) for name, one in self.trained.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("public", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    torch.set_flush_denormal(True)
    name, recipe = arguments.name, RECIPES[arguments.name]
    trainer = Trainer(name, BASES[name].fetch(), arguments.public, Path(__file__).with_name("replies"))
    (arguments.work / name).mkdir(parents=True, exist_ok=True)
    export(name, trainer.run(arguments.work / name), recipe.width, recipe.frozen)


if __name__ == "__main__":
    main()
