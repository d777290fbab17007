name: Downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build needs the glibc that it was made with, or a later one, so it is made in an old system.
          - os: ubuntu-latest
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y ca-certificates libssl3 libsqlite3-0 libexpat1 git binutils xz-utils xvfb xdotool
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install innosetup --no-progress -y
      - run: python tools/dev.py build
      - if: runner.os == 'Linux'
        run: python tools/dev.py wheel
      - uses: actions/upload-artifact@v6
        with:
          name: sandtable-${{ runner.os }}
          path: dist/*
          if-no-files-found: error
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: pictures-${{ runner.os }}
          path: build/*.png
          if-no-files-found: ignore

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: sandtable-*
          merge-multiple: true
          path: dist
      - name: Attach the downloads to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --draft --generate-notes
          gh release upload "$TAG" dist/* --clobber
