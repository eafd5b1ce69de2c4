"""One published transformer, with Baton's training added: fetched and converted once, then run on the CPU."""

import hashlib
import os
import shutil
import sys
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnxruntime
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path
from tokenizers import Encoding, Tokenizer

from baton.language.runtime.cores import Cores
from baton.language.runtime.faults import ModelUnavailableError
from baton.language.runtime.pieces import cut_words

T = TypeVar("T")
Vectors = NDArray[np.float32]
WEIGHTS = Path(__file__).parents[1] / "weights"
MAX_TOKENS = 256
_GRAPH_FORMAT = "2"  # raise it if the models' outputs change, so that none are taken from the cache
_LAYOUT = "3"  # raise it if only the files in a model's folder change
_tokenizers: dict[bytes, Tokenizer] = {}
_reading_tokenizer = threading.Lock()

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
    folder = cache_directory() / "models" / f"{source.repository.split('/')[1]}-{source.fingerprint}-{_LAYOUT}"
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
        self.tokenizer = _tokenizer(folder)
        self.heads: dict[str, Vectors] = dict(np.load(folder / "heads.npz"))
        self._scales: Vectors = np.load(folder / "scales.npy")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # or each model would keep all that its longest texts have needed
        options.enable_mem_pattern = False  # it is planned anew for each length of text
        if _products_overflow(folder):
            options.add_session_config_entry("session.x64quantprecision", "1")
        # The fused kernel is eight times slower than the two that it replaces.
        self._session = onnxruntime.InferenceSession(
            folder / "body.onnx", options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
        width = self._session.get_outputs()[0].shape[-1]
        # Mapped, so that only the words that are used take up memory, and all processes share those.
        self._words = np.asarray(np.memmap(folder / "words.int8", np.int8, "r", shape=(len(self._scales), width)))

    def states(self, tokens: Encoding, places: Sequence[int] | None = None) -> Vectors:
        """The last hidden state of each token, or only of those at some places, which is quicker."""
        positions = np.arange(len(tokens))
        wanted = positions if places is None else places
        ids = np.array([tokens.ids])
        numbers = {"kinds": [tokens.type_ids], "positions": [positions], "wanted": wanted}
        feed = {name: np.array(values, np.int64) for name, values in numbers.items()}
        states: Vectors = self._session.run(None, feed | {"words": self._words[ids] * self._scales[ids]})[0][0]
        return states


def _tokenizer(folder: Path) -> Tokenizer:
    """Models that have the same one share it."""
    rules = (folder / "tokenizer.json").read_bytes()
    for_cutting = dict(np.load(folder / "pieces.npz")) if b'"type": "WordLevel"' in rules else {}
    key = hashlib.sha256(b"".join([rules, *(array.tobytes() for array in for_cutting.values())])).digest()
    with _reading_tokenizer:
        if key not in _tokenizers:
            tokenizer = Tokenizer.from_buffer(rules)
            tokenizer.enable_truncation(MAX_TOKENS)
            if for_cutting:
                cut_words(tokenizer, **for_cutting)
            _tokenizers[key] = tokenizer
        return _tokenizers[key]


def _products_overflow(folder: Path) -> bool:
    """Whether this CPU clips large int8 products, as x86 does without VNNI. The guard against that halves the speed."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(folder / "sums.onnx", options, ["CPUExecutionProvider"])
    ones = np.ones(session.get_inputs()[0].shape, np.float32)
    return not np.allclose(session.run(None, {"x": ones})[0], len(ones), rtol=0.01)


def _convert(source: Source, folder: Path) -> None:
    from baton.language.runtime.converting import convert  # a warm start needs none of its libraries

    config, tokenizer, published = (
        _download(source, name) for name in ("config.json", "tokenizer.json", "model.safetensors")
    )
    draft = folder.with_name(f"{folder.name}.draft")
    draft.mkdir(exist_ok=True)
    convert(config, tokenizer, published, WEIGHTS / source.trained if source.trained else None, draft)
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
