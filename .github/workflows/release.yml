# A tag such as v1.2.3 publishes the package, and makes a release with the zips.
# The jobs that may publish run none of the project's code, and install nothing.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  pack:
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
      - run: node scripts/check-tag.mjs "$GITHUB_REF_NAME"
      - name: Name this repository in the package, as provenance requires
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm ci --ignore-scripts
      - run: npm pack
      - run: mkdir release && cp ./*.tgz memory-game-site.zip dist/memory-game-wordpress.zip release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release
          if-no-files-found: error

  checks:
    uses: ./.github/workflows/checks.yml
    permissions:
      contents: read

  npm:
    needs: [pack, checks]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: npm
    permissions:
      id-token: write
    steps:
      # Trusted publishing needs npm 11.5.1, which comes with this Node.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Use a token, if there is one, as the first release must
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          if [ -n "$NPM_TOKEN" ]; then npm config set "${registry#https:}:_authToken=$NPM_TOKEN"; fi
      - run: npm publish ./*.tgz --provenance --access public

  github:
    needs: npm
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes "See CHANGELOG.md at this tag."
