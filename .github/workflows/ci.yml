name: CI

on:
  push:
    branches: ["**"]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    # The scripts install Debian's browsers, which Ubuntu does not have as packages.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      # In a container, the checkout belongs to another user.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
