"""What `meson install` and `meson dist` give a packager."""

import configparser
import contextlib
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import cli
import pytest
from builds import ROOT
from PIL import Image
from players import win
from waiting import PATIENCE, wait_for
from Xlib import error

pytestmark = pytest.mark.second_tier
APP_ID = "io.github.hitori_pilot.HitoriPilot"
ENTRY = f"share/applications/{APP_ID}.desktop"
METAINFO = f"share/metainfo/{APP_ID}.metainfo.xml"
SCHEMA = f"share/glib-2.0/schemas/{APP_ID}.gschema.xml"
ICONS = [f"share/icons/hicolor/scalable/apps/{APP_ID}.svg", f"share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"]
PROGRAMS = ["hitori-pilot", "hitori-pilot-cli"]
MAN_PAGES = [f"share/man/man1/{program}.1" for program in PROGRAMS]
COMPLETION = "share/bash-completion/completions/hitori-pilot-cli"


def version():
    return cli.run("--version").stdout.split()[1]


def run(*command):
    """All that the command printed. It must succeed."""
    outcome = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert outcome.returncode == 0, outcome.stdout
    return outcome.stdout


def read_entry(prefix):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(prefix / ENTRY, encoding="utf-8")
    return entry["Desktop Entry"]


def appstream_faults(metainfo):
    """The tags of the validator's errors and warnings."""
    outcome = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", metainfo],
                             capture_output=True, text=True)
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", outcome.stdout, re.MULTILINE))
    assert faults or outcome.returncode == 0, outcome.stdout + outcome.stderr
    return faults


def window_of_class(stage, name):
    for window in stage.clients():
        with contextlib.suppress(error.XError):
            if name in (window.get_wm_class() or ()):
                return window
    return None


def open_and_close_through_entry(stage, prefix):
    """The desktop ties a window to its entry by the class, so that is how the window is looked for."""
    name = read_entry(prefix)["StartupWMClass"]
    log = stage.folder / "launched"
    with log.open("w") as output:
        assert stage.start(["gio", "launch", prefix / ENTRY], stderr=output).wait(PATIENCE) == 0, log.read_text()
    window = wait_for(lambda: window_of_class(stage, name))
    assert window, log.read_text()
    stage.close(window)
    assert wait_for(lambda: not window_of_class(stage, name))
    assert "CRITICAL" not in log.read_text()


def test_desktop_entry_is_valid():
    assert run("desktop-file-validate", cli.prefix() / ENTRY) == ""


@pytest.mark.parametrize("kind", ["application/pdf", "image/jpeg", "image/png", "image/heif"])
def test_desktop_entry_is_offered_but_leaves_the_default_viewer(tmp_path, kind):
    (tmp_path / "applications").mkdir()
    (tmp_path / "applications/viewer.desktop").write_text("[Desktop Entry]\nType=Application\nName=V\nExec=true %f\n")
    (tmp_path / "applications/mimeapps.list").write_text(f"[Default Applications]\n{kind}=viewer.desktop\n")
    default, *others = run("env", "-i", f"PATH={os.defpath}", f"HOME={tmp_path}",
                           f"XDG_DATA_DIRS={cli.prefix()}/share:{tmp_path}", "gio", "mime", kind).splitlines()
    assert default.endswith("viewer.desktop")
    assert f"\t{APP_ID}.desktop" in others


def test_metainfo_without_a_homepage():
    assert appstream_faults(cli.prefix() / METAINFO) <= {"url-homepage-missing"}
    component = ElementTree.parse(cli.prefix() / METAINFO)
    assert component.find("url") is None and component.find("screenshots") is None
    assert component.find("releases/release").get("version") == version()


def test_metainfo_with_a_homepage(tmp_path):
    built = f"data/{Path(METAINFO).name}"
    run("meson", "setup", tmp_path, ROOT, "-Dtests=false", "-Dhomepage=https://example.org/pilot")
    for option, folder in (("", "https://example.org/pilot/screenshots"),
                           ("https://example.net/a&b/", "https://example.net/a&b")):
        run("meson", "configure", tmp_path, f"-Dscreenshots={option}")
        run("ninja", "-C", tmp_path, built)
        assert appstream_faults(tmp_path / built) == set()

        component = ElementTree.parse(tmp_path / built)
        assert component.findtext("url[@type='homepage']") == "https://example.org/pilot"
        links = [image.text.rpartition("/") for image in component.iter("image")]
        assert {link[0] for link in links} == {folder}
        for _, _, name in links:
            with Image.open(ROOT / "docs/screenshots" / name) as screenshot:
                screenshot.verify()


def test_release_archive(new_stage, tmp_path):
    """The last commit, packed by `meson dist`, works from its prefix once every source and build folder is gone."""
    work, prefix = tmp_path / "work", tmp_path / "my prefix"
    name = f"hitori-pilot-{version()}"
    run("git", "clone", "--quiet", ROOT.as_uri(), work / "clone")
    run("meson", "setup", work / "dist", work / "clone", "-Dtests=false")
    run("meson", "dist", "-C", work / "dist", "--no-tests", "--formats=gztar")
    shutil.rmtree(work / "clone")
    shutil.unpack_archive(work / "dist/meson-dist" / f"{name}.tar.gz", work)
    run("meson", "setup", work / "build", work / name, f"--prefix={prefix}", "--buildtype=release", "-Dwerror=true",
        "-Dtests=false")
    run("nice", "meson", "install", "-C", work / "build")
    shutil.rmtree(work)

    for file in (ENTRY, METAINFO, SCHEMA, COMPLETION, *ICONS, *MAN_PAGES):
        assert (prefix / file).is_file()
    stage = new_stage()
    # Nothing may lead to the installation that the other tests use.
    stage.env.update(PATH=f"{prefix}/bin:/usr/bin:/bin", XDG_DATA_DIRS="/usr/share")
    win(stage, stage.hitori(6), 1)
    open_and_close_through_entry(stage, prefix)
