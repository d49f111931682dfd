PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup run test test-apps test-rl lint bench

setup: .venv/.synced
	@scripts/setup-browser.sh $(BIN)

.venv/.synced: pyproject.toml uv.lock
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || { $(BIN)/python -m ensurepip >/dev/null && $(BIN)/python -m pip install --quiet uv; }
	$(BIN)/uv sync --frozen --inexact --compile-bytecode --quiet --python $(BIN)/python
	$(BIN)/python -m compileall -q simulator pytest_mobilegym tasks agents
	touch $@

run: setup
	$(BIN)/pytest --agent=reference --split=test -n auto --maxprocesses=8

lint: .venv/.synced
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: setup lint
	$(BIN)/pytest -n auto --maxprocesses=8 --dist worksteal

test-apps: setup
	$(BIN)/pytest -n auto --maxprocesses=8 --dist worksteal tests/crawls

# TRL and verl need different versions of transformers. To skip CUDA, name a CPU build: TORCH='torch==2.13.0+cpu --extra-index-url …'
TORCH ?= torch
.venv-%/.installed: pyproject.toml
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/pip install --quiet $(TORCH) -e '.[$*,ray,gym]' hypothesis psutil
	touch $@

test-rl: setup .venv-trl/.installed .venv-verl/.installed
	.venv-trl/bin/pytest tests/trainers/test_ray.py tests/trainers/test_trl.py
	.venv-verl/bin/pytest tests/trainers/test_verl.py

bench: setup
	$(BIN)/python benchmarks/speed.py
