# Describes a score as JSON, from what mftext prints of its MIDI file.
BEGIN { FS = "[ =,]+"; BAR = 1920; TAIKO = 116; THEME = " 5 2 1 4 -4 -3 8 -1 -2 -5 2" }
/Tempo/ { beat = $NF / 1e6 }
/Key signature/ { sharps = $6 > 127 ? $6 - 256 : $6; minor = $NF }
/Program/ { program[$5] = $NF }
/Note on/ {
    notes++
    start[notes] = $2; pitch[notes] = $8; voice[notes] = program[$6]; sounding[$6, $8] = notes
    if ($6 in last) steps[$6] = steps[$6] " " $8 - last[$6]
    last[$6] = $8
}
/Note off/ { stop[sounding[$6, $8]] = $2; if ($2 > end) end = $2 }

# Semitones and minor ninths that sound together at a time.
function clashes(time,    i, held, count) {
    for (i = 1; i <= notes; i++)
        if (voice[i] != TAIKO && start[i] <= time && time < stop[i]) held[pitch[i]]
    for (i in held) count += (i + 1 in held) + (i + 13 in held)
    return count
}

END {
    for (i = 1; i <= notes; i++) {
        v = voice[i]
        if (!(v in low) || pitch[i] < low[v]) low[v] = pitch[i]
        if (pitch[i] > high[v]) high[v] = pitch[i]
        if (v != TAIKO) time_on[pitch[i] % 12] += stop[i] - start[i]
    }
    for (time = 60; time < end; time += BAR / 2) clashing += clashes(time)
    for (channel in steps) themes += index(steps[channel] " ", THEME " ") > 0
    printf "{\"tempo\": %.0f, \"seconds\": %f, \"bars\": %f, ", 60 / beat, end / 480 * beat, end / BAR
    printf "\"notes\": %d, \"voices\": %d, ", notes, length(program)
    printf "\"sharps\": %d, \"minor\": %d, \"clashes\": %d, \"themes\": %d, ", sharps, minor, clashing, themes
    printf "\"classes\": ["
    for (i = 0; i < 12; i++) printf "%s%d", i ? ", " : "", time_on[i]
    printf "], \"ranges\": {"
    for (v in low) printf "%s\"%d\": [%d, %d]", shown++ ? ", " : "", v, low[v], high[v]
    print "}}"
}
