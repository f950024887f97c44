name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    # Debian, since Ubuntu's Chromium is a snap. An init process reaps what the crash tests kill.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
