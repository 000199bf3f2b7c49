PYTHON ?= python3
WORKERS ?= 2
BIN := .venv/bin
# Only lint and format need Node.js.
BIOME := npx --yes @biomejs/biome@2.6.11 check --config-path .ci/biome.json static/css static/js

.PHONY: run test sweeps lint format

run: .venv/installed
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n $(WORKERS) --dist worksteal $(ARGS)

sweeps: .venv/installed-dev
	$(BIN)/python -m pytest -n $(WORKERS) --dist worksteal -m sweep $(ARGS)

lint: .venv/installed-dev .ci/browsers/node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --check --lint --rules .ci/djlint_rules.yaml
	$(BIOME) --error-on-warnings
	npm --prefix .ci/browsers run --silent check
	$(BIN)/mypy
	$(BIN)/lint-imports

# djLint exits with 1 when it has changed a file, unless it is told only to warn.
format: .venv/installed-dev
	$(BIN)/ruff check --select I --fix .
	$(BIN)/ruff format .
	$(BIN)/djlint templates --reformat --quiet --warn
	$(BIOME) --write --linter-enabled=false

.ci/browsers/node_modules/installed: .ci/browsers/package-lock.json
	npm --prefix .ci/browsers ci --loglevel error
	touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stud Tutor needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev,postgres]"
	touch $@ .venv/installed
