name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, because a package needs the glibc that it was built with.
          - { name: linux, runner: ubuntu-22.04 }
          - { name: windows, runner: windows-2022 }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check style and types
        if: runner.os == 'Linux'
        run: python dev.py check
      - name: Test
        run: python dev.py test
      - name: Build, install and self-test the packages
        run: python dev.py package
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.name }}
          path: build/*/screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: test -f "lightsout-qt_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Publish the packages with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum lightsout-qt* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            --title "Lights Out ${GITHUB_REF_NAME#v}" lightsout-qt* SHA256SUMS
