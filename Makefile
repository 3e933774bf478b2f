# Without cgo the binary is static, and starts faster.
export CGO_ENABLED = 0

LINT_VERSION = v2.15.0
LINT = bin/lint-$(LINT_VERSION)/golangci-lint

.PHONY: build test lint bench install

build:
	go build -trimpath -o bin/ ./cmd/alea

install:
	go install -trimpath ./cmd/alea

test:
	go test ./...

lint: $(LINT)
	go vet ./... ./testdata
	$(LINT) run ./... ./testdata

# Installed apart, so that it stays out of go.mod.
$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: build
	go build -trimpath -o bin/ ./internal/bench/...
	bin/bench bin
