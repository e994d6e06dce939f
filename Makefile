TARGETS ?= linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64

.PHONY: dist pgo clean

# Archives and their checksums, in dist/. See docs/developers/packages.md.
dist:
	go run cmd/internal/dist/main.go $(TARGETS)

# The profile that guides the compiler's inlining. Renew it after changing a search.
pgo:
	go test ./cmd/engine -pgo=off -run '^$$' -bench Profile -benchtime 1x -cpuprofile cmd/engine/default.pgo
	cp cmd/engine/default.pgo cmd/game/default.pgo
	rm engine.test

clean:
	rm -rf dist
