PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint schema docs reference

# Without Pango the first command explains how to install it, and the HTML reports are what is left to make.
demo: .venv/installed
	$(BIN)/regreport run specs/crime.yaml || $(BIN)/regreport run specs/crime.yaml --format html

test: .venv/installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --dist loadfile

lint: .venv/linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict regreport
	$(BIN)/lint-imports --no-cache

schema: .venv/installed
	$(BIN)/regreport schema > specs/regreport.schema.json
	$(BIN)/regreport schema --results > specs/results.schema.json

docs: .venv/installed
	$(BIN)/python tools/reference.py

# Needs R, with the packages that .ci/run installs.
reference:
	Rscript tests/reference/expected.R tests/reference/cases

# pip compiles what it copies, but not an editable package.
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[test]"
	$(BIN)/python -m compileall -q regreport
	touch $@

.venv/linters: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[lint]"
	touch $@
