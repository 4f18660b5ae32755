# Sourced by the other scripts: `prepare [EXTRAS]` makes .venv hold the project and what it needs.
root=$(CDPATH='' cd -- "$(dirname "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "xtmines: $*" >&2
    exit 2
}

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    fail "Python 3.11 or later is needed"
}

prepare() {
    # The stamp says what was installed, and where: a venv does not survive a move.
    stamp="$venv/installed${1:+-$1}"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x "$venv/bin/python" ]; then
        return
    fi
    [ -w "$root" ] || [ -w "$venv" ] ||
        fail "cannot make $venv: its folder is read-only; use 'pip install' instead"
    echo "Setting up $venv. This takes a minute, the first time only." >&2
    if ! "$venv/bin/pip" --version >/dev/null 2>&1; then
        find_python
        "$python" -m venv --clear "$venv" >/dev/null ||
            fail "cannot make $venv; on Debian and Ubuntu, install python3-venv"
    fi
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --editable "$root${1:+[$1]}" >&2 || fail "pip could not install what the game needs"
    # Python reads these in the locale's encoding, and dies on an accent that the locale lacks.
    for link in "$venv"/lib/python*/site-packages/*xtmines*.pth; do
        echo ../../../.. >"$link"
    done
    echo "$wanted" >"$stamp"
    echo "$wanted" >"$venv/installed"
}

# Installs those of the Debian packages that are missing, if it may. Never asks for a password.
install_packages() {
    command -v apt-get >/dev/null || return 0
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    as_root=
    if [ "$(id -u)" != 0 ]; then
        as_root="sudo -n"
        $as_root true 2>/dev/null || { echo "Not installed, for want of root:$missing" >&2; return 0; }
    fi
    echo "Installing$missing" >&2
    $as_root apt-get update -qq >&2 || true
    # shellcheck disable=SC2086 # The list is meant to split.
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        $missing >/dev/null || echo "Could not install:$missing" >&2
}

has_browser() {
    command -v chromium || command -v chromium-browser || command -v google-chrome
} >/dev/null

install_browser() {
    has_browser || install_packages chromium
}

# Debian's nginx, unpacked into .venv. Installed in the usual way, it would start serving port 80.
unpack_nginx() {
    [ ! -x "$venv/bin/nginx" ] && command -v apt-get >/dev/null || return 0
    folder=$(mktemp -d)
    mkdir "$folder/partial"
    # With lists of its own, apt needs no root.
    set -- -qq -o "Dir::State::Lists=$folder" -o "Dir::Cache=$folder" -o APT::Sandbox::User=root
    (cd "$folder" && apt-get "$@" update && apt-get "$@" download nginx &&
        dpkg-deb -x nginx_*.deb . && cp usr/sbin/nginx "$venv/bin") >&2 ||
        echo "Could not fetch nginx, so the tests of the proxy are left out." >&2
    rm -rf "$folder"
}

# Node and the checkers in package.json, which only work on the web page needs.
prepare_node() {
    command -v npm >/dev/null || install_packages nodejs npm
    command -v npm >/dev/null || fail "Node.js 18.18 or later is needed, with npm"
    wanted=$(cksum <"$root/package.json")
    [ "$(cat "$root/node_modules/.installed" 2>/dev/null)" != "$wanted" ] || return 0
    (cd "$root" && npm install --ignore-scripts --loglevel error) >&2 ||
        fail "npm could not install the web page's checkers"
    echo "$wanted" >"$root/node_modules/.installed"
}

WINDOW_PACKAGES="xvfb xdotool libgl1 libgl1-mesa-dri libxrender1 libfontconfig1 fonts-dejavu-core"
