# Each target does its own set-up.
PYTHON ?= python3
VENV ?= .venv
RUN = $(VENV)/bin/python
WARNINGS = -Wall -Wextra -Werror -fsyntax-only
INSTALL = -m pip install --quiet --disable-pip-version-check

.PHONY: play test test-quick test-ce check bench pictures web test-web app

play: $(VENV)/installed
	$(RUN) main.py

test: $(VENV)/installed
	$(RUN) -m pytest

test-quick: $(VENV)/installed
	$(RUN) -m pytest --ignore tests/tools

# pygame and pygame-ce overwrite one another, so this has an environment of its own.
# It also has numpy, for the test that traces a program which uses it.
# The tests of compiled programs have nothing to do with pygame, and `make test` runs them.
test-ce: $(VENV)-ce/installed
	$(VENV)-ce/bin/python -m pytest --ignore tests/tools/tracer/compiled

check: $(VENV)/installed-checkers $(VENV)/installed-web
	$(RUN) -m ruff check
	$(RUN) -m ruff format --check
	$(RUN) -m mypy
	$(CC) $(WARNINGS) game/tools/tracer/c/clew.c examples/*.c
	$(CXX) $(WARNINGS) -x c++ game/tools/tracer/c/clew.hpp examples/*.cpp
	javac -Xlint:all -Werror -d $(VENV)/classes game/tools/tracer/java/*.java examples/*.java

web: $(VENV)/installed-web
	$(RUN) -m web

# It needs Debian's chromium.
test-web: web
	$(RUN) -m pytest web/tests --maxprocesses=2
	cd web && PATH="$(CURDIR)/dist/web-cache/tools/bin:$$PATH" npx --yes oxlint@1 --deny-warnings

app: $(VENV)-app/installed
	$(VENV)-app/bin/python -m download

bench: $(VENV)-bench/installed web
	$(VENV)-bench/bin/python -m benchmarks $(ROWS)

pictures: $(VENV)/installed
	$(RUN) -m scripts.pictures

$(VENV)/installed: requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(RUN) $(INSTALL) -r requirements.txt
	touch $@

$(VENV)/installed-checkers: $(VENV)/installed
	$(RUN) $(INSTALL) "ruff~=0.17.0" "mypy~=2.5.0"
	touch $@

$(VENV)/installed-web: $(VENV)/installed web/requirements.txt
	$(RUN) $(INSTALL) -r web/requirements.txt
	touch $@

$(VENV)-app/installed: pyproject.toml download/requirements.txt
	$(PYTHON) -m venv $(VENV)-app
	$(VENV)-app/bin/python $(INSTALL) -r download/requirements.txt
	touch $@

$(VENV)-ce/installed: requirements.txt
	$(PYTHON) -m venv $(VENV)-ce
	grep -v '^pygame' requirements.txt > $(VENV)-ce/requirements.txt
	$(VENV)-ce/bin/python $(INSTALL) -r $(VENV)-ce/requirements.txt pygame-ce numpy
	touch $@

$(VENV)-bench/installed: requirements.txt benchmarks/requirements.txt
	$(PYTHON) -m venv $(VENV)-bench
	$(VENV)-bench/bin/python $(INSTALL) -r requirements.txt -r benchmarks/requirements.txt -r web/requirements.txt
	touch $@
