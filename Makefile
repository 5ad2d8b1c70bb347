# Needs only Python 3.11 or later: each target installs what it uses into .venv.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --disable-pip-version-check --quiet
STUBS := .tools/stubs
OLDER_PLAYWRIGHT := .tools/playwright

.DEFAULT_GOAL := help
.PHONY: help play site test test-firefox test-pico pico-image lint bench fuzz hardware

help: ## this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

play: .venv/.play ## open the simulator in a browser
	$(BIN)/glowboard play $(ARGS)

site: .venv/.play ## build the static site into site/; needs Node.js too
	$(BIN)/python -m website $(ARGS)

test: .venv/.dev ## run the tests, except those on the emulated Pico
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m "not pico" $(ARGS)

test-firefox: .venv/.dev $(OLDER_PLAYWRIGHT) ## run the page's tests in Firefox
	GLOWBOARD_BROWSER=firefox PYTHONPATH=$(OLDER_PLAYWRIGHT) \
		$(BIN)/python -m pytest -q tests/host_sim/page $(ARGS)

test-pico: .venv/.dev ## install, boot and press on the emulated Pico; needs its image
	$(BIN)/python -m pytest -q -n auto --dist loadfile -m pico tests/pico tests/website $(ARGS)

pico-image: .venv/.play ## download the official MicroPython image into your cache
	$(BIN)/python -m host_sim.uf2.official

lint: .venv/.dev $(STUBS) ## ruff on all code, and strict types on the source
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --exclude bench/probes firmware/glowboard host_sim website hardware bench docs
	$(BIN)/mypy --config-file firmware/mypy.ini firmware/main.py firmware/pico bench/probes

bench: .venv/.dev ## measure speed, memory and flash wear; ARGS picks the parts
	$(BIN)/python -m bench $(ARGS)

fuzz: .venv/.dev ## fuzz the parsers fifty times as long as `make test` does
	GLOWBOARD_FUZZ=50 $(BIN)/python -m pytest -q -n auto \
		tests/firmware/config/test_fuzz.py tests/host_sim/files/test_transcript.py

hardware: .venv/.dev ## redraw the wiring, tables, cardboard case and starter's pages; needs Graphviz
	$(BIN)/python -m hardware.generate $(ARGS)

.venv/.play: pyproject.toml
	@$(PYTHON) -c "import sys; sys.version_info < (3, 11) and sys.exit('Glowboard needs Python 3.11 or later, from python.org.')"
	@echo "Setting up .venv. This takes a minute, and only once."
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

.venv/.dev: .venv/.play
	$(PIP) --editable ".[dev]"
	@touch $@

# Apart from .venv, where MicroPython's `time` and `os` would hide the PC's from the type checker.
$(STUBS): | .venv/.dev
	$(PIP) --target $@ micropython-rp2-rpi-pico-stubs==1.25.0.post3

# From 1.65 on, Playwright opens each page with a command that Firefox 153 ESR does not have.
$(OLDER_PLAYWRIGHT): | .venv/.dev
	$(PIP) --target $@ playwright==1.64.1
