#!/usr/bin/env bash
# Installs the built .deb, uses it as a player would with no Python on the path, and removes it.
# Run as root: packaging/check-deb.sh [PACKAGE]. Needs Xvfb, openbox and xdotool.
# Set PICTURES to a folder to keep screenshots, which needs ImageMagick.
set -euo pipefail
package=$(realpath "${1:-$(ls -t "$(dirname "$0")"/../dist/muster_*.deb | head -1)}")
if dpkg -s muster >/dev/null 2>&1; then
  echo "Muster is installed already, and this check would remove it." >&2
  exit 2
fi

scratch=$(mktemp -d)
started=()
finish() {
  status=$?
  kill "${started[@]}" 2>/dev/null || true
  dpkg --purge muster >/dev/null
  [ "$status" = 0 ] || { echo "FAILED" >&2; cat "$scratch/errors" >&2; }
  rm -rf "$scratch"
}
trap finish EXIT
cd "$scratch"
touch errors
mkdir bin

dpkg --install "$package" >/dev/null
if command -v update-mime-database >/dev/null; then
  grep -q 'application/x-muster:\*\.muster' /usr/share/mime/globs2
fi
ln -s /usr/bin/muster /usr/bin/muster-cli bin

# Tries a command until it works, for half a minute.
await() {
  for _ in $(seq 150); do "$@" >/dev/null 2>&1 && return; sleep 0.2; done
  echo "Gave up waiting for: $*" >&2
  return 1
}
in_front() { xdotool getactivewindow getwindowname | grep -q "$1"; }
keys() { for key in "$@"; do xdotool key "$key"; sleep 0.4; done; }
picture() { [ -z "${PICTURES:-}" ] || import -window root "$PICTURES/$1.png"; }

Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp 3>display 2>/dev/null &
started+=($!)
await test -s display
export DISPLAY=":$(cat display)"
openbox 2>/dev/null &
started+=($!)
await xdotool get_desktop
bare=(env -i PATH="$scratch/bin" HOME="$scratch" LANG=C.UTF-8)

for game in lfod twilight gi techno; do
  echo "{\"format\": 1, \"game\": \"$game\", \"id\": \"$(printf %016x "$RANDOM")\", \"seed\": 1," \
    "\"name\": \"Draft $game\"}" >draft.muster
  "${bare[@]}" DISPLAY="$DISPLAY" muster draft.muster 2>>errors &
  window=$!
  started+=("$window")
  await in_front "Draft $game"
  for _ in $(seq 8); do keys ctrl+Next; done
  keys ctrl+Return ctrl+e
  await in_front "Export"
  xdotool type "$scratch/$game.pdf"
  keys Return
  await test -s "$game.pdf"
  await in_front "Draft $game"
  picture "$game"
  keys F1
  await in_front "Muster help"
  picture "$game-help"
  keys Escape
  await in_front "Draft $game"
  keys ctrl+plus
  await in_front "Draft $game"
  keys ctrl+q
  await test ! -e "/proc/$window"
  wait "$window"
  unset 'started[-1]'
  "${bare[@]}" muster-cli check "$game.pdf"
done
grep -q '"text_size": 150' .local/share/Muster/settings.json

"${bare[@]}" muster-cli npc --game twilight --count 3 --out made --seed 1 >/dev/null
"${bare[@]}" muster-cli pdf made -o made.pdf
"${bare[@]}" muster-cli check made.pdf
if grep -q Traceback errors; then exit 1; fi
echo "The package works."
