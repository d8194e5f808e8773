PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q
DEBIAN := $(shell grep -s '^ID=debian' /etc/os-release)
RUNTIME := conceptlib/hosts/site/runtime
SCRIPTS := conceptlib/hosts/web '!conceptlib/hosts/web/built' $(wildcard benchmarks/*.js tests/scripts/*.mjs) $(wildcard $(RUNTIME)/*.mjs $(RUNTIME)/*.js)

export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: serve book pdf lab test test-site data test-python test-scripts test-notebooks test-browser lint format scripts outputs fit bench browsers clean

serve: book ## Build the site and serve it on this machine
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory _build/html

book: .venv/installed ## Build the site into _build/html
	$(BIN)/conceptlib refresh
	$(BIN)/jupyter-book build . --warningiserror --keep-going

pdf: book .venv/installed-dev ## Print the book, as _build/book.pdf
	$(BIN)/conceptlib pdf

lab: .venv/installed ## Open the notebooks in JupyterLab
	$(BIN)/conceptlib refresh
	$(BIN)/jupyter lab --notebook-dir=. book/00-contents.ipynb

test: ## Run every test
	$(MAKE) -j4 test-site $(ALSO) test-python test-notebooks test-scripts

test-site: book browsers .venv/installed-dev $(RUNTIME)/node_modules
	$(MAKE) test-browser

# Tests download nothing, so the data file must come first. If it cannot be had, the build says why.
data: .venv/installed
	@$(BIN)/python -c "from conceptlib.people.downloads import files_at_hand; files_at_hand()"

test-python: .venv/installed-dev data ## The tests that need no built site
	$(PYTEST) tests --ignore=tests/browser

test-scripts: ## The scripts that need no browser
	node --test tests/scripts/*.test.mjs

test-notebooks: .venv/installed-dev ## Run every notebook, and compare what it prints
	PYTHONSTARTUP=$(CURDIR)/tests/without_stills.py $(PYTEST) --nbval-lax --nbval-current-env book

test-browser: .venv/installed-dev browsers $(RUNTIME)/node_modules ## The tests in browsers, on the site as last built
	$(PYTEST) --timeout 200 -n logical --maxprocesses 4 --dist loadgroup tests/browser

lint: .venv/installed-dev $(RUNTIME)/node_modules ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	nice $(BIN)/mypy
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

bench: .venv/installed-dev book browsers ## Measure speed against the baselines, into docs/performance.md
	PYTHONPATH=tests $(BIN)/python -m benchmarks

# Debian has packages for all of these. Elsewhere Playwright can fetch Chromium, and the tests of the others are skipped.
absent = $(if $(shell command -v $(1)),,$(2))
PACKAGES = $(strip $(if $(CHROMIUM),,$(call absent,chromium-headless-shell,chromium-headless-shell fonts-dejavu-core fonts-liberation)) \
	$(call absent,firefox-esr,firefox-esr) $(call absent,WebKitWebDriver,webkit2gtk-driver) $(call absent,Xvfb,xvfb))
NO_NGINX = $(if $(wildcard /usr/sbin/nginx .venv/nginx/usr/sbin/nginx),,yes)
APT = $(if $(filter 0,$(shell id -u)),,sudo) apt-get -qq

ifdef DEBIAN
# nginx is only unpacked, since installing it would start a server on port 80.
browsers: | $(BIN)/python ## Install the browsers and the web server that the tests use
	$(if $(PACKAGES)$(NO_NGINX),$(APT) update)
	$(if $(PACKAGES),$(APT) install -y --no-install-recommends $(PACKAGES))
	$(if $(NO_NGINX),mkdir -p .venv/nginx && cd .venv/nginx && apt-get -qq download nginx-common nginx \
		&& dpkg -x nginx-common_*.deb . && dpkg -x nginx_*.deb .)
else
browsers: .venv/installed-dev
	$(if $(CHROMIUM),,$(call absent,chromium,$(BIN)/playwright install --with-deps chromium))
endif

clean:
	rm -rf _build

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/python
	$(INSTALL) --quiet --no-deps -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(INSTALL) --quiet --no-deps -r requirements-dev.txt
	touch $@

$(RUNTIME)/node_modules: $(RUNTIME)/package-lock.json
	npm ci --prefix $(RUNTIME) --ignore-scripts --no-audit --no-fund
	touch $@
