"""The training loop, and the format in which its result is shipped. A model has a `body`, `heads` and `<task>_loss`."""

import copy
import time
from contextlib import contextmanager

import numpy as np
import torch
from torch import nn

from baton.language.runtime.graph import quantize

ON_GPU = torch.cuda.is_available()
# Without hardware for it, bfloat16 is several times slower than full precision.
HALF = torch.bfloat16 if ON_GPU or torch.ops.mkldnn._is_mkldnn_bf16_supported() else torch.float32
torch.set_default_device("cuda" if ON_GPU else "cpu")
# This kernel is planned anew for each length of text, which makes training five times slower.
torch.backends.cuda.enable_cudnn_sdp(False)


def load_options(source):
    if ON_GPU:
        return {"revision": source.revision, "dtype": torch.float32}
    # On a CPU, dropout and the fused attention kernel's backward pass would each cost a third of the time.
    dropout = {"attention_probs_dropout_prob": 0.0, "hidden_dropout_prob": 0.0}
    return {"revision": source.revision, "dtype": torch.float32, "attn_implementation": "eager", **dropout}


def tokenized(tokenizer, max_length, *texts):
    tokens = tokenizer(*texts, padding=True, truncation=True, max_length=max_length)
    # Through NumPy this is several times quicker than the tokenizer's own way, for which a GPU would wait.
    tokens.data = {name: torch.tensor(np.array(rows)) for name, rows in tokens.items()}
    return tokens


@contextmanager
def inference(model):
    model.eval()
    with torch.no_grad(), torch.autocast("cuda", torch.bfloat16, enabled=ON_GPU):
        yield


def fit(model, batches, learning_rate):
    """A half-precision copy of the body does the work, and `model` gathers the steps at full precision."""
    working = copy.deepcopy(model).train()
    working.body.to(HALF)
    twins = [pair for pair in zip(model.parameters(), working.parameters(), strict=True) if pair[0].requires_grad]
    groups = [
        {"params": [p for p in model.body.parameters() if p.requires_grad], "lr": learning_rate},
        {"params": list(model.heads.parameters()), "lr": 6 * learning_rate},
    ]
    optimizer, steps = torch.optim.AdamW(groups, weight_decay=0.0, fused=True), len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / (0.05 * steps), 1 - n / steps))
    started, recent = time.monotonic(), {}
    for step, (task, batch) in enumerate(batches, 1):
        loss = getattr(working, f"{task}_loss")(batch)
        loss.backward()
        for kept, used in twins:
            kept.grad, used.grad = None if used.grad is None else used.grad.float(), None
        nn.utils.clip_grad_norm_([kept for kept, _ in twins], 1.0)
        optimizer.step()
        schedule.step()
        torch._foreach_copy_([used.data for _, used in twins], [kept.data for kept, _ in twins])
        recent.setdefault(task, []).append(loss.detach())
        if step % 100 == 0:
            means = {name: round(torch.stack(losses).mean().item(), 3) for name, losses in sorted(recent.items())}
            print(f"{step}/{steps} {time.monotonic() - started:.0f}s {means}", flush=True)
            recent = {}


def save(path, model, published, levels=7):
    """Differences are small, so a few levels either way are enough for each row, and they compress well.

    The model is left as it will be shipped, so that a report on it is true.
    """
    arrays = {name: value.cpu().numpy() for name, value in model.heads.state_dict().items()}
    for name, value in model.body.state_dict().items():
        difference = (value - published[name]).cpu().numpy()
        if difference.ndim == 2 and difference.any():
            arrays[name], arrays[f"{name}:scale"] = quantize(difference, levels)
            value.copy_(published[name] + torch.tensor(arrays[name] * arrays[f"{name}:scale"]))
        elif difference.any():
            arrays[name] = difference
    np.savez_compressed(path, **arrays)
