#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
chmod 700 . coordlab # the answers are in here
./coordlab --version

# need PROGRAM PACKAGE installs a program that the assignment's commands use.
need() {
  command -v "$1" >/dev/null && return
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$2"
  if [ "$1" = go ]; then ln -s /usr/lib/go-1.22/bin/go /usr/local/bin/go; fi
}
