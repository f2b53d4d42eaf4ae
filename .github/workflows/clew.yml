# The tests run for every change. A tag also builds the downloads and publishes the site.
name: Clew
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -r requirements.txt
      - run: python -m pytest

  download:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # A Linux download runs only on systems at least as new as the one that built it.
        include:
          - { system: ubuntu-24.04, name: Linux }
          - { system: windows-latest, name: Windows }
          - { system: macos-latest, name: macOS-Apple-silicon }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -r download/requirements.txt
      - run: python -m download
      - if: runner.os == 'Windows'
        run: python -m zipfile -c dist/Clew-Windows.zip dist/app/Clew
      - if: runner.os != 'Windows'
        run: tar czf "dist/Clew-${{ matrix.name }}.tar.gz" -C dist/app Clew
      - uses: actions/upload-artifact@v7
        with:
          name: Clew-${{ matrix.name }}
          path: dist/Clew-*

  release:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: Clew-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" Clew-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    container: debian:12
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - run: apt-get update && apt-get install -y ca-certificates chromium git make python3-venv
      - uses: actions/checkout@v6
      - run: make test-web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - uses: actions/deploy-pages@v5
