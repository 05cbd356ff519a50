# Pictures, sound and video from a recording; damaged recordings; full disks.
source "$(dirname "$0")/common.sh"

probe() { ffprobe -v error -select_streams "$2" -show_entries "stream=$3" -of csv=p=0 "$1"; }

limber play hook --headless --autopilot --seed 1 --seconds 8 --record play.limb >/dev/null
limber replay play.limb --at 6.5 --shot a.png --size 321x200 >/dev/null
limber replay play.limb --at 6.5 --shot b.png --size 321x200 >/dev/null
limber replay play.limb --at 2 --shot c.png --size 321x200 >/dev/null
[ "$(probe a.png v width,height)" = 321,200 ]
cmp a.png b.png
! cmp -s a.png c.png || fail "two moments gave one picture"
limber replay play.limb --at 6.5 --shot pair.png --size 321x200 --stereo >/dev/null
[ "$(probe pair.png v width,height)" = 321,200 ]
# The halves are nearly alike, as those of a single picture are not.
halves() {
    ffmpeg -nostats -i "$1" -lavfi 'split[a][b];[a]crop=160:200:0:0[l];[b]crop=160:200:160:0[r];[l][r]psnr' -f null - 2>&1
}
halves pair.png | grep -qE 'average:[23][0-9]\.'
halves a.png | grep -qE 'average:1?[0-9]\.'
expect 2 "needs --shot or --video" limber replay play.limb --stereo

limber replay play.limb --wav sound.wav >/dev/null
[ "$(probe sound.wav a sample_rate,channels,duration)" = 48000,2,10.000000 ]
ffmpeg -nostats -i sound.wav -af volumedetect -f null - 2>&1 | grep -qE 'mean_volume: -[12][0-9]\.'

# The name is text to ffmpeg, and no shell sees it.
# shellcheck disable=SC2016
video='-a: $(touch x) b.mp4'
limber replay play.limb --at 7 --video "$video" --size 161x90 >/dev/null
[ "$(probe "file:$video" v width,height,nb_frames)" = 162,90,90 ]
[ "$(probe "file:$video" a channels)" = 2 ]
expect 1 "needs the ffmpeg program" env PATH=/absent "$program" replay play.limb --at 7 --video v.mp4 --size 64x64

expect 2 "WIDTHxHEIGHT" limber replay play.limb --shot a.png --size 99999x1
expect 2 "the recording itself" limber replay play.limb --wav ./play.limb
cp play.limb other.limb
expect 2 'not ".limb"' limber replay --wav other.limb play.limb
expect 2 'not ".jpg"' limber replay play.limb --shot a.jpg
expect 1 "past the end" limber replay play.limb --at 9 --shot a.png
expect 1 "absent/a.png" limber replay play.limb --shot absent/a.png
expect 1 "OpenGL" env __EGL_VENDOR_LIBRARY_FILENAMES=/absent "$program" replay play.limb --shot a.png
expect 1 "a.png" limber replay a.png

head -c "$(($(stat -c %s play.limb) * 3 / 4))" play.limb >cut.limb
expect 0 "cut.limb" limber replay cut.limb --verify --json
holds out '.outcome == "interrupted" and .verified and .seconds > 2 and .seconds < 8 and .damage != null'
cp play.limb flipped.limb
printf 'damage' | dd of=flipped.limb bs=1 seek="$(stat -c %s cut.limb)" conv=notrunc status=none
expect 0 "flipped.limb" limber replay flipped.limb --json
holds out '.outcome == "interrupted" and .seconds > 2 and .seconds < 8'

# A limit on the size of files stands in for a full disk.
cramped() { (ulimit -f 8 && "$@"); }
cp sound.wav kept.wav
expect 1 "sound.wav" cramped limber replay play.limb --wav sound.wav
cmp sound.wav kept.wav
grep -q '^sound.wav: ' err || fail "it named its draft: $(cat err)"
expect 1 "a.png" cramped limber replay play.limb --shot a.png
cmp a.png b.png
expect 1 "the disk is full" cramped limber play hook --headless --autopilot --record full.limb --json
holds out '.outcome == "finished"'
limber replay full.limb --verify --json 2>/dev/null >out
holds out '.outcome == "interrupted" and .verified and .seconds > 1'

"$program" replay play.limb --video stopped.mp4 >/dev/null &
until [ -e ".$!-stopped.mp4.wav" ]; do
    kill -0 $!
    sleep 0.02
done
kill $!
expect 143 "" wait $!
[ -z "$(find . -maxdepth 1 -name '.[0-9]*')" ] || fail "a draft was left behind"

# A recording made by the first release. Watching and measuring it must always work.
limber replay "$project/tests/program/hook-format-1.limb" --at 5 --shot old.png --size 64x64 --json >out
holds out '.ticks == 960 and .measures.swings >= 1 and .measures.checkpoints == 1'
