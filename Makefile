# Every target sets up what it needs in .venv. It takes Python 3.10 or later, and gcc or clang.
PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: build demo test check parity sanitize clang aarch64 wheel bench bench-transforms docs clean

.venv/installed: pyproject.toml setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@

.venv/peers: .venv/installed
	$(BIN)/pip install --quiet --editable '.[examples,peers]'
	touch $@

.venv/bench: .venv/peers
	$(BIN)/pip install --quiet --editable '.[bench]'
	touch $@

build: .venv/installed
	$(BIN)/opmill build

demo: build
	$(BIN)/python examples/demo.py

test: build
	$(BIN)/pytest --numprocesses auto --dist worksteal

check: .venv/installed
	$(BIN)/opmill generate --check
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

parity: .venv/peers build
	$(BIN)/pytest --numprocesses auto --dist worksteal tests/parity
	$(BIN)/pytest tests/ecosystem

# make wheel PYTHONS='python3.10 python3.13' tries one wheel on each of them.
sanitize clang aarch64 wheel: build
	tests/platforms/$@.sh $(PYTHONS)

# make bench ONLY=': var ' times the cases whose "family: op form size" a regular expression matches.
# ONLY=functions times om.compile alone, ONLY=training whole training steps, ONLY=models converted models,
# ONLY=kernels plain kernels beside Numba, ONLY=weights half and int8 weights, and ONLY=generation
# language models in those formats.
bench: .venv/bench build
	$(BIN)/python benchmarks/compiled.py '$(ONLY)'
	$(BIN)/python benchmarks/training.py '$(ONLY)'
	$(BIN)/python benchmarks/models.py '$(ONLY)'
	$(BIN)/python benchmarks/weight_formats.py '$(ONLY)'
	$(BIN)/python benchmarks/generation.py '$(ONLY)'
	$(BIN)/python benchmarks/plain_kernels.py '$(ONLY)'
	$(BIN)/python benchmarks/run.py '$(ONLY)'

# Gradients, Jacobians and vmap, beside torch.func and HIPS autograd.
bench-transforms: .venv/bench build
	$(BIN)/python benchmarks/transforms.py '$(ONLY)'

docs: build
	$(BIN)/python -m opmill_codegen.pages
	cd tests && ../$(BIN)/python -m parity.publish > ../docs/differences.md

clean:
	rm -rf .venv build dist generated/opmill_ops/_c generated/opmill_ops/*.so runtime/opmill_runtime/*.so
