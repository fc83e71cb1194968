# shellcheck shell=bash
# Finds the tools that the web page needs, and sets up those that are missing. Other scripts source
# this. What is fetched goes into a folder of the user's, so that a fresh clone reuses it.

tools=${WORDLADDER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/wordladder}
wasm_target=wasm32-unknown-unknown
conda_rust_version=1.96.0

note() { echo "$*" >&2; }
fail() { note "error: $*"; exit 2; }
have() { command -v "$1" >/dev/null; }

has_wasm_target() {
  local libraries
  libraries=$("$1" --print target-libdir --target $wasm_target 2>/dev/null) && [ -d "$libraries" ]
}

# Sets wasm_path: a PATH on which Rust can build WebAssembly.
need_wasm_rust() {
  have cargo || fail "the page needs Rust: see https://rustup.rs"
  wasm_path=$PATH
  has_wasm_target rustc && return
  local conda_rust=$tools/rust-$conda_rust_version
  if ! has_wasm_target "$conda_rust/bin/rustc"; then
    if have rustup; then
      note "Adding Rust's WebAssembly target"
      rustup target add $wasm_target >&2 && has_wasm_target rustc && return
    fi
    have micromamba ||
      fail "Rust lacks the $wasm_target target, and neither rustup nor micromamba could add it"
    note "Installing Rust with the WebAssembly target from conda-forge, into $conda_rust"
    micromamba create --yes --quiet --prefix "$conda_rust" --channel conda-forge \
      rust=$conda_rust_version rust-std-$wasm_target=$conda_rust_version >&2 ||
      fail "micromamba could not install Rust with the $wasm_target target"
  fi
  wasm_path=$conda_rust/bin:$PATH
}

# Sets wasm_bindgen: the program, in exactly the version of the crate.
need_wasm_bindgen() {
  local version
  version=$(cargo pkgid wasm-bindgen)
  version=${version##*@}
  local own=$tools/wasm-bindgen-$version
  for wasm_bindgen in wasm-bindgen "$own/bin/wasm-bindgen"; do
    [ "$("$wasm_bindgen" --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  done
  note "Building wasm-bindgen $version into $own; this takes a few minutes, once"
  env -u CARGO_TARGET_DIR cargo install --quiet wasm-bindgen-cli --version "$version" --root "$own" \
    --debug --no-default-features --bin wasm-bindgen || fail "could not build wasm-bindgen $version"
}

need_node_modules() {
  have npm || fail "the page needs Node.js 20.19 or later, with npm"
  local installed=web/node_modules/.installed-lock.json
  cmp -s web/package-lock.json $installed && return
  (cd web && npm ci --no-audit --no-fund >&2) || fail "npm could not install the page's packages"
  cp web/package-lock.json $installed
}

# need_browser VARIABLE PACKAGES PROGRAM...: exports the path of the program that the variable names,
# or else of the first that is there. Where none is, Debian's packages bring the first.
need_browser() {
  local variable=$1 packages=$2 name path
  shift 2
  if [ -n "${!variable:-}" ]; then
    path=$(command -v "${!variable}") || fail "$variable is set to ${!variable}, which is not a program"
    export "$variable=$path"
    return
  fi
  for name; do
    path=$(command -v "$name") && export "$variable=$path" && return
  done
  need_packages "$packages" "or set $variable to the path of $1"
  export "$variable=$(command -v "$1")"
}

need_packages() {
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    fail "more programs are needed: install $1${2:+, $2}"
  fi
  note "Installing $1"
  # shellcheck disable=SC2086 # It is a list of names.
  { apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $1; } >/dev/null ||
    fail "apt-get could not install $1"
}

need_browsers() {
  need_browser CHROMIUM "chromium fonts-liberation" chromium chromium-browser google-chrome
  need_browser FIREFOX firefox-esr firefox-esr firefox
  need_browser WEBKIT webkit2gtk-driver WebKitWebDriver
  # WebKit has no way to run without a display.
  { have xvfb-run && have xauth; } || need_packages "xvfb xauth"
}
