# Hook's scores, as the build made them; the build's refusal of bad ABC; and play without the
# libraries for music and speech.
source "$(dirname "$0")/common.sh"

for score in credits menu forest gorge heights; do
    mftext "$(dirname "$program")/limber-scores/hook/scores/$score.mid" |
        awk -f "$project/tests/program/score.awk" >"$score.json"
    holds "$score.json" '.seconds >= 60 and .bars % 4 == 0 and .bars == (.bars | floor)'
    holds "$score.json" '.minor == 1 and .themes > 0 and .clashes == 0'
    # Nearly all of it keeps to the scale, and the tonic and its fifth sound longest.
    # shellcheck disable=SC2016 # The variables are jq's.
    holds "$score.json" '((9 + 7 * .sharps + 12) % 12) as $tonic | .classes as $all |
        def share(steps): ([$all[($tonic + steps) % 12]] | add) / ($all | add);
        share(0, 2, 3, 5, 7, 8, 10) > 0.9 and share(0, 7) == ($all | (sort[-2:] | add) / add)'
    # Strings, shakuhachi, shamisen, koto and taiko, by their General MIDI programs.
    holds "$score.json" 'def within(low; high): . and .[0] >= low and .[1] <= high; .ranges |
        (."48" | within(36; 96)) and (."49" | within(48; 84)) and (."77" | within(62; 88)) and
        (."106" | within(48; 84)) and (."107" | within(50; 88)) and has("116")'
done
jq -s . credits.json menu.json forest.json gorge.json heights.json >all.json
holds all.json 'map(.sharps) == [0, 0, 0, -1, 1]'
holds all.json 'all(map(.tempo), map(.notes / .bars); . == unique)'
holds all.json '.[2].voices < .[3].voices and .[3].voices < .[4].voices'

convert() {
    printf 'X:1\nT:Test\nM:4/4\nL:1/4\nK:Am\n%s\n' "$1" >test.abc
    cmake -DABC2MIDI=abc2midi -DABC=test.abc -DMIDI="$scratch/test.mid" -P "$project/cmake/scores.cmake"
}
convert 'ABcd | ABcd | ABcd |'
expect 1 "Warning" convert 'ABcd | ABc | ABcd |'
expect 1 "Error" convert 'ABcd | AB#cd | ABcd |'
[ ! -e test.mid ] || fail "a bad score left a file"

limber play hook --level tutorial --autopilot --headless --record play.limb >/dev/null
mkdir broken
touch broken/libfluidsynth.so.3
length=$(limber replay play.limb --json | jq '.seconds | floor')
LD_LIBRARY_PATH=broken expect 0 "music needs FluidSynth" limber replay play.limb --at "$length" --wav bare.wav
[ -s bare.wav ]
