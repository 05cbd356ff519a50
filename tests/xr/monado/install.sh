# install.sh FOLDER: puts a small Debian 13 with Monado in FOLDER, unless it is there.
# Debian 12 has no OpenXR runtime, and Monado needs a newer C library than it has.
set -euo pipefail
folder=$1
packages=(monado-service libopenxr1-monado libopenxr-loader1 openxr-layer-corevalidation
    mesa-vulkan-drivers libgl1-mesa-dri libglx-mesa0 libegl-mesa0 libgl1 libegl1)

[ "$(cat "$folder/installed" 2>/dev/null)" != "${packages[*]}" ] || exit 0
if [ -e "$folder" ] && [ ! -e "$folder/installed" ]; then
    echo "$folder is in the way: Monado needs a folder of its own." >&2
    exit 1
fi

debian_mirror() {
    # shellcheck disable=SC2016 # The format is apt's, not the shell's.
    apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $(codename)" |
        sed -n 1p
}
codename() { sed -n 's/^VERSION_CODENAME=//p' /etc/os-release; }

install() {
    debootstrap --variant=minbase trixie "$folder" "$(debian_mirror)" &&
        DEBIAN_FRONTEND=noninteractive chroot "$folder" apt-get install -y --no-install-recommends \
            -o Dpkg::Options::=--force-unsafe-io "${packages[@]}" &&
        chroot "$folder" apt-get clean
}

echo "Installing Monado in $folder, which takes a few minutes and 1 GB."
rm -rf --one-file-system "$folder"
mkdir -p "$folder"
touch "$folder/installed"
if ! install >"$folder/install.log" 2>&1; then
    tail -n 30 "$folder/install.log" >&2
    exit 1
fi
echo "${packages[*]}" >"$folder/installed"
