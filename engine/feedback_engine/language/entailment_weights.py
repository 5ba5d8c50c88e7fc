"""The entailment model's weights, put once into the form in which the graph reads them.

The publisher's weights are joined with our adapter (scripts/train_entailment.py) and rounded. At
each start that would take seconds, and more memory than all the rest of the engine.
"""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from feedback_engine.language.downloads import HubModel

PUBLISHED = "model.safetensors"
ADAPTER = Path(__file__).with_name("entailment.safetensors")
HEADS, HEAD_SIZE, EPSILON = 12, 64, 1e-7
_STEPS = 100
"""Short of 127, for processors that add pairs of eight-bit products in sixteen bits."""


class RoundedModel(HubModel, frozen=True):
    """Its folder holds a file for each array, in place of the publisher's one."""

    @property
    def name(self) -> str:
        return f"{super().name}-{zlib.crc32(ADAPTER.read_bytes()):08x}"

    def _download(self, draft: Path) -> Path:
        folder = super()._download(draft)
        for name, array in arrays(folder / PUBLISHED):
            array.tofile(folder / name)
        (folder / PUBLISHED).unlink()
        return folder


def arrays(published: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    from safetensors.numpy import load_file

    weights = {name.removeprefix("deberta."): each for name, each in load_file(published).items()}
    yield "words", weights.pop("embeddings.word_embeddings.weight")
    del weights["embeddings.position_ids"]
    positions = _normalised(
        weights.pop("encoder.rel_embeddings.weight").astype(np.float32),
        weights.pop("encoder.LayerNorm.weight"),
        weights.pop("encoder.LayerNorm.bias"),
    )
    adapter = {name: each.astype(np.float32) for name, each in load_file(ADAPTER).items()}
    for name, stored in weights.items():
        array, module = stored.astype(np.float32), name.removesuffix(".weight")
        if f"{module}.up" in adapter:
            array += adapter[f"{module}.up"] @ adapter[f"{module}.down"]
        if not (name.startswith("encoder.") and array.ndim == 2):
            yield name, array
            continue
        step = abs(array).max(axis=1) / _STEPS
        yield name, np.ascontiguousarray(np.round(array.T / step), dtype=np.int8)
        yield f"{module}.step", step
        if module.endswith(("query_proj", "key_proj")):
            projected = positions @ array.T + weights[f"{module}.bias"]
            yield f"{module}.positions", projected.reshape(-1, HEADS, HEAD_SIZE).swapaxes(0, 1)


def _normalised(rows: NDArray[Any], scale: NDArray[Any], shift: NDArray[Any]) -> NDArray[Any]:
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(centred / np.sqrt(rows.var(axis=1, keepdims=True) + EPSILON) * scale + shift)
