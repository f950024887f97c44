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

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      ARGUS_SECRET: a-secret-for-this-check-only
      POSTGRES_PASSWORD: a-password-for-this-check-only
    steps:
      - uses: actions/checkout@v4
      - run: docker compose up --build --wait
      - run: curl --fail --silent --show-error http://localhost:3000/sign-in >/dev/null
      - run: docker compose run --rm worker backup /data
      - if: failure()
        run: docker compose logs
