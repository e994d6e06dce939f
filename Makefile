TARGETS ?= linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64

.PHONY: dist clean

# Archives and their checksums, in dist/. See docs/packages.md.
dist:
	go run cmd/internal/dist/main.go $(TARGETS)

clean:
	rm -rf dist
