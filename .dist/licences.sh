#!/bin/sh
# Copies into the folder $1 the licences and notices of all that alea links for GOOS
# and GOARCH: Go itself, and each module. It fails if one of them has no licence.
set -eu
into=$1

# Notices may lie at a module's root, or beside a package that has its own terms.
gather() {
  find "$2" -mindepth 1 -maxdepth 1 \
    \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \
    -o -iname 'patents*' -o -iname 'authors*' \) ! -name '*.go' |
    while read -r file; do
      mkdir -p "$into/$1"
      cp -RL "$file" "$into/$1"
      chmod -R u+w,go+rX "$into/$1" # the module cache is read-only
    done
}

gather_module() {
  gather "$1" "$2"
  if ! ls "$into/$1" | grep -Eiq '^(licen[cs]e|copying)'; then
    echo "$1 has no licence in $2, so alea cannot be handed out with it" >&2
    exit 1
  fi
}

# linked prints a template for each package of a library, without repeats.
linked() {
  lines=$(go list -deps -f "{{if and .Module (not .Module.Main)}}$1{{end}}" ./cmd/alea) || exit
  echo "$lines" | sort -u
}

modules=$(linked '{{.Module.Path}} {{.Module.Dir}}')
packages=$(linked '{{if ne .Dir .Module.Dir}}{{.ImportPath}} {{.Dir}}{{end}}')

gather_module go "$(go env GOROOT)"
echo "$modules" | while read -r name folder; do
  gather_module "$name" "$folder"
done
echo "$packages" | while read -r name folder; do
  [ -z "$name" ] || gather "$name" "$folder"
done
