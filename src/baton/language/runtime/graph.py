"""Builds an int8 ONNX graph from a BERT, RoBERTa, XLM-R or DeBERTa body, so that users need no PyTorch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper
from onnx.external_data_helper import set_external_data

Weights = Mapping[str, NDArray[Any]]
_FUSED = {"DynamicQuantizeMatMul", "MultiHeadAttention", "Gelu", "MatMulNBits"}
_BLOCK = 64
_LARGE = 2**16  # bytes from which a constant is kept beside the graph
_ALIGNMENT = 64


def quantize(matrix: NDArray[Any], levels: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers within ±levels, and the scale of each row."""
    scale = (np.abs(matrix).max(axis=1, keepdims=True) / levels).clip(1e-12).astype(np.float32)
    return np.rint(matrix / scale).astype(np.int8), scale


class _Builder:
    def __init__(self, weights: Weights, config: Mapping[str, Any], data: BinaryIO | None = None) -> None:
        self.weights, self.config, self._data = weights, config, data
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: NDArray[Any]) -> str:
        tensor = numpy_helper.from_array(np.ascontiguousarray(value), f"c{len(self.constants)}")
        if self._data and value.nbytes >= _LARGE:
            self._data.write(bytes(-self._data.tell() % _ALIGNMENT))
            set_external_data(tensor, Path(self._data.name).name, self._data.tell(), value.nbytes)
            self._data.write(tensor.raw_data)
            tensor.ClearField("raw_data")
            tensor = TensorProto.FromString(tensor.SerializeToString())  # a cleared field would keep its memory
        self.constants.append(tensor)
        return tensor.name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"n{len(self.nodes)}"
        domain = "com.microsoft" if kind in _FUSED else ""
        self.nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **attributes))
        return output

    def dense(self, x: str, name: str) -> str:
        whole, scale = quantize(self.weights[f"{name}.weight"])
        bias = self.constant(self.weights[f"{name}.bias"])
        # With no zero points given, onnxruntime 1.23 skips its guard against overflow on CPUs without VNNI.
        zeros = self.constant(np.zeros(len(whole), np.int8))
        return self.op("DynamicQuantizeMatMul", x, self.constant(whole.T), self.constant(scale[:, 0]), zeros, bias)

    def add_and_norm(self, x: str, skip: str, name: str) -> str:
        gain, bias = (self.constant(self.weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return self.op("LayerNormalization", self.op("Add", x, skip), gain, bias, epsilon=self.config["layer_norm_eps"])

    def embeddings(self) -> str:
        positions = self.weights["embeddings.position_embeddings.weight"]
        kinds = self.weights["embeddings.token_type_embeddings.weight"]
        if "roberta" in self.config["model_type"]:
            # RoBERTa counts positions from 2 and has one token type.
            positions, kinds = positions[2:], kinds[[0, 0]]
        place = self.op("Gather", self.constant(positions), "positions")
        kind = self.op("Gather", self.constant(kinds), "kinds")
        return self.add_and_norm("words", self.op("Add", place, kind), "embeddings")

    def attention(self, x: str, everything: str, name: str) -> str:
        inputs = {"query": x, "key": everything, "value": everything}
        qkv = (self.dense(source, f"{name}.{part}") for part, source in inputs.items())
        return self.op("MultiHeadAttention", *qkv, num_heads=self.config["num_attention_heads"])

    def layer(self, everything: str, name: str, last: bool) -> str:
        # A head that reads only the first token needs no other token's last layer.
        x = self.op("Gather", everything, "wanted", axis=1) if last else everything
        attended = self.attention(x, everything, f"{name}.attention.self")
        x = self.add_and_norm(self.dense(attended, f"{name}.attention.output.dense"), x, f"{name}.attention.output")
        inner = self.op("Gelu", self.dense(x, f"{name}.intermediate.dense"))
        return self.add_and_norm(self.dense(inner, f"{name}.output.dense"), x, f"{name}.output")


class _DebertaBuilder(_Builder):
    """DeBERTa-v3 has no positions in its embeddings. Each layer attends to the distances between tokens instead."""

    def dense(self, x: str, name: str) -> str:
        # Activations are rounded in small blocks, so that an outlier costs only its neighbours their precision.
        matrix = self.weights[f"{name}.weight"]
        whole, scale = quantize(matrix.reshape(-1, _BLOCK))
        blocks = (whole.astype(np.int16) + 128).astype(np.uint8).reshape(len(matrix), -1, _BLOCK)
        sizes = {"N": matrix.shape[0], "K": matrix.shape[1], "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        product = self.op("MatMulNBits", x, self.constant(blocks), self.constant(scale[:, 0]), **sizes)
        return self.op("Add", product, self.constant(self.weights[f"{name}.bias"]))

    def embeddings(self) -> str:
        self._reach = self.config["position_buckets"] // 2  # longer distances are rare in a pair of sentences
        rows, column = (
            self.op("Reshape", "positions", self._whole(*shape)) for shape in ((1, 1, -1, 1), (1, 1, 1, -1))
        )
        distances = self.op("Add", self.op("Sub", rows, column), self._whole(self._reach))
        within = self.op("Max", self.op("Min", distances, self._whole(2 * self._reach)), self._whole(0))
        self._distances = self.op("Expand", within, self._whole(1, self.config["num_attention_heads"], 1, 1))
        gain, bias = (self.constant(self.weights[f"embeddings.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return self.op("LayerNormalization", "words", gain, bias, epsilon=self.config["layer_norm_eps"])

    def attention(self, x: str, everything: str, name: str) -> str:
        heads, hidden = self.config["num_attention_heads"], self.config["hidden_size"]
        query, key, value = (self.dense(everything, f"{name}.{part}_proj") for part in ("query", "key", "value"))
        scale = (3 * hidden / heads) ** -0.5

        def against_distances(states: str, projection: str) -> str:
            table = (
                self._table() @ self.weights[f"{name}.{projection}.weight"].T
                + self.weights[f"{name}.{projection}.bias"]
            )
            by_head = self.op("Reshape", states, self._whole(1, -1, heads, hidden // heads))
            columns = self.constant(
                (table * scale).astype(np.float32).reshape(len(table), heads, -1).transpose(1, 2, 0)
            )
            return self.op("MatMul", self.op("Transpose", by_head, perm=[0, 2, 1, 3]), columns)

        from_query = self.op("GatherElements", against_distances(query, "key_proj"), self._distances, axis=3)
        from_keys = self.op("Transpose", against_distances(key, "query_proj"), perm=[0, 1, 3, 2])
        bias = self.op("Add", from_query, self.op("GatherElements", from_keys, self._distances, axis=2))
        attended = self.op("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads, scale=scale)
        return attended if x == everything else self.op("Gather", attended, "wanted", axis=1)

    def _table(self) -> NDArray[Any]:
        table = self.weights["encoder.rel_embeddings.weight"][self._reach : 3 * self._reach + 1]
        table = table - table.mean(axis=1, keepdims=True)
        table /= np.sqrt(table.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        return np.asarray(table * self.weights["encoder.LayerNorm.weight"] + self.weights["encoder.LayerNorm.bias"])

    def _whole(self, *numbers: int) -> str:
        return self.constant(np.array(numbers, np.int64))


def build(weights: Weights, config: Mapping[str, Any], data: BinaryIO) -> bytes:
    """A graph from one unpadded sequence to the last hidden states of its `wanted` positions.

    It takes each token's row of the table of words. Its matrices go into `data`, a file that has to lie beside it.
    """
    builder = (_DebertaBuilder if "deberta" in config["model_type"] else _Builder)(weights, config, data)
    x = builder.embeddings()
    for number in range(config["num_hidden_layers"]):
        x = builder.layer(x, f"encoder.layer.{number}", number == config["num_hidden_layers"] - 1)
    inputs = [helper.make_tensor_value_info(n, TensorProto.INT64, [1, "length"]) for n in ("kinds", "positions")]
    inputs.append(helper.make_tensor_value_info("words", TensorProto.FLOAT, [1, "length", config["hidden_size"]]))
    inputs.append(helper.make_tensor_value_info("wanted", TensorProto.INT64, ["rows"]))
    output = helper.make_tensor_value_info(x, TensorProto.FLOAT, [1, "rows", config["hidden_size"]])
    return _model(builder, inputs, output)


def row_sums(size: int = 64) -> bytes:
    """A graph that adds up each row of `x` in one dense layer, whose int8 weights are all as large as they can be."""
    builder = _Builder({"sum.weight": np.ones((size, size), np.float32), "sum.bias": np.zeros(size, np.float32)}, {})
    x, sums = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [size, size])
        for name in ("x", builder.dense("x", "sum"))
    )
    return _model(builder, [x], sums)


def _model(builder: _Builder, inputs: list[ValueInfoProto], output: ValueInfoProto) -> bytes:
    graph = helper.make_graph(builder.nodes, "body", inputs, [output], builder.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())
