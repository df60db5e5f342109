@command@:
  when: @when@
  allow_failure: @optional@
  script:
    - node .grader/package/dist/cli/main.js @command@ submissions --assignment assignment.yaml --out reports
  artifacts:
    when: always
    paths: [reports]
