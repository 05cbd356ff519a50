kind: hook-level
title: The Heights
summary: Rafts on ropes, and all that you have learned, by night.
order: 3
music: heights
forest: {seed: 3, spacing: 30, depth: 150}
atmosphere: {sky: '#0e1438', fog: '#3c4c7c', mist: '#28345c', sun: '#b4ccff', ambient: '#6c7cb4',
             sun_yaw: 25, sun_pitch: 33, visibility: 160, mist_height: 21, clouds: 0.1}

checkpoints:
  - {id: afar, title: From afar, at: [0, 62, 0], radius: 19}
  - {id: windup, title: Winding up, at: [0, 54, -86], yaw: 20, radius: 14}
  - {id: blade, title: The cutting edge, at: [-20, 64, -141], radius: 15}
  - {id: sail, title: Under sail, at: [-20, 42, -241], yaw: -30, radius: 15}
  - {id: wheel, title: The wheels, at: [13, 58, -298], radius: 15}
  - {id: lift, title: The lift, at: [13, 47, -426], yaw: 30, radius: 17}
  - {id: chain, title: Vine to vine, at: [-31, 67, -502], yaw: -10, radius: 19}
  - {id: meet, title: The meeting, at: [-6, 47, -646], yaw: -30, radius: 19}
  - {id: storm, title: The storm, at: [44, 50, -733], radius: 16}
  - {id: last, title: The last climb, at: [44, 36, -859], radius: 17}
  - {id: summit, title: The keeper's tower, at: [44, 62, -1001], radius: 21}
  - {id: finish, at: [44, 58, -1061], radius: 18}

decks:
  - {at: [0, 62, 0], width: 20, length: 30, material: stone}
  - {at: [0, 54, -86], yaw: 20, width: 18, length: 20}
  - {at: [-20, 64, -141], width: 18, length: 22, material: moss}
  - {at: [-20, 42, -241], yaw: -30, width: 18, length: 22, material: stone}
  - {at: [13, 58, -298], width: 18, length: 22}
  - {at: [13, 47, -426], yaw: 30, width: 20, length: 26, material: stone}
  - {at: [-31, 67, -502], yaw: -10, width: 22, length: 30, material: moss}
  - {at: [-6, 47, -646], yaw: -30, width: 22, length: 30}
  - {at: [44, 50, -733], width: 20, length: 24, material: stone}
  - {at: [44, 36, -859], width: 20, length: 26}
  - {at: [44, 62, -1001], width: 24, length: 34, material: stone}
  - {at: [44, 58, -1061], width: 22, length: 26, material: stone}

crystals:
  # From afar
  - {at: [9, 75, -5]}
  # Winding up
  - {at: [6.5, 73, -68]}
  # The cutting edge
  - {at: [-20, 67, -215]}
  # The meeting
  - {at: [-13, 66, -634]}
  # The storm
  - {at: [44, 63, -829]}
  # The last climb
  - {at: [35, 49, -862]}
  # The keeper's tower
  - {at: [44, 83, -1037]}

drifters:
  # The wheels
  - {at: [13, 77, -342], sway: [0, 0, -16], orbit: [12, 0, 0], period: 11}
  - {at: [13, 77, -390], sway: [0, 0, 16], orbit: [12, 0, 0], period: 11}
  # The meeting
  - {at: [32, 74, -712], sway: [10.5, 0, 6], period: 10}

vines:
  # The lift
  - {at: [-11, 86, -467.5], stretch: 10}
  # Vine to vine
  - {at: [-25.5, 76, -534.5], stretch: 9}
  - {at: [-16, 73, -586.5], stretch: 13}
  # The last climb
  - {at: [44, 74, -967], stretch: 9}

platforms:
  # From afar
  - {at: [0, 44, -44], width: 8, length: 8, ropes: 36}
  # Winding up
  - {at: [-5.5, 54, -101], yaw: 20, width: 9, length: 9, ropes: 36}
  # The cutting edge
  - {at: [-20, 49, -177], width: 12, length: 12, ropes: 26}
  # Under sail
  - {at: [-11.5, 42, -255.5], yaw: -30, width: 9, length: 9, ropes: 44}
  # The meeting
  - {at: [4.5, 47, -664], yaw: -30, width: 9, length: 9, ropes: 36}
  # The last climb
  - {at: [44, 19, -900], width: 8, length: 8, ropes: 34}

winds:
  # Under sail
  - {at: [-3, 51.5, -271], size: [20, 29, 47], yaw: -30, velocity: [7, 0, -11.5], period: 16}
  # The lift
  - {at: [2, 53.5, -445], size: [18, 45, 16], yaw: 30, velocity: [0, 22, 0], period: 10}
  # The storm
  - {at: [44, 50, -769], size: [24, 28, 48], velocity: [0, 11, -25], period: 9}
  # The last climb
  - {at: [44, 39, -938], size: [24, 46, 22], velocity: [0, 22, -2]}

fogs:
  # The lift
  - {at: [-20.5, 74, -484.5], size: [64, 74, 7], yaw: 30}
  # Vine to vine
  - {at: [-22, 68, -552.5], size: [64, 70, 7], yaw: -10}
  # The storm
  - {at: [44, 53, -795], size: [64, 66, 8]}

diaries:
  - title: The fifth page
    at: [-25, 64, -137]
    lines:
      - I have been round the whole wood four times now. I am very fit, and it is not enough.
      - One person can hold the mist where it is. One person cannot send it back.
      - I used to think that the keeper stayed because she loved the place.
      - Now I think that she never dared to stop for long enough to go and ask for help.
  - title: The last page
    at: [48, 62, -1004]
    lines:
      - From this tower you can see the road, and every roof in the valley.
      - I am going down. The mist will gain on us while I am gone, and that cannot be helped.
      - I shall knock on every door, and leave a pair of hooks with anyone who will take them.
      - If you have come this far, then somebody did. Go and ring the morning in.

# A hint comes after two falls at a crossing, and goes at the next checkpoint.
triggers:
  - event: checkpoint
    repeat: true
    actions:
      - do: clear
  - checkpoint: afar
    event: respawn
    count: 2
    actions:
      - do: say
        text: Brace on the crystal, reel the raft in, and ride it until it stops rising.
  - checkpoint: windup
    wait: 1
    actions:
      - do: say
        text: "Step on the raft. Hook its floor, then the crystal behind you, and hold {reel}."
  - checkpoint: windup
    event: respawn
    count: 2
    actions:
      - do: say
        text: From the raft, hook its floor and the crystal behind you. Reel, let go, and jump at the far end.
  - checkpoint: windup
    event: haul
    repeat: true
    actions:
      - do: say
        text: Wind it as high as it goes, let go of both, and ride.
  - checkpoint: blade
    wait: 1
    actions:
      - do: say
        text: Unbraced, it is you who move. Pull yourself onto the raft, and stay above it.
  - checkpoint: blade
    event: respawn
    count: 2
    actions:
      - do: say
        text: A raft cuts a rope that passes under it. Jump, hook its top, and reel at once.
  - checkpoint: sail
    event: respawn
    count: 2
    actions:
      - do: say
        text: Board the raft while the air is still, and jump off when the gust has carried it up.
  - checkpoint: wheel
    event: respawn
    count: 2
    actions:
      - do: say
        text: Take the first as it comes toward you, and change when the two are close.
  - checkpoint: lift
    event: respawn
    count: 2
    actions:
      - do: say
        text: Jump as the gust begins, and hook the bulb from the top.
  - checkpoint: chain
    event: respawn
    count: 2
    actions:
      - do: say
        text: Hook the second bulb as you come out of the fog, and reel at once.
  - checkpoint: meet
    event: respawn
    count: 2
    actions:
      - do: say
        text: Wind up, ride, and hook the wanderer from the top of the swing.
  - checkpoint: storm
    event: respawn
    count: 2
    actions:
      - do: say
        text: Ride the gust into the fog, and hook the crystal as you come out.
  - checkpoint: last
    event: respawn
    count: 2
    actions:
      - do: say
        text: Ride the raft over, let the wind lift you, and take the vine from the top.

ending:
  - Behind you, the whole way that you came is alight.
  - The mist slides down the trunks, and out of the valley, one street at a time.
  - It will be back. It always is.
  - But far off, at the edge of the wood, a crystal that you never touched begins to shine.
  - And then another.

credits:
  - Hook
  - A game of Limber
  - Made by the Limber maintainers
  - Every tree, sound and tune was built from text
  - Voice by Flite
  - Instruments by FluidSynth and the Fluid R3 soundfont
  - Set in Inter
  - Free software, under the GNU GPL
  - Thank you for playing
