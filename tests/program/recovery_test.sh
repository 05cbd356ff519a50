# A planted slowing is found, and no slowing is not, through the real rules, autopilot, recordings,
# measures, ledger and analysis.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
source "$(dirname "$0")/common.sh"
source "$project/tests/program/studies.sh"

# study SEED SLOWING: prints the test of the change at stressors against that at neutral ones.
study() {
    limber study simulate onset.yaml --participants 4 --seed "$1" --slowing "$2" >/dev/null
    limber report --study onset.yaml --simulated --out onset.html --json
}

tests='[.[].versions[0].onsets[0].tests[0]]'
program=${LIMBER_OPTIMISED:-$program}
for seed in $(seq 200); do study "$seed" 0.08; done >planted.json
for seed in $(seq 201 400); do study "$seed" 0; done >null.json
jq -n --slurpfile planted planted.json --slurpfile null null.json "
    (\$planted | $tests) as \$p | (\$null | $tests) as \$n |
    {studies: (\$p + \$n | map(select(.n == 4)) | unique_by(.difference) | length),
     covered: (\$p | map(select(.low <= 0.08 and 0.08 <= .high)) | length),
     significant: (\$n | map(select(.p_holm < 0.05)) | length),
     planted: (\$p | map(.difference) | add / length),
     unplanted: (\$n | map(.difference) | add / length)}" | tee tally
# Of 200 studies, 5% is 10. Chance keeps that from 3 to 19 in 995 of 1,000 such runs.
holds tally '.studies == 400 and .covered >= 181 and .covered <= 197'
holds tally '.significant >= 3 and .significant <= 19'
# One study's estimate has a standard error near 15 ms, so the mean of 200 has one near 1 ms.
holds tally '(.planted - 0.08 | fabs) < 0.004 and (.unplanted | fabs) < 0.004'
