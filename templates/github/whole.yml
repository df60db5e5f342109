name: @command@
on: [@events@]
permissions:
  contents: read
jobs:
  @command@:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The history shows whether work has changed since an override of it.
          fetch-depth: 0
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
          @inputs@
          node "$RUNNER_TEMP/package/dist/cli/main.js" @command@ submissions --assignment assignment.yaml --out reports@seed@ "$@"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: @command@-reports
          path: reports
