name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, system: ubuntu-24.04 }
          - { target: x86_64-pc-windows-gnu, system: ubuntu-24.04 }
          - { target: x86_64-apple-darwin, system: macos-15-intel }
          - { target: aarch64-apple-darwin, system: macos-15 }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - run: .ci/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.target }}
          path: target/archives

  test:
    needs: package
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, system: ubuntu-24.04-arm }
          - { target: x86_64-pc-windows-gnu, system: windows-2025 }
          - { target: x86_64-apple-darwin, system: macos-15-intel }
          - { target: aarch64-apple-darwin, system: macos-15 }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.target }}
          path: target/archives
      - run: .ci/test-archive ${{ matrix.target }}

  release:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      # The pattern matches no file, and so fails the step, unless the tag names the crate's version.
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag pentalpha-"${GITHUB_REF_NAME#v}"-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
