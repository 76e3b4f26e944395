#!/bin/sh
# Double-click to set fotogen up and open its studio.
cd "$(dirname "$0")" || exit 1
PATH="$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin"

fail() {
    echo "$1"
    exit 1
}

[ -e pyproject.toml ] || fail "The rest of fotogen is missing. Keep this file in fotogen's folder."

if ! command -v uv >/dev/null; then
    echo "The free program uv is missing. It fetches Python and all else that fotogen needs."
    echo "To install it from astral.sh, press Return. If you would rather not, close this window."
    read -r _ || exit 1
    curl -LsSf https://astral.sh/uv/install.sh | sh
    command -v uv >/dev/null ||
        fail "uv could not be installed. Check the internet connection, or see https://docs.astral.sh/uv/"
fi

echo "Setting up. The first time takes some minutes, and needs the internet."
# On an Intel Mac, one of the libraries has no build for a later Python.
export UV_PYTHON="${UV_PYTHON:-3.13}"
uv sync --inexact || fail "Setting up failed, for the reason above. Check the internet connection and the free disk space."

echo "Leave this window open while you use the studio. Closing it stops the studio."
exec uv run --no-sync fotogen studio "$@"
