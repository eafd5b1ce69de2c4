"""One published transformer, with Baton's training added: fetched and converted once, then run on the CPU."""

import hashlib
import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnxruntime
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path
from tokenizers import Encoding, Tokenizer

from baton.language.runtime.cores import Cores
from baton.language.runtime.faults import ModelUnavailableError

T = TypeVar("T")
Vectors = NDArray[np.float32]
WEIGHTS = Path(__file__).parents[1] / "weights"
MAX_TOKENS = 256
_GRAPH_FORMAT = "2"

# Each text runs alone and unpadded on one core, so a score never depends on what it was batched with.
cores = Cores(min(8, os.cpu_count() or 1), thread_name_prefix="model")


@dataclass(frozen=True)
class Source:
    repository: str
    revision: str
    trained: str | None = None  # a file in WEIGHTS: differences from the published weights, and heads

    @cached_property
    def fingerprint(self) -> str:
        trained = (WEIGHTS / self.trained).read_bytes() if self.trained else b""
        return hashlib.sha256(f"{_GRAPH_FORMAT}{self.revision}".encode() + trained).hexdigest()[:16]


def cache_directory() -> Path:
    directory = Path(os.environ.get("BATON_CACHE_DIR") or user_cache_path("baton"))
    directory.mkdir(parents=True, exist_ok=True)
    return directory


def fetch(source: Source, *, anew: bool = False) -> Path:
    """The folder of the converted model, which is downloaded first if need be."""
    folder = cache_directory() / "models" / f"{source.repository.split('/')[1]}-{source.fingerprint}"
    folder.parent.mkdir(exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if anew or not folder.exists():
            # In one piece, since two models may be fetched at once.
            sys.stderr.write(f"Downloading and converting the model {source.repository}. This happens once.\n")
            _convert(source, folder)
    return folder


def load(source: Source, read: Callable[[Path], T]) -> T:
    """What `read` makes of the model's folder. A damaged one is converted again."""
    folder = fetch(source)
    try:
        return read(folder)
    except Exception as error:  # the tokenizer and the runtime raise nothing narrower
        sys.stderr.write(f"The model in {folder} cannot be read ({error}).\n")
        return read(fetch(source, anew=True))


class Body:
    def __init__(self, source: Source) -> None:
        load(source, self._open)

    def _open(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.heads: dict[str, Vectors] = dict(np.load(folder / "heads.npz"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it is planned anew for each length of text
        if _products_overflow():
            options.add_session_config_entry("session.x64quantprecision", "1")
        # The fused kernel is eight times slower than the two that it replaces.
        self._session = onnxruntime.InferenceSession(
            folder / "body.onnx", options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )

    def states(self, tokens: Encoding, places: Sequence[int] | None = None) -> Vectors:
        """The last hidden state of each token, or only of those at some places, which is quicker."""
        positions = np.arange(len(tokens))
        wanted = positions if places is None else places
        feed = {"ids": [tokens.ids], "kinds": [tokens.type_ids], "positions": [positions], "wanted": wanted}
        states: Vectors = self._session.run(None, {k: np.array(v, np.int64) for k, v in feed.items()})[0][0]
        return states


@cache
def _products_overflow() -> bool:
    """Whether this CPU clips large int8 products, as x86 does without VNNI. The guard against that halves the speed."""
    from baton.language.runtime.graph import row_sums

    session = onnxruntime.InferenceSession(row_sums(64), providers=["CPUExecutionProvider"])
    return not np.allclose(session.run(None, {"x": np.ones((16, 64), np.float32)})[0], 64, rtol=0.01)


def add_training(path: Path, weights: dict[str, Any]) -> dict[str, Any]:
    """Adds the file's differences to the weights, and returns its heads."""
    trained = dict(np.load(path))
    for name in trained.keys() & weights.keys():
        weights[name] = (weights[name] + trained.pop(name) * trained.pop(f"{name}:scale", 1)).astype(np.float32)
    return trained


def _convert(source: Source, folder: Path) -> None:
    # Imported here because a warm start needs none of them.
    from safetensors.numpy import load_file

    from baton.language.runtime.graph import build

    config, tokenizer, published = (
        _download(source, name) for name in ("config.json", "tokenizer.json", "model.safetensors")
    )
    weights = {
        re.sub(r"^(bert|roberta|deberta)\.", "", name): value.astype(np.float32, copy=False)
        for name, value in load_file(published).items()
    }
    # A model that Baton did not train keeps its own head.
    own: dict[str, Any] = {name: weights[name] for name in weights if name.startswith(("pooler", "classifier"))}
    heads = add_training(WEIGHTS / source.trained, weights) if source.trained else own
    draft = folder.with_name(f"{folder.name}.draft")
    draft.mkdir(exist_ok=True)
    (draft / "body.onnx").write_bytes(build(weights, json.loads(config.read_text())))
    np.savez(draft / "heads.npz", **heads)
    shutil.copyfile(tokenizer, draft / "tokenizer.json")
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)


def _download(source: Source, name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(source.repository, name, revision=source.revision))
    except Exception as error:  # the hub client raises the errors of whichever HTTP library it uses
        raise ModelUnavailableError(
            f"Could not download {source.repository} from huggingface.co ({error}). "
            "Connect once, or copy the cache folder of a machine that has it and set BATON_CACHE_DIR."
        ) from error
