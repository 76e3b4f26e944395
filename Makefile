PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP ?= $(BIN)/python -m pip
GAME ?= aquarium
# Lints the studio's page. Only `make lint` needs Node.
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: run studio test lint bench wheel-check platform-check docs messages

run: $(VENV)/.ready
	$(BIN)/fotogen generate $(GAME) $(ARGS)

studio: $(VENV)/.ready
	$(BIN)/fotogen studio $(ARGS)

# -rs says what was skipped and why, as the browser's tests are without Chromium.
test: $(VENV)/.ready-dev
	$(BIN)/pytest -n auto --dist worksteal -rfEs $(ARGS)

lint: $(VENV)/.ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

bench: $(VENV)/.ready
	$(BIN)/python benchmarks/run.py $(ARGS)

wheel-check: $(VENV)/.ready-dev
	UV=$(abspath $(BIN)/uv) PYTHON=$(BIN)/python .ci/check-wheel

platform-check: $(VENV)/.ready-dev
	UV=$(BIN)/uv .ci/check-platforms

# The README's pictures and the published schemas.
docs: $(VENV)/.ready-dev
	$(BIN)/python docs/build.py
	$(BIN)/python docs/screenshot.py

# After a change to a message: then translate what is empty in fotogen/studio/locales.
messages: $(VENV)/.ready-dev
	$(BIN)/python tools/messages.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info[:2] <= (3, 14) or sys.exit( \
		"fotogen needs Python 3.11 to 3.14 (its solver, ortools, has no build for later ones), " \
		"but $(PYTHON) is %d.%d. Name another, as in: make run PYTHON=python3.13" % sys.version_info[:2])'
	$(PYTHON) -m venv $(VENV)

# An environment that uv has made lacks pip.
$(BIN)/pip3: | $(BIN)/python
	test -e $@ || $(BIN)/python -m ensurepip

$(VENV)/.ready: pyproject.toml | $(BIN)/pip3
	$(PIP) install --quiet --editable .
	$(BIN)/python -m compileall -q fotogen
	touch $@

$(VENV)/.ready-dev: pyproject.toml | $(BIN)/pip3
	$(PIP) install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q fotogen
	touch $@ $(VENV)/.ready
