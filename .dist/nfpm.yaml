# The Debian package. make dist stages its files, and sets VERSION, ARCH and PACKAGER.
name: alea
version: ${VERSION}
arch: ${ARCH}
# Debian keeps the games section for programs in /usr/games.
section: utils
priority: optional
maintainer: ${PACKAGER}
description: |
  dice and rules engine for three French role-playing games
  It rolls, replays real dice and gives the exact odds for Chroniques Oubliées
  Contemporain, the Loreval Simplified System and Cthulhu Dark, in French and
  English. It is unofficial, and no substitute for the books.
contents:
  - {src: "bin/stage/alea_${VERSION}_linux_${ARCH}/alea", dst: /usr/bin/alea, expand: true}
  - {src: bin/stage/common/man/*, dst: /usr/share/man/man1/}
  - {src: bin/stage/common/completions/alea.bash, dst: /usr/share/bash-completion/completions/alea}
  - {src: bin/stage/common/completions/alea.zsh, dst: /usr/share/zsh/vendor-completions/_alea}
  - {src: bin/stage/common/completions/alea.fish, dst: /usr/share/fish/vendor_completions.d/alea.fish}
  - {src: bin/stage/common/README.md, dst: /usr/share/doc/alea/README.md}
  - {src: bin/stage/common/docs, dst: /usr/share/doc/alea/docs, type: tree}
  - {src: "bin/stage/alea_${VERSION}_linux_${ARCH}/licences", dst: /usr/share/doc/alea/licences, type: tree, expand: true}
  - {src: .dist/copyright, dst: /usr/share/doc/alea/copyright}
  - {src: bin/stage/changelog.gz, dst: /usr/share/doc/alea/changelog.gz}
