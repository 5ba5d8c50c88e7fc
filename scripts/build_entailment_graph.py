"""Write the ONNX graph of each entailment model. Needs the `onnx` package.

    python scripts/build_entailment_graph.py

The network is DeBERTa-v3 (He et al. 2021) for one pair of sentences. The graph holds no weights:
it names the files into which the download is rounded.
Activations are scaled token by token, because a few tokens have huge ones, and one scale for all
would flatten the rest.
"""

from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from onnx import NodeProto, TensorProto, helper, numpy_helper

from feedback_engine.language.entailment import MODELS
from feedback_engine.language.entailment_weights import (
    EPSILON,
    HEAD_SIZE,
    PUBLISHED,
    EntailmentModel,
    arrays,
)
from feedback_engine.storage import write_atomically


class Graph:
    """Nodes in the order of their making. A value is known by its name."""

    def __init__(self, weights: Path) -> None:
        self._arrays = dict(arrays(weights))
        self.heads = self._arrays["words"].shape[1] // HEAD_SIZE
        self.layers = sum(name.endswith("key_proj.positions") for name in self._arrays)
        self.nodes: list[NodeProto] = []
        self.constants: dict[str, TensorProto] = {}

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        array = np.array(value, dtype=np.float32 if isinstance(value, float) else np.int64)
        name = f"c{value}"
        self.constants[name] = numpy_helper.from_array(array, name)
        return name

    def stored(self, name: str) -> str:
        array = self._arrays[name]
        tensor = TensorProto(
            name=name,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            dims=array.shape,
            data_location=TensorProto.EXTERNAL,
        )
        tensor.external_data.add(key="location", value=name)
        self.constants[name] = tensor
        return name

    def parameters(self, module: str) -> tuple[str, str]:
        return self.stored(f"{module}.weight"), self.stored(f"{module}.bias")


def normalised(graph: Graph, states: str, module: str) -> str:
    return graph("LayerNormalization", states, *graph.parameters(module), epsilon=EPSILON)


def linear(graph: Graph, states: str, module: str) -> str:
    return graph("Gemm", states, *graph.parameters(module), transB=1)


def quantised_linear(graph: Graph, states: str, module: str) -> str:
    rounded, bias = graph.parameters(module)
    step = graph.stored(f"{module}.step")
    peaks = graph("ReduceMax", graph("Abs", states), [1])
    scaled = graph("Div", states, peaks)
    product = graph("DynamicQuantizeMatMul", scaled, rounded, step, domain="com.microsoft")
    return graph("Add", graph("Mul", product, peaks), bias)


def attention(graph: Graph, states: str, module: str) -> str:
    """Disentangled attention: content to content, content to position, position to content."""

    def by_head(rows: str) -> str:
        return graph(
            "Transpose", graph("Reshape", rows, [-1, graph.heads, HEAD_SIZE]), perm=[1, 0, 2]
        )

    def flipped(matrices: str) -> str:
        return graph("Transpose", matrices, perm=[0, 2, 1])

    def by_distance(content: str, projection: str, places: str) -> str:
        table = graph.stored(f"{module}.{projection}_proj.positions")
        in_use = graph("Slice", table, first, graph("Add", last, 1), [1])
        return graph("GatherElements", graph("MatMul", content, flipped(in_use)), places, axis=2)

    distances = graph("Reshape", "distances", [-1])
    first, last = graph("ReduceMin", distances), graph("ReduceMax", distances)
    places = graph("Expand", graph("Sub", "distances", first), [graph.heads, 1, 1])
    query, key, value = (
        by_head(quantised_linear(graph, states, f"{module}.{projection}_proj"))
        for projection in ("query", "key", "value")
    )
    scores = graph("Add", graph("MatMul", query, flipped(key)), by_distance(query, "key", places))
    scores = graph("Add", scores, flipped(by_distance(key, "query", flipped(places))))
    shares = graph("Softmax", graph("Mul", scores, (3 * HEAD_SIZE) ** -0.5))
    mixed = graph("Transpose", graph("MatMul", shares, value), perm=[1, 0, 2])
    return graph("Reshape", mixed, [-1, graph.heads * HEAD_SIZE])


def network(graph: Graph) -> str:
    def added_to(states: str, update: str, module: str) -> str:
        total = graph("Add", quantised_linear(graph, update, f"{module}.dense"), states)
        return normalised(graph, total, f"{module}.LayerNorm")

    words = graph("Cast", graph("Gather", graph.stored("words"), "tokens"), to=TensorProto.FLOAT)
    states = normalised(graph, words, "embeddings.LayerNorm")
    for number in range(graph.layers):
        layer = f"encoder.layer.{number}"
        attended = attention(graph, states, f"{layer}.attention.self")
        if number == graph.layers - 1:  # the classifier reads the first token alone
            states, attended = (graph("Slice", rows, [0], [1]) for rows in (states, attended))
        states = added_to(states, attended, f"{layer}.attention.output")
        widened = graph("Gelu", quantised_linear(graph, states, f"{layer}.intermediate.dense"))
        states = added_to(states, widened, f"{layer}.output")
    pooled = graph("Gelu", linear(graph, states, "pooler.dense"))
    return graph("Softmax", linear(graph, pooled, "classifier"))


def write_graph(hub: EntailmentModel) -> None:
    graph = Graph(Path(hf_hub_download(hub.repository, PUBLISHED, revision=hub.revision)))
    output = helper.make_tensor_value_info(network(graph), TensorProto.FLOAT, [1, 3])
    inputs = [
        helper.make_tensor_value_info("tokens", TensorProto.INT64, ["length"]),
        helper.make_tensor_value_info("distances", TensorProto.INT64, ["length", "length"]),
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "entailment", inputs, [output], graph.constants.values()),
        ir_version=10,
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
    )
    write_atomically(hub.graph, model.SerializeToString())


if __name__ == "__main__":
    for published in MODELS:
        write_graph(published)
