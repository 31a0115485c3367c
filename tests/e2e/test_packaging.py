"""What `meson install`, `meson dist` and the Flatpak manifest give a packager."""

import configparser
import contextlib
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from stage import wait_for
from Xlib import X, error

import cli

ROOT = Path(__file__).resolve().parents[2]
APP_ID = "io.github.hitori_pilot.HitoriPilot"
ENTRY = f"share/applications/{APP_ID}.desktop"
METAINFO = f"share/metainfo/{APP_ID}.metainfo.xml"
SCHEMA = f"share/glib-2.0/schemas/{APP_ID}.gschema.xml"
ICONS = [f"share/icons/hicolor/scalable/apps/{APP_ID}.svg", f"share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"]
PROGRAMS = ["hitori-pilot", "hitori-pilot-cli"]
MAN_PAGES = [f"share/man/man1/{program}.1" for program in PROGRAMS]
COMPLETION = "share/bash-completion/completions/hitori-pilot-cli"


@pytest.fixture(scope="module")
def prefix():
    return Path(shutil.which(cli.PROGRAM)).resolve().parents[1]


@pytest.fixture(scope="module")
def version():
    return cli.run("--version").stdout.split()[1]


@pytest.fixture(scope="module")
def manifest():
    return json.loads((ROOT / "flatpak" / f"{APP_ID}.json").read_text())


def run(*command):
    """All that the command printed. It must succeed."""
    outcome = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert outcome.returncode == 0, outcome.stdout
    return outcome.stdout


