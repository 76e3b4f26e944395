PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GAME ?= aquarium

.PHONY: run test lint bench wheel-check docs

run: $(VENV)/.ready
	$(BIN)/fotogen generate $(GAME) $(ARGS)

test: $(VENV)/.ready-dev
	$(BIN)/pytest -n auto $(ARGS)

lint: $(VENV)/.ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.ready
	$(BIN)/python benchmarks/run.py $(ARGS)

wheel-check: $(VENV)/.ready-dev
	PYTHON=$(BIN)/python .ci/check-wheel

# The README's pictures and the published schemas.
docs: $(VENV)/.ready
	$(BIN)/python docs/build.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q fotogen
	touch $@

$(VENV)/.ready-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q fotogen
	touch $@ $(VENV)/.ready
