# A thin front for CMake. README.md says what each target does.
JOBS := $(shell nproc)
SOURCES = $(shell find src tests bench -name '*.[ch]')
SCRIPTS = .ci/run packaging/need packaging/need-npm packaging/need-lsl $(shell find tests bench -name '*.sh')
MONADO ?= build/monado
LSL ?= $(CURDIR)/build/lsl
BIDS_VALIDATOR ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/limber/bids-validator
CTEST = ctest --test-dir build/test --output-on-failure --no-tests=error -j $(JOBS)

# $(call configure,FOLDER,OPTIONS)
configure = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(2) >/dev/null
configure_tests = $(call configure,build/test,-DLIMBER_TESTS=ON -DLIMBER_SANITIZE=ON -DLIMBER_BENCH=ON)

.PHONY: all run test-build test test-long test-xr test-bids lint format bench clean
.NOTPARALLEL:

all:
	@packaging/need play
	@packaging/need-npm play
	@$(call configure,build)
	@ninja -C build limber limber-server

run: all
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then build/limber; else \
	    echo "There is no display, so the autopilot will play instead."; \
	    build/limber demo --out build/demo; fi

test-build:
	@packaging/need play test
	@packaging/need-npm test
	@$(configure_tests)
	@ninja -C build/test

test: test-build
	@$(CTEST) -LE slow

test-long: all test-build
	@packaging/need long
	@packaging/need-lsl "$(LSL)"
	@LIMBER_TEST_LONG=1 LIMBER_LSL="$(LSL)/lib/liblsl.so" \
	    LIMBER_OPTIMISED="$(CURDIR)/build/limber" $(CTEST) -L sweep
	@bash tests/exact/matrix.sh

test-xr: test-build
	@packaging/need xr
	@bash tests/xr/monado/install.sh $(MONADO)
	@bash tests/xr/monado/headset.sh build/test/limber $(MONADO)
	@bash tests/xr/monado/hands.sh build/test/limber $(MONADO)
	@bash tests/xr/monado/patrol.sh build/test/limber $(MONADO)
	@bash tests/xr/monado/stressor.sh build/test/limber $(MONADO)
	@bash tests/xr/monado/study.sh build/test/limber $(MONADO)

# The validator takes 700 MB, so it is kept outside the project, and CI does not run this.
test-bids: all
	@packaging/need npm bids
	@bash tests/bids/validate.sh build/limber "$(BIDS_VALIDATOR)"

# clang-tidy 14 carries state from one file to the next, so each gets a run of its own.
lint:
	@packaging/need play test lint
	@packaging/need-npm test
	@$(configure_tests)
	clang-format --dry-run --Werror $$(find src tests bench -name '*.[ch]')
	shellcheck --external-sources --source-path=SCRIPTDIR --shell=bash $(SCRIPTS)
	web/node_modules/.bin/eslint --config web/eslint.config.js web tests bench
	web/node_modules/.bin/tsc --checkJs --project web/jsconfig.json
	@echo $(filter %.c,$(SOURCES)) | xargs -n 1 -P $(JOBS) clang-tidy -p build/test --quiet \
	    --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics

format:
	@clang-format -i $(SOURCES)

bench:
	@packaging/need play bench
	@packaging/need-npm test
	@$(call configure,build,-DLIMBER_BENCH=ON)
	@ninja -C build
	@status=0; for bench in $(basename $(wildcard bench/*_bench.c)); do \
	    xvfb-run -a -s '-screen 0 1920x1080x24' build/$$bench || status=1; done; exit $$status

clean:
	rm -rf build