def meson_options():
    return set(re.findall(r"^option\('(\w+)'", (ROOT / "meson_options.txt").read_text(), re.MULTILINE))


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
    listed = stage.root.get_full_property(stage.x.get_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
    for xid in listed.value if listed else ():
        window = stage.x.create_resource_object("window", xid)
        with contextlib.suppress(error.XError):
            if name in (window.get_wm_class() or ()):
                return window
    return None


def open_and_close_through_entry(stage, prefix):
    """The desktop ties a window to its entry by the class, so that is how the window is looked for."""
    name = read_entry(prefix)["StartupWMClass"]
    log = stage.folder / "launched"
    with log.open("w") as output:
        assert stage.start(["gio", "launch", prefix / ENTRY], stderr=output).wait(60) == 0, log.read_text()
    window = wait_for(lambda: window_of_class(stage, name), 60)
    assert window, log.read_text()
    stage.close(window)
    assert wait_for(lambda: not window_of_class(stage, name))
    assert "CRITICAL" not in log.read_text()


def test_desktop_entry(prefix):
    assert run("desktop-file-validate", prefix / ENTRY) == ""
    entry = read_entry(prefix)
    assert Path(shlex.split(entry["Exec"])[0]).samefile(prefix / "bin/hitori-pilot")
    assert entry["Icon"] == APP_ID


def test_desktop_entry_opens_the_window(stage, prefix):
    open_and_close_through_entry(stage, prefix)


def test_metainfo_without_a_homepage(prefix):
    assert appstream_faults(prefix / METAINFO) <= {"url-homepage-missing"}
    component = ElementTree.parse(prefix / METAINFO)
    assert component.find("url") is None and component.find("screenshots") is None


def test_metainfo_agrees_with_the_installation(prefix, version):
    component = ElementTree.parse(prefix / METAINFO)
    assert component.findtext("id") == APP_ID
    assert component.findtext("launchable") == Path(ENTRY).name
    assert component.findtext("name") == read_entry(prefix)["Name"]
    assert component.find("releases/release").get("version") == version
    assert {binary.text for binary in component.iter("binary")} == {path.name for path in (prefix / "bin").iterdir()}
    # Flathub's limits.
    assert len(component.findtext("name")) < 20 and len(component.findtext("summary")) <= 35


@pytest.mark.parametrize("options, folder", [
    ([], "https://example.org/pilot/screenshots"),
    (["-Dscreenshots=https://example.net/a&b/"], "https://example.net/a&b"),
], ids=["beside-it", "screenshots-elsewhere"])
def test_metainfo_with_a_homepage(tmp_path, options, folder):
    built = f"data/{Path(METAINFO).name}"
    run("meson", "setup", tmp_path, ROOT, "-Dtests=false", "-Dhomepage=https://example.org/pilot", *options)
    run("ninja", "-C", tmp_path, built)
    assert appstream_faults(tmp_path / built) == set()

    component = ElementTree.parse(tmp_path / built)
    assert component.findtext("url[@type='homepage']") == "https://example.org/pilot"
    links = [image.text.rpartition("/") for image in component.iter("image")]
    assert {link[0] for link in links} == {folder}
    for _, _, name in links:
        with Image.open(ROOT / "docs/screenshots" / name) as screenshot:
            screenshot.verify()


def test_schema(prefix):
    folder = (prefix / SCHEMA).parent
    assert run("glib-compile-schemas", "--strict", "--dry-run", folder) == ""
    keys = list(ElementTree.parse(prefix / SCHEMA).iter("key"))
    compiled = run("gsettings", "--schemadir", folder, "list-keys", APP_ID).split()
    assert set(compiled) == {key.get("name") for key in keys}
    assert all(key.findtext("summary") for key in keys)


@pytest.mark.parametrize("icon, size, symbolic", [(ICONS[0], 128, False), (ICONS[1], 16, True)],
                         ids=["full-colour", "symbolic"])
def test_icon(prefix, tmp_path, icon, size, symbolic):
    assert run("rsvg-convert", "-o", tmp_path / "icon.png", prefix / icon) == ""
    with Image.open(tmp_path / "icon.png") as picture:
        assert picture.size == (size, size)
        colours = {pixel[:3] for pixel in picture.convert("RGBA").getdata() if pixel[3] == 255}
    assert len(colours) == 1 if symbolic else len(colours) > 2


def test_man_finds_each_program(prefix):
    for program, page in zip(PROGRAMS, MAN_PAGES):
        assert Path(run("man", "--manpath", prefix / "share/man", "--where", program).strip()) == prefix / page
        assert f'"{program} - ' in run("lexgrog", prefix / page)


def test_completion_registers_itself(prefix):
    registered = run("bash", "-c", 'source "$1" && complete -p "$2"', "bash", prefix / COMPLETION, cli.PROGRAM)
    assert "-F _hitori_pilot_cli " in registered


def test_manifest_builds_this_project(manifest):
    ours = manifest["modules"][-1]
    assert manifest["id"] == APP_ID and manifest["command"] == PROGRAMS[0]
    assert [(ROOT / "flatpak" / source["path"]).resolve() for source in ours["sources"]] == [ROOT]
    assert set(re.findall(r"-D(\w+)=", " ".join(ours["config-opts"]))) <= meson_options()


def test_manifest_asks_only_for_the_display(manifest):
    assert set(manifest["finish-args"]) == {"--socket=wayland", "--socket=fallback-x11", "--share=ipc"}


def test_manifest_pins_downloads_and_installs_licences(manifest):
    for module in manifest["modules"][:-1]:
        for source in module["sources"]:
            assert source["url"].startswith("https://") and re.fullmatch("[0-9a-f]{64}", source["sha256"])
    for module in manifest["modules"]:
        assert f"/share/licenses/${{FLATPAK_ID}}/{module['name']} " in " ".join(module["post-install"])


def test_packaging_page_follows_the_build(manifest):
    page = (ROOT / "docs/packaging.md").read_text()
    assert set(re.findall(r"^\| `-D(\w+)", page, re.MULTILINE)) == meson_options()
    assert set(re.findall(r"`(--(?:socket|share|device|filesystem)=\S+)`", page)) == set(manifest["finish-args"])


@pytest.mark.own_build
def test_release_archive(stage, tmp_path, version):
    """The last commit, packed by `meson dist`, works from its prefix once every source and build folder is gone."""
    work, prefix = tmp_path / "work", tmp_path / "my prefix"
    name = f"hitori-pilot-{version}"
    run("git", "clone", "--quiet", ROOT.as_uri(), work / "clone")
    run("meson", "setup", work / "dist", work / "clone")
    run("meson", "dist", "-C", work / "dist", "--no-tests", "--formats=gztar")
    shutil.rmtree(work / "clone")
    shutil.unpack_archive(work / "dist/meson-dist" / f"{name}.tar.gz", work)
    run("meson", "setup", work / "build", work / name, f"--prefix={prefix}", "--buildtype=release", "-Dwerror=true",
        "-Dtests=false")
    run("meson", "install", "-C", work / "build")
    shutil.rmtree(work)

    for file in (ENTRY, METAINFO, SCHEMA, COMPLETION, *ICONS, *MAN_PAGES):
        assert (prefix / file).is_file()
    # Nothing may lead to the installation that the other tests use.
    stage.env.update(PATH=f"{prefix}/bin:/usr/bin:/bin", XDG_DATA_DIRS="/usr/share")
    game = stage.hitori(6)
    bot = stage.play("--games", 1, "--speed", "instant")
    assert bot.wait() == 0, bot.complaint()
    assert game.wins() == 1
    open_and_close_through_entry(stage, prefix)
