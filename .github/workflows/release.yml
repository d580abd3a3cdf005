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
  debian:
    name: ${{ matrix.target }}
    runs-on: ubuntu-24.04
    # Debian 12 keeps the glibc that the packages need low. The chroot needs the privileges.
    container: { image: "debian:12", options: --privileged --init }
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        target: [linux, windows]
    steps:
      - name: Install Git and Python
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3 python3-venv
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The upgrade check builds the last release.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Check and test
        if: matrix.target == 'linux'
        run: |
          python3 dev.py check
          python3 dev.py test --all
      - name: Build, install and self-test the packages
        run: python3 dev.py package ${{ matrix.target }} --strict
      - name: Upgrade from the last release
        run: python3 dev.py package upgrade
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.target }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: matrix.target == 'windows'
        with:
          name: older-setup
          path: build/windows/older-setup.exe
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.target }}
          path: build/*/screenshots/

  real-windows:
    needs: debian
    runs-on: windows-2022
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with: { name: packages-windows, path: dist }
      - uses: actions/download-artifact@v8
        with: { name: older-setup, path: build/windows }
      - name: Test
        run: python dev.py test --all
      - name: Install and self-test the packages that were built under Wine
        run: python dev.py package windows --verify-only
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-real-windows
          path: build/*/screenshots/

  macos:
    name: ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test
        run: python dev.py test --all
      - name: Build, install and self-test the app
        run: python dev.py package
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.runner }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.runner }}
          path: build/*/screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: [debian, real-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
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
