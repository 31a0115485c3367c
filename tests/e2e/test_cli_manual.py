"""Keeps the man pages, the Bash completion and docs/command-line.md in step with --help."""

import re
import subprocess

import cli
import pytest
from builds import ROOT

DOCS = ROOT / "docs" / "command-line.md"


@pytest.fixture(scope="module")
def share():
    return cli.prefix() / "share"


@pytest.fixture(scope="module")
def verbs():
    """Each verb, with its options."""
    listed = cli.run("--help").stdout.partition("Verbs:\n")[2].partition("\n\n")[0]
    return {verb: options_in(cli.run(verb, "--help").stdout) for verb in re.findall(r"^  (\w+)", listed, re.MULTILINE)}


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def all_options(verbs):
    return options_in(cli.run("--help").stdout).union(*verbs.values())


def complete(share, *words, cwd=None):
    script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
              '[[ $(complete -p "$1") =~ -F\\ ([^ ]+) ]] && "${BASH_REMATCH[1]}"; printf "%s\\n" "${COMPREPLY[@]}"')
    completion = share / "bash-completion" / "completions" / cli.PROGRAM
    found = subprocess.check_output(["bash", "-c", script, "bash", completion, cli.PROGRAM, *words], text=True, cwd=cwd)
    return set(found.splitlines()) - {""}


@pytest.mark.parametrize("program", ["hitori-pilot", cli.PROGRAM])
def test_man_page_formats_cleanly(share, program):
    page = share / "man" / "man1" / f"{program}.1"
    outcome = subprocess.run(["groff", "-man", "-ww", "-Tutf8", page], capture_output=True, text=True, check=True)
    assert outcome.stderr == "" and cli.run("--version").stdout.split()[1] in outcome.stdout


def test_man_page(share, verbs):
    page = (share / "man" / "man1" / f"{cli.PROGRAM}.1").read_text().replace("\\-", "-")
    assert set(re.findall(r"^\.SS (\w+)$", page, re.MULTILINE)) == verbs.keys()
    assert options_in(" ".join(re.findall(r"^\.TP\n(.*)", page, re.MULTILINE))) == all_options(verbs)


def test_docs(verbs):
    page = DOCS.read_text()
    assert set(re.findall(r"^## `(\w+)`$", page, re.MULTILINE)) == verbs.keys()
    assert options_in(page) == all_options(verbs)


def test_completes_verbs_and_options(share, verbs):
    assert complete(share, "") == verbs.keys() | options_in(cli.run("--help").stdout)
    assert {verb: complete(share, verb, "--") for verb in verbs} == verbs


def test_completes_values(share, tmp_path):
    algorithms = {line["solver"] for line in cli.run("compare", "--json", "1:1").lines}
    (tmp_path / "my board.txt").touch()
    assert complete(share, "solve", "--algorithm", "") == complete(share, "play", "--algorithm", "=") == algorithms
    assert complete(share, "play", "--speed", "=", "i") == {"instant"}
    assert complete(share, "solve", "my", cwd=tmp_path) == {"my board.txt"}
    assert complete(share, "solve", "--timeout", "", cwd=tmp_path) == set()
