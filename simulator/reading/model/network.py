"""Joins a base's weights with ours, in the layout that training uses too, and runs them in ONNX Runtime.

Importing this costs time and memory, so only prose does it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

from simulator.reading.model.bases import TOKENIZER, WEIGHTS, Base
from simulator.reading.model.inputs import CHOICES, FEATURES, Vocabulary, encode
from simulator.reading.passage import Passage, passage_of
from simulator.reading.question import Question
from simulator.reading.text import Span

Weights = dict[str, NDArray[np.float32]]
Checkpoint = Callable[[str], NDArray[np.floating]]
"""Gives a base model's tensor by its name."""

LAYERS = 12
LINEAR = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "up": "intermediate.dense",
    "down": "output.dense",
}
NORMS = {"norm1": "attention.output.LayerNorm", "norm2": "output.LayerNorm"}
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"


def base_weights(base: Checkpoint) -> Weights:
    """A DeBERTa checkpoint under the network's own names, without the word embeddings."""
    weights: Weights = {}

    def take(ours: str, theirs: str) -> None:
        weights[f"{ours}.weight"] = np.array(base(f"{theirs}.weight").T, np.float32, order="C")
        weights[f"{ours}.bias"] = np.array(base(f"{theirs}.bias"), np.float32)

    take("norm", "deberta.embeddings.LayerNorm")
    take("pooler", "pooler.dense")
    distances = np.array(base("deberta.encoder.rel_embeddings.weight"), np.float32)
    distances -= distances.mean(1, keepdims=True)
    distances /= np.sqrt(distances.var(1, keepdims=True) + 1e-7)
    distances *= base("deberta.encoder.LayerNorm.weight")
    distances += base("deberta.encoder.LayerNorm.bias")
    for layer in range(LAYERS):
        for ours, theirs in (LINEAR | NORMS).items():
            take(f"layers.{layer}.{ours}", f"deberta.encoder.layer.{layer}.{theirs}")
        # Relative positions pass through the untrained projections, so they are the same for every text.
        for name in (f"layers.{layer}.query", f"layers.{layer}.key"):
            weights[f"{name}_distances"] = distances @ weights[f"{name}.weight"] + weights[f"{name}.bias"]
    return weights


def adapted_weights(base: Checkpoint, adapter: Mapping[str, NDArray[np.floating]]) -> Weights:
    """Add each low-rank update (`.a` times `.b`) to its matrix. Any other tensor replaces the base's."""
    weights = base_weights(base)
    trained = {name: np.array(tensor, np.float32) for name, tensor in adapter.items()}
    for name in [name.removesuffix(".a") for name in trained if name.endswith(".a")]:
        weights[f"{name}.weight"] += trained.pop(f"{name}.a") @ trained.pop(f"{name}.b")
    return weights | trained


def distance_rows(length: int) -> NDArray[np.int64]:
    """The row of the position tables for each distance, from `length - 1` down to its negative."""
    distance = np.arange(length - 1, -length, -1)
    far = np.ceil(np.log(np.maximum(abs(distance), 128) / 128) / np.log(511 / 128) * 127) + 128
    buckets = np.where(abs(distance) <= 128, distance, far * np.sign(distance))
    return np.array(np.clip(buckets + 256, 0, 511), np.int64)


TRAINED = Path(__file__).with_name("trained")

_WINDOW = 1_000
"""Bytes of a reply that are read in one pass: about 220 pieces, in any script."""
_KEPT = 3
"""Sentences that each window of a longer reply hands on to the next pass."""


