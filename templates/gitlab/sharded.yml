@command@:
  parallel: @shards@
  when: @when@
  script:
    - |
      @inputs@
      node .grader/package/dist/cli/main.js @command@ submissions --assignment assignment.yaml --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "parts/@command@-$CI_NODE_INDEX"@seed@ "$@"
  # A part with an error still has everyone else's marks, and merge refuses a missing one.
  allow_failure: true
  artifacts:
    when: always
    paths: [parts]

merge-@command@:
  needs: [@command@]
  script:
    - |
      @inputs@
      node .grader/package/dist/cli/main.js merge parts/@command@-* --out reports "$@"
  artifacts:
    when: always
    paths: [reports]
