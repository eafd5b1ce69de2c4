"""Encodes the built-in examples, and saves the vectors in the package. It needs no PyTorch.

Usage: python training/example_vectors.py
Run it after a change to an encoder or to many examples. Until then, each first start encodes what is missing.
"""

from baton.language import memo
from baton.language.languages import LANGUAGES
from baton.language.models import DIMENSIONS, ENCODERS, encoder
from baton.language.shipped import ship
from baton.routing.intents import built_in_texts

if __name__ == "__main__":
    for family, source in ENCODERS.items():
        texts = built_in_texts(code for code in LANGUAGES if family in ("multilingual", LANGUAGES[code].family))
        vectors = memo.through_cache(source.fingerprint, texts, encoder(family).vectors, DIMENSIONS)
        ship(family, dict(zip(memo.keys_of(source.fingerprint, texts), vectors, strict=True)))
        print(f"{family}: {len(texts):,} examples")
