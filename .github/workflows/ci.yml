name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The API is compared with the release's commit.
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      # Third-party test data is not in the repository. The run's summary lists the tests that skip without it.
      - run: .ci/run
