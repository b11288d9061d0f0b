# Builds the static site, offers it as a zip, and puts it on GitHub Pages.
# docs/host-the-site.md tells a host what to press, by the names in this file.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One at a time, so that an older site never replaces a newer one.
concurrency: site

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm ci --ignore-scripts
      - run: npm run build
      - uses: actions/upload-artifact@v7
        with:
          path: memory-game-site.zip
          # Otherwise it comes inside a second zip.
          archive: false
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  pages:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
