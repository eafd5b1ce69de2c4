"""Baton: a support bot that answers with checked quotes from a shop's own documents."""

import os

# Both libraries report usage unless told otherwise before their first import.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# After each small product, NumPy's spare threads spin on the cores that the models need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
