# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root and puts its own tools first on the path.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
export PATH="$PWD/.tools/bin:$PWD/.tools/env/bin:$PATH:$PWD/.tools/python/bin"
# Trunk then uses the tools on the path, and downloads none of its own.
export TRUNK_OFFLINE=true
# Trunk stops if this is anything but true or false, and the custom is to set it to 1.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
# The tests and scripts look for what is built here.
export CARGO_TARGET_DIR=$PWD/target
