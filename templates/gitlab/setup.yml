variables:
  # The history shows whether work has changed since an override of it.
  GIT_DEPTH: 0

default:
  image: node:22-bookworm
  before_script:
    - command -v javac || (apt-get update -qq && apt-get install -y -qq openjdk-17-jdk-headless)
    - tar -xzf .grader/critter-grader.tgz -C .grader
