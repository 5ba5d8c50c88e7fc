"""An entailment model's weights, put once into the form in which its graph reads them.

Rounding them at each start would take seconds, and more memory than all the rest of the engine.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from feedback_engine.language.downloads import HubModel

PUBLISHED = "model.safetensors"
HEAD_SIZE, EPSILON = 64, 1e-7
_STEPS = 100
"""Short of 127, for processors that add pairs of eight-bit products in sixteen bits."""


class EntailmentModel(HubModel, frozen=True):
    """A DeBERTa-v3. Its folder holds a file for each array, in place of the publisher's one."""

    size: str
    outputs: tuple[int, int, int] = (0, 1, 2)
    """Where it puts "follows", "is left open" and "is ruled out"."""

    @property
    def name(self) -> str:
        return f"{super().name}-int8"

    @property
    def graph(self) -> Path:
        """The network without its weights, which it reads from the model's folder."""
        return Path(__file__).with_name(f"deberta_{self.size}.onnx")

    def _download(self, draft: Path) -> Path:
        folder = super()._download(draft)
        for name, array in arrays(folder / PUBLISHED):
            array.tofile(folder / name)
        (folder / PUBLISHED).unlink()
        return folder


def arrays(published: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    from safetensors.numpy import load_file

    weights = {name.removeprefix("deberta."): each for name, each in load_file(published).items()}
    yield "words", weights.pop("embeddings.word_embeddings.weight").astype(np.float16)
    del weights["embeddings.position_ids"]
    positions = _normalised(
        weights.pop("encoder.rel_embeddings.weight").astype(np.float32),
        weights.pop("encoder.LayerNorm.weight"),
        weights.pop("encoder.LayerNorm.bias"),
    )
    for name, stored in weights.items():
        array, module = stored.astype(np.float32), name.removesuffix(".weight")
        if not (name.startswith("encoder.") and array.ndim == 2):
            yield name, array
            continue
        step = abs(array).max(axis=1) / _STEPS
        yield name, np.ascontiguousarray(np.round(array.T / step), dtype=np.int8)
        yield f"{module}.step", step
        if module.endswith(("query_proj", "key_proj")):
            projected = positions @ array.T + weights[f"{module}.bias"]
            by_head = projected.reshape(len(positions), -1, HEAD_SIZE).swapaxes(0, 1)
            yield f"{module}.positions", by_head


def _normalised(rows: NDArray[Any], scale: NDArray[Any], shift: NDArray[Any]) -> NDArray[Any]:
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(centred / np.sqrt(rows.var(axis=1, keepdims=True) + EPSILON) * scale + shift)
