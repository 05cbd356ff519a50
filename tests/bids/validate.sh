# validate.sh PROGRAM FOLDER: the official BIDS validator, installed in FOLDER if it is not there,
# passes each kind of export.
mkdir -p "$2"
tools=$(realpath "$2")
validator=$tools/node_modules/.bin/bids-validator
[ -x "$validator" ] ||
    npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund --loglevel=error \
        bids-validator@1.15.0
source "$(dirname "$0")/../program/common.sh"
source "$project/tests/program/exports.sh"

validate() {
    expect 0 '' limber export "${@:2}" --data data --format bids --out "$1"
    "$validator" "$1" --json >report || fail "$1 is not valid: $(jq .issues.errors report)"
    holds report '.issues.errors == [] and (.summary.dataTypes | index("motion"))'
    echo "$1 is valid. Warnings: $(jq -r '[.issues.warnings[].key] | join(", ")' report)"
}

validate study --study odd.yaml --simulated
validate body body.limb
validate player --player 'Ada Byron'

# It can fail.
sed -i /SamplingFrequency/d body/sub-*/*/motion/*_motion.json
if "$validator" body >/dev/null; then fail "the validator passed a broken dataset"; fi
