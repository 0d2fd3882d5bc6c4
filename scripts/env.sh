# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root and puts its own tools first on the path.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
export PATH="$PWD/.tools/bin:$PWD/.tools/env/bin:$PATH"
# Trunk then uses the tools on the path, and downloads none of its own.
export TRUNK_OFFLINE=true
