# Publishes the site on GitHub Pages. In the repository's settings, set Pages > Source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/configure-pages@v5
        id: pages
      - run: make site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          EMBED_ORIGINS: ${{ vars.EMBED_ORIGINS }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site
      - uses: actions/deploy-pages@v4
        id: deploy
