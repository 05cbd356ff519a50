# limber players.
source "$(dirname "$0")/common.sh"

players() { limber players "$@" --data data; }
play() { limber play maze --level pond --headless --seconds 0.1 --data data --json "$@"; }
recordings() { find "$1/recordings" -type f | wc -l; }

printf 'Class 3B;\r\nSurname;First name\r\nLee;Ann\r\nEk;Bo\r\nQuixley;Cy\r\n' >class.csv
play --player 'bo ek' >/dev/null
players import class.csv --json >out
holds out '.imported == ["Ann Lee", "Bo Ek", "Cy Quixley"]'
players import class.csv >/dev/null
play --player 'Cy Quixley' >/dev/null
play --player 'Cy Quixley' --record own.limb >/dev/null
play --player Guest >/dev/null
players --json >out
holds out 'map([.name, .plays, .class]) ==
    [["Ann Lee", 0, "here"], ["bo ek", 1, "here"], ["Cy Quixley", 2, "here"], ["Guest", 1, null]]'

players rename 'BO EK' 'Bo Ek'
expect 1 'already a player called "Ann Lee"' players rename 'Bo Ek' 'ann lee'
expect 1 'no player called "Di"' players rename Di Dee
expect 2 'quotes round a name' players rename Bo Ek Bob
expect 2 'did you mean' players imprt class.csv
printf 'PK\3\4\0\0' >class.xlsx
expect 1 'class.xlsx: this is not text' players import class.xlsx
printf 'Ann\r\nŁucja\r\n' | iconv -t WINDOWS-1250 >old.csv
expect 1 'old.csv:2: this is not UTF-8' players import old.csv
for encoding in UTF-8 UTF-16; do
    printf 'Prénom\r\nZoë\r\nJosé\r\n' | iconv -t $encoding >saved.csv
    limber players import saved.csv --data $encoding --json >out
    holds out '.imported == ["Zoë", "José"]'
done

# A backup is a data folder, with nothing of anyone who was not asked for.
players backup all/
players backup one 'Cy Quixley'
expect 1 'a new folder' players backup all
expect 1 'class.csv' players backup class.csv/inside
[ "$(limber players --data all)" = "$(players)" ] || fail "the backup has $(limber players --data all)"
[ "$(limber players --data one)" = 'Cy Quixley: 2 plays, in the class' ] || fail "it has others"
[ "$(recordings all) $(recordings one)" = '4 2' ] || fail "recordings are missing: $(find all one)"
! grep -rq 'Ann Lee' one || fail "a name is left in the backup"
(cd one && limber replay "$(sqlite3 library.db 'SELECT recording FROM plays WHERE id = 3')" --verify) >out

expect 1 'add --yes' players delete 'Cy Quixley' </dev/null
players delete 'cy quixley' --yes
players --json >out
holds out 'map(.name) == ["Ann Lee", "Bo Ek", "Guest"]'
[ "$(recordings data)" = 2 ] || fail "the recordings are $(ls data/recordings)"
[ -e own.limb ] || fail "a file outside the data folder was deleted"
! grep -rqi quixley data || fail "the name is still in the data folder"
