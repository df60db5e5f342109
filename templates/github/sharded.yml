name: @command@
on: [@events@]
permissions:
  contents: read
jobs:
  part:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [@indexes@]
    env:
      SHARD: ${{ matrix.shard }}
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
          @inputs@
          node "$RUNNER_TEMP/package/dist/cli/main.js" @command@ submissions --assignment assignment.yaml --shard "$SHARD/@shards@" --out "parts/@command@-$SHARD"@seed@ "$@"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: part-${{ matrix.shard }}
          path: parts
  merge:
    needs: part
    # A part with an error still has everyone else's marks, and merge refuses a missing one.
    if: ${{ !cancelled() }}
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
      - uses: actions/download-artifact@v7
        with:
          pattern: part-*
          merge-multiple: true
          path: parts
      - run: |
          @inputs@
          node "$RUNNER_TEMP/package/dist/cli/main.js" merge parts/@command@-* --out reports "$@"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: @command@-reports
          path: reports
