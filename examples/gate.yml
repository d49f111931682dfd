# Copy to .github/workflows/ in a repository of tasks. It proves each template in both languages, on three seeds,
# and then once more with every variation and interruption.
name: Gate tasks
on: [push, pull_request]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk fonts-noto-color-emoji
      # Your project must depend on pytest-mobilegym.
      - run: pip install -e . && playwright install --with-deps --only-shell chromium
      - run: mkdir gate && pytest -n auto --sample-n 3 --basetemp=gate/plain
      - run: pytest -n auto --vary=all --interrupt=all --basetemp=gate/varied
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: screenshots
          path: gate/**/screens.png
