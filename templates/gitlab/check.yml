default:
  image: node:22-bookworm
  before_script:
    - command -v javac || (apt-get update -qq && apt-get install -y -qq openjdk-17-jdk-headless)
    - tar -xzf .grader/critter-grader.tgz -C .grader

check:
  script:
    - |
      node .grader/package/dist/cli/main.js check . --assignment assignment.yaml --junit junit.xml@seed@
  artifacts:
    when: always
    reports:
      junit: junit.xml
