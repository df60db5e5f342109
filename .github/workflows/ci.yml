name: ci
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # .ci/run installs actionlint and the newest JDK with micromamba, and skips their tests without it.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
