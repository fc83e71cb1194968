# shellcheck shell=bash disable=SC2034
# Finds the tools that a release needs, and sets up those that are missing, beside the web page's.
# scripts/release sources this.
source scripts/web-tools.sh

glibc=2.17
oldest_python=3.10
host=$(rustc --print host-tuple) || fail "a release needs Rust: see https://rustup.rs"

# Whether the install of $2 into the folder $1 ran to its end.
holds() { [ "$(cat "$1/installed" 2>/dev/null)" = "$2" ]; }

# Sets python and maturin, from an environment that has the tools that come from PyPI.
need_python_tools() {
  local own=$tools/release programs=bin wanted
  [[ $host != *-windows-* ]] || programs=Scripts
  wanted=$(grep '^maturin==' crates/python/requirements-test.txt)
  [[ $host != *-linux-* ]] || wanted+=" cargo-zigbuild==0.23.4 ziglang==0.15.2"
  python=$own/$programs/python maturin=$own/$programs/maturin
  ! holds "$own" "$wanted" || return 0
  note "Installing $wanted into $own"
  "${PYTHON:-python3}" -m venv --clear "$own" || fail "a release needs Python $oldest_python or later"
  # shellcheck disable=SC2086 # It is a list of names.
  "$python" -m pip install --quiet $wanted || fail "pip could not install $wanted"
  echo "$wanted" >"$own/installed"
}

# Exports what cargo needs to build for the target $1.
need_target() {
  if [ ! -d "$(rustc --print target-libdir --target "$1")" ]; then
    rustup target add "$1" >&2 || fail "Rust lacks the $1 target, and rustup could not add it"
  fi
  case $1 in
  *-linux-*) use_zig "$1" ;;
  # Otherwise users would need Microsoft's C runtime.
  *-windows-*) export RUSTFLAGS="-C target-feature=+crt-static" ;;
  esac
}

# Links with Zig, which has every glibc's symbols. cargo-zigbuild and maturin would each name a
# linker of their own, and so build all the libraries twice.
use_zig() {
  local linker=$tools/release/link-$1-$glibc
  cat >"$linker" <<END
#!/bin/sh
export CARGO_ZIGBUILD_PYTHON_PATH="$python"
exec "$tools/release/bin/cargo-zigbuild" zig cc -- -target ${1%%-*}-linux-gnu.$glibc "\$@"
END
  chmod +x "$linker"
  export "CARGO_TARGET_$(tr a-z- A-Z_ <<<"$1")_LINKER=$linker"
}

# Sets run, which starts a program of the target $1, and target_python. For Linux they have the
# oldest glibc and Python that a release is for. QEMU swaps in that glibc for the host's processor too.
need_runner() {
  run=(env) target_python=$python
  [[ $1 == *-linux-* ]] || return 0
  local processor=${1%%-*}
  local platform=linux-${processor#x86_}
  local system=$tools/oldest-$platform
  local root=$system/$processor-conda-linux-gnu/sysroot
  local wanted="--platform $platform python=$oldest_python sysroot_$platform=$glibc"
  if ! holds "$system" "$wanted"; then
    have micromamba || fail "a release for Linux needs micromamba: see https://mamba.readthedocs.io"
    note "Installing glibc $glibc and Python $oldest_python from conda-forge, into $system"
    rm -rf "$system"
    # shellcheck disable=SC2086 # It is a list of arguments.
    CONDA_OVERRIDE_GLIBC=$glibc micromamba create --yes --quiet --no-pyc --prefix "$system" \
      --channel conda-forge $wanted >&2 || fail "micromamba could not install them"
    echo "$wanted" >"$system/installed"
  fi
  have "qemu-$processor" || need_packages qemu-user
  run=("qemu-$processor" -L "$root" -E "LD_LIBRARY_PATH=$root/lib64:$system/lib")
  target_python=$system/bin/python
}
