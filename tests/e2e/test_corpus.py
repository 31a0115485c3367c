"""The reader's safety net. A change that makes a picture read better, or worse, shows in tests/corpus/short.txt."""

import runpy

import pytest
from builds import ROOT

CORPUS = ROOT / "tests/corpus"


@pytest.mark.parametrize("folder", sorted(path.parent.name for path in CORPUS.glob("*/truth.json")))
def test_reads_as_listed(folder):
    verdicts = runpy.run_path(CORPUS / "score")["score"](CORPUS / folder)
    listed = (line.split() for line in (CORPUS / "short.txt").read_text().splitlines() if not line.startswith("#"))
    assert ({name: verdict for name, verdict in verdicts.items() if verdict != "exact"}
            == {name: verdict for verdict, name in listed if name in verdicts})
