name: check
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: tar -xzf .grader/critter-grader.tgz -C "$RUNNER_TEMP"
      - run: |
          node "$RUNNER_TEMP/package/dist/cli/main.js" check . --assignment assignment.yaml@seed@
