PYTHON ?= python3
PORT ?= 8000
MARKING_PORT ?= 8001
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install
BUILD := $(BIN)/jupyter-book build . --warningiserror --keep-going
SERVE := $(BIN)/python -m http.server --bind 127.0.0.1

export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: serve book lab marking marking-site pdf refresh clean

serve: book ## Build the site and serve it on this machine
	$(SERVE) --directory _build/html $(PORT)

book: refresh ## Build the site into _build/html
	$(BUILD)

lab: refresh ## Open the notebooks in JupyterLab
	$(BIN)/jupyter lab --notebook-dir=. book/00-contents.ipynb

marking: marking-site ## Serve the marking page and the marking guide, on this machine only
	$(SERVE) --directory _build/marking/_build/html $(MARKING_PORT)

marking-site: refresh
	$(BUILD) --toc _toc-marking.yml --path-output _build/marking

pdf: book ## Print the course, as _build/book.pdf
	$(INSTALL) --quiet playwright pypdf
	$(BIN)/conceptlib pdf

refresh: .venv/installed ## Make the notebooks and their index follow _toc.yml
	$(BIN)/conceptlib refresh

clean:
	rm -rf _build

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# A newer wheel may have the same version, and pip would then keep the old one.
.venv/installed: requirements.txt $(wildcard wheels/*.whl) | $(BIN)/python
	$(INSTALL) --quiet -r requirements.txt
	$(INSTALL) --quiet --no-deps --force-reinstall wheels/*.whl
	touch $@
