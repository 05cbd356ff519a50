#!/bin/bash
# Builds the rules with each compiler, optimisation level and processor. Each build has the autopilot
# play Hook's level 1, and must reach the hash in pinned-hash.txt. All must also agree on two
# minutes of its level 3, which has the moving parts, with the swing camera, and of each other game.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build/exact
pinned=$(cat tests/exact/pinned-hash.txt)
levels=(hook/heights sword/feast flight/peaks ride/castle race/mill maze/endless patrol/desert patrol/unknown)
passed=0 failed=0 parts=

# Debian's own arm64 libyaml, unpacked here so that the system gains no second architecture.
fetch_arm64_libyaml() {
    local options=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State::Lists="$out/lists" -o Dir::Cache="$out/cache" -o Dir::State::Status=/dev/null)
    mkdir -p "$out/lists/partial" "$out/cache"
    apt-get "${options[@]}" update
    (cd "$out" && apt-get "${options[@]}" download libyaml-dev && dpkg -x libyaml-dev_*_arm64.deb arm64)
    rm "$out"/arm64/usr/lib/*/libyaml.so
}

# build NAME CMAKE_OPTION...
build() {
    cmake -S . -B "$out/$1" -G Ninja -DLIMBER_RULES_ONLY=ON -DCMAKE_BUILD_TYPE=Plain "${@:2}" >/dev/null
    ninja -C "$out/$1" --quiet exact_play
}

# compare NAME DECIMAL_POINT COMMAND...
compare() {
    local got moving
    rm -f "$out"/*.hash
    # shellcheck disable=SC2016 # The inner shell expands them.
    printf '%s\n' hook/forest "${levels[@]}" | xargs -P "$(nproc)" -I LEVEL bash -c \
        '"${@:2}" "${1%/*}" "${1#*/}" $([ "$1" = hook/forest ] || echo 120) >"$0/${1/\//-}.hash"' "$out" LEVEL "${@:3}"
    got=$(cat "$out/hook-forest.hash")
    moving=$(for level in "${levels[@]}"; do cut -d' ' -f1 "$out/${level/\//-}.hash"; done | paste -sd' ')
    parts=${parts:-$moving}
    if [ "$got $moving" = "$pinned $2 $parts" ]; then
        echo "$1: $pinned $parts"
        passed=$((passed + 1))
    else
        echo "$1: gave '$got $moving', not '$pinned $2 $parts'"
        failed=$((failed + 1))
    fi
}

export LC_ALL=C
[ -d "$out/arm64" ] || fetch_arm64_libyaml
for level in O0 O2; do
    for compiler in gcc clang; do
        build "$compiler-$level" -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS="-$level"
        compare "$compiler -$level" . "$out/$compiler-$level/exact_play"
    done
done

cross=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_FLAGS=-O2
    -DCMAKE_EXE_LINKER_FLAGS=-static)
for compiler in aarch64-linux-gnu-gcc clang; do
    PKG_CONFIG_LIBDIR=$out/arm64/usr/lib/aarch64-linux-gnu/pkgconfig PKG_CONFIG_SYSROOT_DIR=$out/arm64 \
        build "arm64-$compiler" -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu "${cross[@]}"
    compare "arm64, $compiler -O2" . qemu-aarch64 "$out/arm64-$compiler/exact_play"
done

localedef -i de_DE -f UTF-8 "$out/de_DE.UTF-8"
compare "gcc -O2, decimal commas" , env LOCPATH="$out" LC_ALL=de_DE.UTF-8 "$out/gcc-O2/exact_play"

echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
