# Sourced by tests that speak VMC through liblo's own tools.

# heard_port TITLE: the port that Limber has told in ./said, once it has.
heard_port() {
    local until=$((SECONDS + 60))
    until grep -s "^$1 is heard at 127.0.0.1:" said | tail -n 1 | grep -oP '\d+(?=\.$)'; do
        ((SECONDS < until)) || fail "$1 is not heard: $(cat said)"
        sleep 0.05
    done
}

# drain PORT: waits until all that was sent there has been read.
drain() {
    until grep -qP "^ *\d+: 0100007F:$(printf %04X "$1") \S+ \S+ \S+:0{8} " /proc/net/udp; do
        grep -q "0100007F:$(printf %04X "$1") " /proc/net/udp || fail "port $1 has closed"
        sleep 0.05
    done
}

# figure SECONDS FLAPS: for oscsendfile, a figure at 30 frames a second that flaps so many times a
# second. Its arms start level, and go 60 degrees up and down.
figure() {
    awk -v seconds="$1" -v flaps="$2" '
        function bone(name, x, y, roll) {
            printf "%08x.%08x /VMC/Ext/Bone/Pos sfffffff \"%s\" %f %f 0 0 0 %f %f\n",
                1 + int(time), time % 1 * 2 ^ 32, name, x, y, sin(roll / 2), cos(roll / 2)
        }
        function half(side, sign, lift) {
            bone(side "UpperArm", sign * 0.18, 0, sign * lift)
            bone(side "LowerArm", sign * 0.28, 0, 0)
            bone(side "Hand", sign * 0.25, 0, 0)
            bone(side "UpperLeg", sign * 0.09, 0, 0)
        }
        BEGIN {
            for (frame = 0; frame < seconds * 30; frame++) {
                time = frame / 30
                lift = 1.047 * sin(6.283 * flaps * time)
                bone("Hips", 0, 1, 0)
                bone("Chest", 0, 0.45, 0)
                bone("Head", 0, 0.2, 0)
                half("Left", -1, lift)
                half("Right", 1, lift)
            }
        }'
}
