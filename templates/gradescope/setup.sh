#!/usr/bin/env bash
# Gradescope runs this once, while it builds the image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)

if ! command -v apt-get >/dev/null; then
  echo "This autograder needs an Ubuntu base image. Choose one under Configure Autograder." >&2
  exit 1
fi

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless ca-certificates curl

# Ubuntu 22.04's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
  case $(uname -m) in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  release=https://nodejs.org/dist/latest-v22.x
  cd "$(mktemp -d)"
  curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$arch.tar.gz$" >sum
  read -r _ file <sum
  curl -fsSLO "$release/$file"
  sha256sum --check sum
  tar -xzf "$file" -C /usr/local --strip-components=1
  hash -r
fi

# This builds the Java host, and stops the build if the grader cannot work. The starter earns a 1.
XDG_CACHE_HOME="$source/cache" node "$source/grader/dist/cli/main.js" check "$source/starter" \
  --assignment "$source/assignment.yaml" >/dev/null || [ $? -eq 1 ]
