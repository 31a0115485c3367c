# shellcheck shell=bash
# Shared by the scripts beside it: installing what is missing, and building.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

missing=()

# want REASON PACKAGE...: notes the Debian packages that are not installed yet.
want() {
  local reason=$1 package absent=()
  shift
  for package; do
    dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || absent+=("$package")
  done
  if ((${#absent[@]})); then
    echo "Needed $reason: ${absent[*]}"
    missing+=("${absent[@]}")
  fi
}

want_for_building() {
  if grep -qsE 'CODENAME=(buster|bullseye|focal|jammy)' /etc/os-release; then
    echo "This system is too old: GTK 4.8 and libadwaita 1.2 came with Debian 12 and Ubuntu 22.10." >&2
    exit 1
  fi
  want "to build" gcc libc6-dev meson ninja-build pkgconf gettext libglib2.0-dev
  want "for the window" libgtk-4-dev libadwaita-1-dev gtk-update-icon-cache adwaita-icon-theme fonts-cantarell
  want "to appear under Open With" desktop-file-utils
  want "to read the board" libleptonica-dev libtesseract-dev tesseract-ocr-eng
  want "to open files" libicu-dev libjansson-dev libgdk-pixbuf-2.0-dev libtiff-dev libpoppler-glib-dev poppler-data
  want "for WebP, HEIC, AVIF and SVG" webp-pixbuf-loader heif-gdk-pixbuf libavif-gdk-pixbuf librsvg2-common
  want "to see and click" libx11-dev libxcomposite-dev libxdamage-dev libxext-dev libxi-dev libxrandr-dev \
    libxtst-dev libpipewire-0.3-dev
  # Debian 12 has none of these, and needs none.
  if ! grep -qs 'CODENAME=bookworm' /etc/os-release; then
    want "to move and press at once on Wayland" libei-dev libxkbcommon-dev
    want "to decode HEIC" libheif-plugin-libde265
  fi
}

want_for_x_desktop() {
  want "as games to play" hitori sgt-puzzles
  want "for a private X desktop" xvfb openbox dbus-daemon at-spi2-core fonts-noto-core
  want "to drive it" python3-xlib python3-gi python3-pil
}

want_for_tests() {
  want_for_building
  want_for_x_desktop
  want "to vary that desktop" xcompmgr x11-xkb-utils x11-xserver-utils xclip libglib2.0-bin gir1.2-gtk-4.0 locales \
    gnome-themes-extra
  want "to draw boards for the reader" imagemagick fonts-dejavu-core fonts-freefont-ttf fonts-lato
  want "to run the tests" python3-pytest python3-pytest-xdist groff-base gringo cadical
}

want_for_second_tier() {
  want "as other window managers" mutter xfwm4 fluxbox twm
  want "for a private Wayland desktop" gnome-shell xwayland libgl1-mesa-dri pipewire wireplumber xdg-desktop-portal \
    xdg-desktop-portal-gnome xdg-desktop-portal-gtk
  want "to hear the window" orca
  want "to show web pages" chromium
  want "to check what is installed" git appstream
}

want_for_lint() {
  want "to lint" git clang-format clang-tidy shellcheck flake8 mypy
}

install_wanted() {
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Those are Debian's names: install their counterparts if the next step fails."
    return 0
  fi

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2; exit 1; }
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing these with apt."
  "${apt[@]}" update || echo "Some package lists could not be fetched; trying with those at hand."
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
  missing=()
}

# configure FOLDER [MESON OPTION...]
configure() {
  local folder=$PWD/$1
  shift
  if [[ -f $folder/build.ninja ]]; then
    meson configure "$folder" --prefix="$folder/install" "$@"
  else
    meson setup "$folder" --prefix="$folder/install" "$@"
  fi
}

# build FOLDER [MESON OPTION...]: builds there, installs into FOLDER/install and puts that first on the paths.
build() {
  local folder=$PWD/$1
  echo "Building in $folder"
  configure "$@"
  meson install -C "$folder" --quiet
  export PATH=$folder/install/bin:$PATH
  export XDG_DATA_DIRS=$folder/install/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
}
