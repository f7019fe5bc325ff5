# Publishes the static site on GitHub Pages. In a fork, first enable workflows in the Actions tab, and
# under Settings > Pages choose GitHub Actions as the source. A workflow's token cannot do either.
name: Publish the site

on: workflow_dispatch

permissions: {}

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: ./run site _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  # Apart from the build, so that no package that is installed there can publish.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
