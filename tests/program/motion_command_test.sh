# limber motion, on files as people save them.
source "$(dirname "$0")/common.sh"
data=$project/../shared/data
[ -d "$data" ] || exit 77
bvh=$data/bvh/jacks_14_14.bvh csv=$data/kinect2/Ges06_chickenwing.csv

limber motion "$bvh" --json >bvh.json
holds bvh.json '.flaps == 3 and .rein_shakes == 0 and .left_only_flaps == 0 and (.seconds - 3.87 | fabs) < 0.01'
limber motion "$csv" --json >csv.json
holds csv.json '.flaps == 3 and .left_arm_range > 80'
limber motion "$data/bvh/sword_02_09.bvh" --json >out
holds out '.flaps == 0 and .right_only_flaps == 3 and .symmetry < 50 and .left_peak_spin == null'

same() { limber motion "$2" --json | cmp -s - "$1" || fail "$2 reads differently"; }
sed 's/\r\?$/\r/; s/JOINT /JOINT mixamorig:/' "$bvh" | iconv -t UTF-16 >'other name.txt'
same bvh.json 'other name.txt'
{ printf '\xef\xbb\xbfWings, take 1\n\ntime;x;y\n'; tr ',.' ';,' <"$csv"; printf ';;;\n'; } >semicolons.csv
same csv.json semicolons.csv
tr , '\t' <"$csv" >tabs.csv
same csv.json tabs.csv

head -n -5 "$bvh" >cut.bvh
expect 1 'a number should come here, not the end of the file' limber motion cut.bvh
sed 's/ForeArm/Thing/' "$bvh" >armless.bvh
expect 1 'no bones are named' limber motion armless.bvh
sed '3s/,[^,]*,/,oops,/' "$csv" >word.csv
expect 1 'word.csv:3:1: "oops" in column 2' limber motion word.csv
sed 's/^[0-9]*/5.14E+10/' "$csv" >rounded.csv
expect 1 'all their digits' limber motion rounded.csv
echo hello >hello.txt
expect 1 'neither a BVH file nor' limber motion hello.txt

# A recording of the same body gives the same count.
limber play flight --body "$bvh" --headless --record flown.limb >/dev/null
limber motion flown.limb --json >out
holds out '.flaps == 3'
