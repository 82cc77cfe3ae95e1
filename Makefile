# Each target sets up what it needs in ./.venv, and again when pyproject.toml has changed.
PYTHON ?= python3
VENV := .venv
TIER := all
BIN := $(VENV)/bin
INSTALL := $(BIN)/uv pip install --python $(BIN)/python $(INSTALL_FLAGS)
# ruff skips the links inside oxygraph/, so it is given the real folders.
SOURCES := $(wildcard oxygraph nodes graphs server tests examples benchmarks notebooks docs/*.py)

# For uvx, which starts MCP servers.
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Tests and benchmarks start many processes, and each would compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo test test-newest lint docs bench

help:
	@echo "make demo    save a memo with two agents, then serve them (ARGS='--port 9000')"
	@echo "make test    run the tests (ARGS='tests/cli -x')"
	@echo "make test TIER=quick   only those that need no PostgreSQL, browser or long wait"
	@echo "make test-newest       run the tests on the newest libraries, even past our caps on LangGraph"
	@echo "make lint    check the style, the types and the layers"
	@echo "make docs    build the documentation site in build/site"
	@echo "make bench   run the benchmarks"

demo: $(VENV)/.installed
	$(BIN)/oxygraph demo $(ARGS)

test: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal --tier $(TIER) $(ARGS)

test-newest:
	rm -rf build/newest && mkdir -p build
	printf 'langgraph\nlanggraph-checkpoint\n' > build/uncapped.txt
	$(MAKE) test VENV=build/newest INSTALL_FLAGS='--overrides build/uncapped.txt'

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check $(SOURCES)
	$(BIN)/ruff format --check $(SOURCES)
	$(BIN)/mypy
	$(BIN)/lint-imports

# The pages keep their places in the repository, so that their links work on the site too.
docs: $(VENV)/.installed-dev
	rm -rf build/pages && mkdir -p build/pages/benchmarks
	cp -R README*.md CHANGELOG.md CONTRIBUTING.md docs examples notebooks build/pages
	cp -R benchmarks/recall build/pages/benchmarks
	$(BIN)/zensical build --clean --strict
	@echo "To read it: $(PYTHON) -m http.server --bind 127.0.0.1 --directory build/site"

bench: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"oxygraph needs Python 3.11 or newer. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(VENV)/.installed: pyproject.toml | $(BIN)/uv
	$(INSTALL) --quiet --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/uv
	$(INSTALL) --quiet --editable '.[all]' --group dev
	@touch $@ $(VENV)/.installed
