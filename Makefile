PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q
DEBIAN := $(shell grep -s '^ID=debian' /etc/os-release)
RUNTIME := conceptlib/hosts/site/runtime
SCRIPTS := conceptlib/hosts/web '!conceptlib/hosts/web/built' $(wildcard benchmarks/*.js tests/scripts/*.mjs) $(wildcard $(RUNTIME)/*.mjs)

export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: serve book lab test test-python test-scripts test-notebooks test-browser lint format scripts outputs fit bench chromium clean

serve: book ## Build the site and serve it on this machine
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory _build/html

book: .venv/installed ## Build the site into _build/html
	$(BIN)/jupyter-book build . --warningiserror --keep-going

lab: .venv/installed ## Open the notebooks in JupyterLab
	$(BIN)/jupyter lab --notebook-dir=. book/welcome.ipynb

test: .venv/installed-dev ## Run every test
	@# Tests download nothing, so the data file must come first. If it cannot be had, the build says why.
	@$(BIN)/python -c "from conceptlib.people.downloads import files_at_hand; files_at_hand()"
	$(MAKE) -j2 book test-notebooks test-python test-scripts chromium
	$(MAKE) test-browser

test-python: .venv/installed-dev ## The tests that need no built site
	$(PYTEST) tests --ignore=tests/browser

test-scripts: ## The scripts that need no browser
	node --test tests/scripts/*.test.mjs

test-notebooks: .venv/installed-dev ## Run every notebook, and compare what it prints
	$(PYTEST) --nbval-lax --nbval-current-env book

test-browser: .venv/installed-dev chromium $(RUNTIME)/node_modules ## The tests in Chromium, on the site as last built
	$(PYTEST) -n 2 --dist loadgroup tests/browser

lint: .venv/installed-dev $(RUNTIME)/node_modules ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(RUNTIME)/node_modules/.bin/prettier --check $(SCRIPTS)
	$(RUNTIME)/node_modules/.bin/tsc --checkJs --project conceptlib/hosts/web

format: .venv/installed-dev $(RUNTIME)/node_modules
	$(BIN)/ruff format .
	$(RUNTIME)/node_modules/.bin/prettier --write $(SCRIPTS)

scripts: $(RUNTIME)/node_modules ## Bundle Jupyter's scripts and styles again
	node $(RUNTIME)/bundle.mjs jupyter $(RUNTIME)/node_modules conceptlib/hosts/web/built

outputs: .venv/installed ## Run the notebooks and keep only their printed text
	$(BIN)/python tools/refresh_outputs.py book/*.ipynb

fit: .venv/installed ## Fit the models to the human data again
	$(BIN)/python -m conceptlib.people.fitting

bench: .venv/installed-dev book chromium ## Measure speed against the baselines, into docs/performance.md
	PYTHONPATH=tests $(BIN)/python -m benchmarks

# The one on the PATH if there is one, else Debian's package, else Playwright's own download.
chromium: $(if $(DEBIAN),,.venv/installed-dev)
	@if [ -n "$$CHROMIUM" ] || command -v chromium >/dev/null; then :; \
	elif [ -n "$(DEBIAN)" ]; then \
		[ "$$(id -u)" = 0 ] || sudo=sudo; \
		$$sudo apt-get update -qq && $$sudo apt-get install -y -qq chromium; \
	else $(BIN)/playwright install --with-deps chromium; fi

clean:
	rm -rf _build

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-deps -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/python -m pip install --quiet --no-deps -r requirements-dev.txt
	touch $@

$(RUNTIME)/node_modules: $(RUNTIME)/package-lock.json
	npm ci --prefix $(RUNTIME) --ignore-scripts --no-audit --no-fund
	touch $@
