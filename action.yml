name: critter-grader
description: Check one submission, with annotations on its lines and a job summary
inputs:
  path:
    description: The submission's folder
    default: .
  assignment:
    description: A built-in's name, or a file of the instructor's. The submission's own is never the default
    default: critters-2009
  junit:
    description: A file to write JUnit XML to
    default: ""
outputs:
  score:
    description: Points earned. Empty if the grader failed, or none of the work could be read
    value: ${{ steps.check.outputs.score }}
  max-score:
    description: Points possible
    value: ${{ steps.check.outputs.max-score }}
  pending:
    description: Points that a person must still decide
    value: ${{ steps.check.outputs.pending }}
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        package-manager-cache: false
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 21
    - shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/cli/main.js || npm ci --include=dev --no-audit --no-fund
    - id: check
      shell: bash
      env:
        SUBMISSION: ${{ inputs.path }}
        RULES: ${{ inputs.assignment }}
        JUNIT: ${{ inputs.junit }}
      run: node "$GITHUB_ACTION_PATH/dist/cli/main.js" check --github --assignment "$RULES" ${JUNIT:+--junit "$JUNIT"} -- "$SUBMISSION"