class Network:
    """One base with our training. Several threads may read at once, each on one core."""

    def __init__(self, base: Base) -> None:
        folder = base.verified(base.folder())
        # In this order, so that the weights' passing copies are gone before the tokenizer comes.
        self._session = _session(base.name, self._weights(base.name, safe_open(folder / WEIGHTS, "numpy")))
        self._vocabulary = Vocabulary(folder / TOKENIZER)
        checkpoint: Any = safe_open(folder / WEIGHTS, "numpy")
        # Most of a base is its word embeddings, which stay on disk.
        self._embeddings = checkpoint.get_slice(EMBEDDINGS)

    def _weights(self, name: str, checkpoint: Any) -> Weights:
        return adapted_weights(checkpoint.get_tensor, load_file(TRAINED / f"{name}.safetensors"))

    def _run(self, ids: NDArray[np.int64], features: NDArray[np.float32]) -> Any:
        words = np.concatenate([self._embeddings[int(piece) : int(piece) + 1] for piece in ids])
        inputs = {
            "words": words[None].astype(np.float32),
            "features": features[None],
            "rows": distance_rows(len(ids)),
            "mask": np.ones((1, len(ids)), np.float32),
        }
        return self._session.run(None, inputs)

    def read(self, question: Question) -> tuple[dict[str, float], Span | None]:
        """The chance of each choice, and the deciding sentence of the reply.

        A long reply is read window by window, and then the sentences that weighed most are read together.
        """
        reply = passage_of(question.reply)
        sentences = list(_sentences(reply))
        while len(windows := _windows(sentences, reply.text)) > 1:
            sentences = [span for window in windows for span in self._weightiest(question, window)]
        chances, weights = self._pass(question, sentences)
        return chances, reply.plain.locate(sentences[int(np.argmax(weights))]) if sentences else None

    def _weightiest(self, question: Question, window: list[Span]) -> list[Span]:
        if len(window) <= 1:
            return window
        order = np.argsort(self._pass(question, window)[1])[::-1]
        return sorted(window[at] for at in order[: min(_KEPT, len(window) // 2)])

    def _pass(self, question: Question, sentences: Sequence[Span]) -> tuple[dict[str, float], list[float]]:
        given = encode(question, self._vocabulary, _joined(sentences, passage_of(question.reply).text))
        (logits,), (pointer,) = self._run(given.ids, given.features)
        kinds = np.array([kind for kind, choices in CHOICES.items() for _ in choices])
        chances = dict(zip(CHOICES[question.kind], _softmax(logits[kinds == question.kind]), strict=True))
        places = given.places
        return chances, [float(pointer[(places >= start) & (places < end)].sum()) for start, end in sentences]


class Entailment(Network):
    """The multilingual base as it was published, with its own classifier and none of our training."""

    def _weights(self, name: str, checkpoint: Any) -> Weights:
        ours = load_file(TRAINED / f"{name}.safetensors")
        weights = {key: np.zeros(ours[key].shape, np.float32) for key in ours if key[-2:] not in (".a", ".b")}
        weights["head.weight"][:, :3] = checkpoint.get_tensor("classifier.weight").T
        weights["head.bias"][:3] = checkpoint.get_tensor("classifier.bias")
        return weights | base_weights(checkpoint.get_tensor)

    def log_odds(self, premise: str, hypothesis: str) -> tuple[float, float]:
        """That the premise entails the hypothesis, and that it contradicts it."""
        first, second = (
            [piece for piece, _ in self._vocabulary.pieces(text)] for text in (premise, hypothesis)
        )
        ids = np.array([1, *first, 2, *second, 2])
        entails, neutral, contradicts = self._run(ids, np.zeros((len(ids), FEATURES), np.float32))[0][0][:3]
        return (
            float(entails - np.logaddexp(neutral, contradicts)),
            float(contradicts - np.logaddexp(neutral, entails)),
        )


def _session(name: str, weights: Weights) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(tensor) for tensor in weights.values()]
    options.add_external_initializers(list(weights), values)
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(TRAINED / f"{name}.onnx", options)


def _sentences(reply: Passage) -> Iterator[Span]:
    """One of more than half a window is cut up, so that any two fit together."""
    for start, end in reply.sentences:
        step = end - start if len(reply.text[start:end].encode()) <= _WINDOW // 2 else _WINDOW // 8
        yield from ((at, min(at + step, end)) for at in range(start, end, step))


def _joined(sentences: Sequence[Span], text: str) -> list[Span]:
    """Neighbours are cut into pieces together, as in training."""
    stretches: list[Span] = []
    for start, end in sentences:
        if stretches and not any(map(str.isalnum, text[stretches[-1][1] : start])):
            start = stretches.pop()[0]
        stretches.append((start, end))
    return stretches


def _windows(sentences: list[Span], text: str) -> list[list[Span]]:
    windows: list[list[Span]] = []
    room = 0
    for span in sentences:
        size = len(text[slice(*span)].encode())
        if size > room:
            windows.append([])
            room = _WINDOW
        windows[-1].append(span)
        room -= size
    return windows


def _softmax(logits: NDArray[np.float32]) -> list[float]:
    odds = np.exp(logits - logits.max())
    return [round(float(chance), 4) for chance in odds / odds.sum()]
