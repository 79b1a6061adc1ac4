"""Writes a trained network into the package: our own weights, and a graph that holds none."""

import io
from collections.abc import Mapping

import numpy as np
import onnx
import torch
from safetensors.numpy import save_file
from torch import Tensor

from simulator.reading.model.inputs import FEATURES
from simulator.reading.model.network import TRAINED, distance_rows
from training.network import Network


def export(name: str, trained: Mapping[str, Tensor], width: int, frozen: int) -> None:
    TRAINED.mkdir(exist_ok=True)
    tensors = {key: tensor.detach().numpy().astype(np.float16) for key, tensor in trained.items()}
    save_file(tensors, TRAINED / f"{name}.safetensors")
    onnx.save(_graph(width, frozen), TRAINED / f"{name}.onnx")


def _graph(width: int, frozen: int) -> onnx.ModelProto:
    network, length, file = Network(width, frozen, rank=0).eval(), 9, io.BytesIO()
    for tensor in network.parameters():
        # The exporter would join weights that are equal.
        torch.nn.init.normal_(tensor, std=0.02)
    inputs = {
        "words": torch.zeros(1, length, width),
        "features": torch.zeros(1, length, FEATURES),
        "rows": torch.from_numpy(distance_rows(length)),
        "mask": torch.ones(1, length),
    }
    torch.onnx.export(
        network,
        tuple(inputs.values()),
        file,
        input_names=list(inputs),
        output_names=["logits", "pointer"],
        dynamic_axes={key: {0: "distances"} if key == "rows" else {1: "length"} for key in inputs},
        do_constant_folding=False,
        opset_version=20,
        dynamo=False,
    )
    graph = onnx.load_from_string(file.getvalue())
    for tensor in graph.graph.initializer:
        onnx.external_data_helper.set_external_data(tensor, "given-at-load")
        tensor.ClearField("raw_data")
    return graph
