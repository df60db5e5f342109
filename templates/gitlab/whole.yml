@command@:
  when: @when@
  allow_failure: @optional@
  script:
    - |
      @inputs@
      node .grader/package/dist/cli/main.js @command@ submissions --assignment assignment.yaml --out reports@seed@ "$@"
  artifacts:
    when: always
    paths: [reports]
