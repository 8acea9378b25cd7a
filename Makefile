# Every target sets up what it needs in .venv. It takes Python 3.10 or later, and gcc or clang.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: build demo test check parity bench docs clean

.venv/installed: pyproject.toml setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@

.venv/peers: .venv/installed
	$(BIN)/pip install --quiet --editable '.[peers]'
	touch $@

build: .venv/installed
	$(BIN)/opmill build

demo: build
	$(BIN)/python examples/demo.py

test: build
	$(BIN)/pytest --numprocesses auto

# `generate --check` comes before any build, which would bring the generated Python up to date.
check: .venv/installed
	$(BIN)/opmill generate --check
	git diff --exit-code --stat -- generated
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	git ls-files -z 'runtime/*.[ch]' 'kernels/*.h' | xargs -0 $(BIN)/clang-format --dry-run -Werror

parity: .venv/peers build
	$(BIN)/pytest --numprocesses auto tests/parity

# make bench ONLY='^var' times the cases that a regular expression matches.
bench: .venv/peers build
	$(BIN)/python benchmarks/run.py '$(ONLY)'

clean:
	rm -rf .venv build dist generated/opmill/_c generated/opmill/*.so runtime/opmill_runtime/*.so
