# Without cgo the binary is static, and starts faster.
export CGO_ENABLED = 0
export GOFLAGS += -trimpath
# The compiler hashes the names of generic code past this length, and not past 500. That takes
# a tenth off the program's size, and spares each start the loading of those names.
export GOFLAGS += -gcflags=alea/...=-d=maxshapelen=64

# Tools are installed apart, so that they stay out of go.mod.
LINT_VERSION = v2.15.0
NFPM_VERSION = v2.48.0
MD2MAN_VERSION = v2.0.7
LINT = bin/lint-$(LINT_VERSION)/golangci-lint
NFPM = bin/nfpm-$(NFPM_VERSION)/nfpm
MD2MAN = bin/md2man-$(MD2MAN_VERSION)/go-md2man

VERSION = $(word 2,$(shell bin/alea --version))
SYSTEMS = linux darwin windows
ARCHS = amd64 arm64
FUZZTIME = 10m
# Debian wants a name and an address: by default, those of the last commit's author.
MAINTAINER = $(shell git log -1 --format='%an <%ae>')

.PHONY: build install test race lint generate fuzz bench scale dist archives debs

build:
	go build -o bin/ ./cmd/alea

install:
	go install ./cmd/alea

test:
	go test ./...

# The race detector needs cgo. With -short, each trial is repeated fewer times,
# and without GORACE each command of a script would sleep a second as it exits.
race:
	CGO_ENABLED=1 GORACE=atexit_sleep_ms=0 go test -race -short -timeout 30m ./...

lint: $(LINT)
	go vet ./... ./testdata
	$(LINT) run ./... ./testdata

# Writes the reference, and adds what is new to the golden files.
generate:
	UPDATE=1 go test ./cmd/alea -count 1 -run 'Reference|AreKept|SameDice|SheetsFill|ManualCounts|ParsedPacks'

fuzz:
	for dir in ./internal/notation ./cmd/alea; do \
	  for target in $$(go test $$dir -list '^Fuzz' | grep '^Fuzz'); do \
	    go test $$dir -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x || exit; \
	  done; \
	done

bench: build
	go build -o bin/ ./internal/bench/...
	bin/bench bin

scale: build
	go build -o bin/ ./internal/bench
	bin/bench -scale bin

dist: archives debs
	cd dist && sha256sum alea_* > SHA256SUMS

# Each archive holds the program, the manual, the man pages, the completions and the libraries' licences.
archives: build $(MD2MAN)
	rm -rf dist bin/stage
	mkdir -p dist bin/stage/common/man bin/stage/common/completions
	cp -R README.md docs bin/stage/common
	rm bin/stage/common/docs/docs.go
	for page in docs/reference/*.md; do \
	  name=$$(basename $$page .md | sed '/^alea$$/!s/^/alea-/'); \
	  { printf '%s 1 "" "alea $(VERSION)"\n===\n\n# NAME\n%s - dice and rules engine\n\n# DESCRIPTION\n' $$name $$name; \
	    sed -E -f .dist/man.sed $$page; \
	  } | $(MD2MAN) | gzip -9n > bin/stage/common/man/$$name.1.gz; \
	done
	for shell in bash zsh fish powershell; do \
	  bin/alea completion $$shell > bin/stage/common/completions/alea.$$shell || exit; \
	done
	for os in $(SYSTEMS); do for arch in $(ARCHS); do \
	  name=alea_$(VERSION)_$${os}_$$arch; \
	  cp -R bin/stage/common bin/stage/$$name && \
	  GOOS=$$os GOARCH=$$arch go build -ldflags '-s -w' -o bin/stage/$$name/ ./cmd/alea && \
	  GOOS=$$os GOARCH=$$arch sh .dist/licences.sh bin/stage/$$name/licences && \
	  if [ $$os = windows ]; then (cd bin/stage && zip -qr ../../dist/$$name.zip $$name); \
	  else tar -C bin/stage -czf dist/$$name.tar.gz $$name; fi || exit; \
	done; done

debs: export PACKAGER = $(MAINTAINER)
debs: archives $(NFPM)
	@test -n "$$PACKAGER" || { echo "outside a clone, give MAINTAINER='Name <address>'" >&2; exit 1; }
	printf 'alea (%s) unstable; urgency=medium\n\n  * %s\n\n -- %s  %s\n' $(VERSION) \
	  'See /usr/share/doc/alea/docs/changelog.md for the steps of an upgrade.' \
	  "$$PACKAGER" "$$(LC_ALL=C date '+%a, %d %b %Y %T %z')" | gzip -9n > bin/stage/changelog.gz
	for arch in $(ARCHS); do \
	  VERSION=$(VERSION) ARCH=$$arch $(NFPM) package --config .dist/nfpm.yaml --packager deb --target dist || exit; \
	done

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(NFPM):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

$(MD2MAN):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/cpuguy83/go-md2man/v2@$(MD2MAN_VERSION)
