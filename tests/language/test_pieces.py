"""Baton cuts words for a Unigram vocabulary itself, and must get what the library gets."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from baton.language.runtime import body, converting


def test_words_are_cut_as_the_library_cuts_them_with_ties_unknown_letters_and_changed_lengths(tmp_path):
    dice = random.Random(1)
    pieces = {"".join(dice.choices("▁abfi表é", k=dice.randint(1, 4))) for _ in range(150)} - {"b"}
    vocabulary = [("<unk>", 0.0), *((piece, -float(dice.randint(2, 5))) for piece in sorted(pieces))]
    library = Tokenizer(models.Unigram(vocabulary, unk_id=0))
    library.normalizer, library.pre_tokenizer = normalizers.NFKC(), pre_tokenizers.Metaspace()
    library.add_special_tokens(["<unk>", "[SEP]"])
    converting._write_tokenizer(json.loads(library.to_str()), tmp_path)
    ours = body._tokenizer(tmp_path)
    assert isinstance(ours.model, models.WordLevel)

    letters = [*"aabbfi表é ﬁ🙂x", "e\u0301", "[SEP]"]
    texts = ["", " ", "ab" * 40, *("".join(dice.choices(letters, k=dice.randint(1, 30))) for _ in range(300))]
    with ThreadPoolExecutor(4) as threads:
        cut = [(tokens.ids, tokens.offsets) for tokens in threads.map(ours.encode, texts)]
    assert cut == [(tokens.ids, tokens.offsets) for tokens in map(library.encode, texts)]
