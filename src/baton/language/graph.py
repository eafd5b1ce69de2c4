"""Builds an int8 ONNX graph from the weights of a BERT, RoBERTa or XLM-R body, so that users need no PyTorch."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[Any]]
_FUSED = {"DynamicQuantizeMatMul", "MultiHeadAttention", "Gelu"}


def quantize(matrix: NDArray[Any], levels: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers within ±levels, and the scale of each row."""
    scale = (np.abs(matrix).max(axis=1, keepdims=True) / levels).clip(1e-12).astype(np.float32)
    return np.rint(matrix / scale).astype(np.int8), scale


class _Builder:
    def __init__(self, weights: Weights, config: Mapping[str, Any]) -> None:
        self.weights, self.config = weights, config
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"n{len(self.nodes)}"
        domain = "com.microsoft" if kind in _FUSED else ""
        self.nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **attributes))
        return output

    def dense(self, x: str, name: str) -> str:
        whole, scale = quantize(self.weights[f"{name}.weight"])
        bias = self.constant(self.weights[f"{name}.bias"])
        return self.op("DynamicQuantizeMatMul", x, self.constant(whole.T), self.constant(scale[:, 0]), "", bias)

    def add_and_norm(self, x: str, skip: str, name: str) -> str:
        gain, bias = (self.constant(self.weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return self.op("LayerNormalization", self.op("Add", x, skip), gain, bias, epsilon=self.config["layer_norm_eps"])

    def embeddings(self) -> str:
        whole, scale = quantize(self.weights["embeddings.word_embeddings.weight"])
        rows = self.op("Cast", self.op("Gather", self.constant(whole), "ids"), to=TensorProto.FLOAT)
        tokens = self.op("Mul", rows, self.op("Gather", self.constant(scale), "ids"))
        positions = self.weights["embeddings.position_embeddings.weight"]
        kinds = self.weights["embeddings.token_type_embeddings.weight"]
        if "roberta" in self.config["model_type"]:
            # RoBERTa counts positions from 2 and has one token type.
            positions, kinds = positions[2:], kinds[[0, 0]]
        place = self.op("Gather", self.constant(positions), "positions")
        kind = self.op("Gather", self.constant(kinds), "kinds")
        return self.add_and_norm(tokens, self.op("Add", place, kind), "embeddings")

    def layer(self, everything: str, name: str, last: bool) -> str:
        # A head that reads only the first token needs no other token's last layer.
        x = self.op("Gather", everything, "wanted", axis=1) if last else everything
        inputs = {"query": x, "key": everything, "value": everything}
        qkv = (self.dense(source, f"{name}.attention.self.{part}") for part, source in inputs.items())
        attended = self.op("MultiHeadAttention", *qkv, num_heads=self.config["num_attention_heads"])
        x = self.add_and_norm(self.dense(attended, f"{name}.attention.output.dense"), x, f"{name}.attention.output")
        inner = self.op("Gelu", self.dense(x, f"{name}.intermediate.dense"))
        return self.add_and_norm(self.dense(inner, f"{name}.output.dense"), x, f"{name}.output")


def build(weights: Weights, config: Mapping[str, Any]) -> bytes:
    """A graph from one unpadded sequence to the last hidden states of its `wanted` positions."""
    builder = _Builder(weights, config)
    x = builder.embeddings()
    for number in range(config["num_hidden_layers"]):
        x = builder.layer(x, f"encoder.layer.{number}", number == config["num_hidden_layers"] - 1)
    inputs = [helper.make_tensor_value_info(n, TensorProto.INT64, [1, "length"]) for n in ("ids", "kinds", "positions")]
    inputs.append(helper.make_tensor_value_info("wanted", TensorProto.INT64, ["rows"]))
    output = helper.make_tensor_value_info(x, TensorProto.FLOAT, [1, "rows", config["hidden_size"]])
    graph = helper.make_graph(builder.nodes, "body", inputs, [output], builder.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())
