PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --quiet --no-compile

.PHONY: quickstart test lint

quickstart: $(VENV)/.installed
	$(BIN)/sketchgan train --config=quickstart --workdir=runs/quickstart
	$(BIN)/sketchgan generate sketchgan_jax/server/static/examples -o runs/quickstart/drawn \
		--model runs/quickstart --attributes Blond_Hair

test: $(VENV)/.installed-dev
	JAX_PLATFORMS=cpu $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder -ra --durations=10

lint: $(VENV)/.installed-dev tools/web/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix tools/web run lint

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev,onnx]'
	$(INSTALL) --no-deps jax2onnx==0.20.0
	touch $@ $(VENV)/.installed

tools/web/node_modules: tools/web/package.json
	cd tools/web && npm install --no-audit --no-fund
	touch $@
