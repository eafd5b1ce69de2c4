PYTHON ?= python3
# More than two cores need, since many tests wait. Each process holds its own copy of the models.
JOBS ?= 4
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install
SITES ?= .venv/sites
LESSONS := .venv/lessons
SHOPS := $(addprefix benchmarks/shops/,bikes crafts pets)

.PHONY: demo test pytest warm lint setup train

demo: .venv/installed
	$(BIN)/baton demo

# The tests start Python about a hundred times, and keep every core busy without BLAS's own threads.
pytest warm: export PYTHONDONTWRITEBYTECODE :=
pytest warm: export OPENBLAS_NUM_THREADS := 1

test: lint pytest

pytest: .venv/installed-dev
	$(BIN)/pytest --numprocesses $(JOBS) --dist worksteal

# Does once what each test process would otherwise do: fetches the models, compiles the modules, and fits the
# classifiers, which differ between a shop in several languages and one in English alone.
warm: .venv/installed-dev
	$(BIN)/baton check src/baton/bot/demo/shop
	$(BIN)/baton check src/baton/bot/starter
	-$(BIN)/pytest --collect-only --quiet >/dev/null

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	! $(BIN)/radon cc --min D src | grep .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/installed-dev

train: .venv/installed
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[training]'
	$(BIN)/python benchmarks/fetch_sites.py $(SITES) training/data/sites/*
	$(BIN)/python training/lessons.py $(SITES) $(LESSONS)
	for model in english multilingual; do $(BIN)/python training/encoder.py $(LESSONS) $$model || exit; done
	$(BIN)/python training/example_vectors.py
	for model in teacher english windows; do $(BIN)/python training/distil.py $(LESSONS) $$model || exit; done
	for model in multilingual inference; do $(BIN)/python training/reader.py $$model || exit; done
	$(BIN)/python training/calibrate.py $(SITES) $(SHOPS)
	$(BIN)/python training/calibrate_languages.py $(SITES) $(SHOPS)
	$(BIN)/python training/calibrate_disputes.py $(SHOPS) $(addprefix $(SITES)/,keet login-gov start9 farmbot)
	$(BIN)/python training/review.py

.venv/bin/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | .venv/bin/python
	@echo "Installing the dependencies, which takes a minute or two."
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | .venv/bin/python
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@ .venv/installed
