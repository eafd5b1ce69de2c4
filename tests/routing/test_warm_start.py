"""What a start does without: encoding the built-in examples and, the second time, the fits and the conversions."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from baton.language import memo
from baton.language.languages import LANGUAGES
from baton.language.models import CROSS_ENCODERS, ENCODERS, Models, cross_encoder, encoder
from baton.language.probes import probe
from baton.language.runtime import body
from baton.language.shipped import Shipped
from baton.routing import classifier
from baton.routing.classifier import Classifier, Example
from baton.routing.intents import built_in_texts
from baton.routing.keywords import Keywords, fit_keywords

EXAMPLES = [Example("where is my parcel", "order"), Example("I want my money back", "refund"), Example("a poem", None)]
ENGLISH = Models(multilingual=False)


@pytest.fixture
def cache_file(monkeypatch, tmp_path):
    monkeypatch.setattr(memo, "cache_directory", lambda: tmp_path)
    return tmp_path / "outputs.db"


@pytest.fixture
def fits(cache_file, monkeypatch):
    made = []
    monkeypatch.setattr(classifier, "fit_keywords", lambda texts: made.append(texts) or fit_keywords(texts))
    return made


def predicted(examples=EXAMPLES):
    return Classifier(examples, ENGLISH).predict("has my parcel left?")


def test_a_fit_is_used_again_until_an_example_or_the_code_changes(fits, monkeypatch):
    assert predicted() == predicted() and len(fits) == 1
    assert predicted([Example("where is my parcel", "refund"), Example("I want my money back", "order"), EXAMPLES[2]])
    assert len(fits) == 2
    monkeypatch.setattr(classifier, "_RECIPE", "another release")
    assert predicted().best == "order" and len(fits) == 3


def test_starts_at_the_same_moment_share_one_fit(fits):
    with ThreadPoolExecutor(3) as starts:
        first, second, third = starts.map(predicted, [EXAMPLES] * 3)
    assert first == second == third and len(fits) == 1


def test_a_fit_is_made_even_where_no_lock_can_be(fits, tmp_path):
    (tmp_path / "locks").write_text("not a folder")
    assert predicted() == predicted() and len(fits) == 1


def test_a_probe_is_fitted_once_for_its_examples(cache_file, monkeypatch):
    animals, tools = ["dog", "horse"], ["hammer", "drill"]
    odds = probe("english", animals, tools)("cat")
    assert odds > 0 > probe("english", tools, animals)("cat")
    monkeypatch.delattr("sklearn.linear_model.LogisticRegression")
    assert probe("english", animals, tools)("cat") == odds


def test_a_damaged_fit_is_made_again(fits, cache_file):
    first = predicted()
    with closing(sqlite3.connect(cache_file)) as cache, cache:
        cache.execute("UPDATE outputs SET value = substr(value, 1, 500) WHERE key GLOB 'arrays *'")
    assert predicted() == first == predicted() and len(fits) == 2


def test_a_fit_on_customers_words_is_not_kept(fits, cache_file):
    with memo.unkept():
        predicted()
    with closing(sqlite3.connect(cache_file)) as cache:
        assert fits and cache.execute("SELECT count(*) FROM outputs").fetchone() == (0,)


def test_the_oldest_fits_make_way(cache_file, monkeypatch):
    monkeypatch.setattr(memo, "_ARRAYS_BYTES", 20_000)
    computed = []
    for key in "abcbca":
        memo.arrays(key, lambda key=key: computed.append(key) or {"weights": np.zeros(1000)})
    assert computed == list("abca")


def test_a_message_gets_the_features_that_it_had_in_the_fit():
    texts = ["a parcel, a parcel!", "我的 X1 包裹呢", "Größe?", "?"]
    rows, terms, rarity = fit_keywords(texts)
    columns = np.eye(rows.shape[1], dtype=np.float32)
    assert np.allclose([Keywords(terms, rarity).scores(text, columns) for text in texts], rows.toarray())
    assert not Keywords(terms, rarity).scores("zzzz", columns).any()


@pytest.mark.parametrize("family", ENCODERS)
def test_the_package_has_the_vectors_of_nearly_all_built_in_examples(family):
    texts = built_in_texts(code for code in LANGUAGES if family in ("multilingual", LANGUAGES[code].family))
    rows = Shipped(family).rows(memo.keys_of(ENCODERS[family].fingerprint, texts))
    shipped = [text for text, row in zip(texts, rows, strict=True) if row >= 0]
    assert len(shipped) > 0.9 * len(texts), "run `python training/example_vectors.py`"
    mixed = [*shipped[::1000], "a text that is no example", shipped[-1]]
    assert (memo.vectors(family, mixed) * encoder(family).vectors(mixed)).sum(axis=1).min() > 0.99


def test_half_a_kernel_gives_the_fit_of_the_whole(cache_file, monkeypatch):
    monkeypatch.setattr(classifier, "_BLOCK", 2)
    in_blocks = predicted().scores
    monkeypatch.setattr(classifier, "_BLOCK", 100)
    monkeypatch.setattr(classifier, "_RECIPE", "in one block")
    assert predicted().scores == pytest.approx(in_blocks, abs=1e-5)
    whole, targets = np.cov(np.random.default_rng(1).normal(size=(6, 9))).astype("f"), np.eye(6, 2, dtype="f")
    expected = np.linalg.solve(whole + classifier._RIDGE * np.eye(6), targets)
    dual, left_out = classifier._solve(np.triu(whole), targets)
    alone = np.linalg.solve(whole[1:, 1:] + classifier._RIDGE * np.eye(5), targets[1:])
    assert np.allclose(dual, expected, atol=1e-4) and np.allclose(left_out[0], whole[0, 1:] @ alone, atol=1e-4)


def test_models_with_the_same_tokenizer_share_it():
    assert encoder("multilingual")._body.tokenizer is cross_encoder("multilingual")._body.tokenizer
    assert encoder("multilingual")._body.tokenizer is not encoder("english")._body.tokenizer


def test_a_damaged_model_is_converted_again(monkeypatch, tmp_path):
    good = body.fetch(source := CROSS_ENCODERS["english"])
    damaged = shutil.copytree(good, tmp_path / "models" / good.name)
    (damaged / "body.data").write_bytes((good / "body.data").read_bytes()[:1000])
    monkeypatch.setattr(body, "cache_directory", lambda: tmp_path)
    mended = body.Body(source)
    assert mended.states(mended.tokenizer.encode("hello")).any()
    assert (damaged / "body.data").stat().st_size > 1000
