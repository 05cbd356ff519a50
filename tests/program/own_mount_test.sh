# An author's own mount: played, recorded, replayed and broken.
source "$(dirname "$0")/common.sh"
fox=$project/../shared/data/gltf/Fox.glb
[ -f "$fox" ] || exit 77

# track FILE: writes fox.yaml, a track whose own mount has that model.
track() {
    cat "$project/content/race/levels/green.yaml" - >fox.yaml <<END
mounts:
  - {id: fox, title: Fox, length: 2, width: 0.6,
     model: {file: $1, length: 3, clips: [{name: walk, take: Walk}, {name: gallop, take: Run}]}}
END
}

cat "$fox" >fox.glb
track fox.glb
limber check fox.yaml >out
limber play race --level fox.yaml --autopilot --headless --seed 1 --set racers=1 --seconds 8 --record fox.limb >out
head -c 90000 "$fox" >fox.glb
expect 1 '"fox.glb": it is damaged' limber check fox.yaml
expect 1 '"fox.glb": it is damaged' limber play race --level fox.yaml --autopilot --headless

# The recording carries the model, so its picture differs from that of the pig which would stand in.
limber replay fox.limb --verify >out
limber replay fox.limb --at 7 --shot fox.png --size 160x90 >out
cat "$fox" >fox.glb
truncate -s 5M fox.glb
limber play race --level fox.yaml --autopilot --headless --seed 1 --set racers=1 --seconds 8 --record heavy.limb >out
limber replay heavy.limb --at 7 --shot heavy.png --size 160x90 >out
! cmp -s fox.png heavy.png || fail "the fox was not drawn"

rm fox.glb
expect 1 '"fox.glb" is missing' limber check fox.yaml
printf 'kind: land\nterrain: {tiles: 8}\ntour: [[0, 9, 9], [0, 0, 0]]\nsorts: [{id: fox, model: {file: fox.glb}}]\n' >land.yaml
expect 1 'land.yaml:4:' limber check land.yaml
