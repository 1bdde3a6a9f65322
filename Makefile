PORT ?= 8080

GOLANGCI_VERSION := v2.15.0
ACTIONLINT_VERSION := v1.7.12
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
# Tools are built outside go.mod, so that the product does not depend on them.
TOOLS := build/out/tools
GOLANGCI := $(TOOLS)/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
ACTIONLINT := $(TOOLS)/actionlint-$(ACTIONLINT_VERSION)/actionlint
APIDIFF := $(TOOLS)/apidiff-$(APIDIFF_VERSION)/apidiff
NPM := web/node_modules/.package-lock.json

WASM := GOOS=js GOARCH=wasm
# All that is built for wasm. "..." passes over the tests' own programs in testdata.
WASM_CODE := ./app/... ./engine/... $(wildcard ./app/internal/browser/testdata/* ./build/internal/wasm/testdata/*)
# The packages whose tests hold the engine to the same results in wasm.
WASM_PACKAGES := ./engine ./engine/script
# The rules code, and the least share of its statements that its own tests must run.
RULES_CODE := ./engine/internal/resolve,./engine/rules,./engine/play
MIN_COVERAGE := 95
# What the last release exported. Only the engine exports anything.
RELEASED_API := build/released.api

.PHONY: run build dist test lint test-api release-api test-go test-cover test-wasm test-browser shots test-other-browsers chromium bench soak pictures clean

run: $(NPM)
	go run ./build serve $(PORT)

build: $(NPM)
	go run ./build site
	go build -trimpath -o build/out/metro ./engine/cmd/metro

dist: $(NPM)
	go run ./build dist

test: lint test-api test-go test-cover test-wasm test-browser

lint: $(NPM) $(GOLANGCI) $(ACTIONLINT)
	@unformatted=$$(gofmt -l app engine build); test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet -tags soak,pictures,browsers ./...
	$(WASM) go vet $(WASM_CODE)
	$(GOLANGCI) run ./...
	$(WASM) $(GOLANGCI) run $(WASM_CODE)
	cd web && npm run --silent lint
	$(ACTIONLINT) .github/workflows/*.yml

# apidiff succeeds whatever it finds, and names every internal package that it passes over.
test-api: $(APIDIFF)
	@broken=$$($(APIDIFF) -m -incompatible $(RELEASED_API) metro2019/engine 2>build/out/apidiff.log) || { cat build/out/apidiff.log; exit 1; }; \
		test -z "$$broken" || { echo "incompatible with the released API:"; echo "$$broken"; exit 1; }

release-api: test-api
	GOFLAGS=-trimpath $(APIDIFF) -m -w $(RELEASED_API) metro2019/engine

test-go: $(NPM)
	go test $$(go list ./... | grep -v /build/e2e)

test-cover:
	@mkdir -p build/out
	go test -coverpkg $(RULES_CODE) -coverprofile build/out/rules.cover -skip TestEveryCardAndStepHasACase ./engine ./engine/rules ./engine/play
	@go tool cover -func build/out/rules.cover | awk '/^total:/ { n = $$3 } \
		END { print "coverage of the rules code: " n ", and $(MIN_COVERAGE)% is needed"; exit n + 0 < $(MIN_COVERAGE) }'

test-wasm:
	$(WASM) go test -exec "env -u GOOS -u GOARCH go run metro2019/build exec" $(WASM_PACKAGES)

test-browser: $(NPM) chromium
	go test -count=1 -timeout 20m ./build/e2e

shots: $(NPM) chromium
	go test -count=1 -timeout 20m ./build/e2e -shots

test-other-browsers: $(NPM)
	@build/need-other-browsers
	xvfb-run -a -s '-screen 0 1280x1024x24' go test -tags browsers -run 'Firefox|WebKit' -count=1 -v ./build/e2e

chromium:
	@build/need-chromium

bench: $(NPM) chromium
	go test -run '^$$' -bench . -benchmem -cpu 1 -p 1 ./engine/... ./app/...
	go test -run '^$$' -bench . -benchtime 300x -cpu 1 ./build/internal/wasm
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m ./build/e2e

soak:
	go test -tags soak -run Soak -count=1 -timeout 0 -v ./engine/... ./app/internal/shell

pictures: $(NPM) chromium
	go test -tags pictures -run Pictures -count=1 ./build/e2e

clean:
	rm -rf build/out web/node_modules

$(NPM): web/package.json web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(APIDIFF):
	GOBIN="$(CURDIR)/$(@D)" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
