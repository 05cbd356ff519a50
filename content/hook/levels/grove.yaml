kind: hook-level
title: The Grove
summary: Free practice, with one of everything.
order: 9
music: menu
forest: {seed: 4, spacing: 30, depth: 150}
atmosphere: {sky: '#4c9ccc', fog: '#d4dcc0', mist: '#88b4b0', sun: '#fff0c8', ambient: '#b4bcd0',
             sun_yaw: 70, sun_pitch: 48, visibility: 170, mist_height: 19, clouds: 0.55}

checkpoints:
  - {id: middle, title: The grove, at: [0, 44, 0], radius: 19}
  - {id: finish, at: [0, 44, -78], radius: 20}

decks:
  - {at: [0, 44, 0], width: 26, length: 26, material: moss}
  - {at: [-80, 36, 0], width: 22, length: 18}
  - {at: [43, 67, 0], width: 16, length: 16, material: stone}
  - {at: [0, 37, 80], width: 20, length: 22}
  - {at: [0, 44, -78], width: 22, length: 32, material: stone}

crystals:
  # A ring to swing round
  - {at: [22, 68, -38]}
  - {at: [43, 68, -8]}
  - {at: [34, 68, 28]}
  - {at: [0, 68, 44]}
  - {at: [-34, 68, 28]}
  - {at: [-43, 68, -8]}
  - {at: [-22, 68, -38]}
  - {at: [-10, 59, 4]}
  # A fog to fly through
  - {at: [-12, 60, 76]}

drifters:
  # A wanderer round the ring
  - {at: [0, 64, 0], sway: [0, 0, -30], orbit: [30, 0, 0], period: 24}

vines:
  # The way out
  - {at: [0, 58, -31], stretch: 11}

platforms:
  # A raft to haul
  - {at: [-40, 28, 0], width: 9, length: 9, ropes: 32}

winds:
  # A wind to ride
  - {at: [24, 51, 0], size: [18, 50, 20], velocity: [0, 23, 0]}

fogs:
  # A fog to fly through
  - {at: [0, 48, 62], size: [48, 52, 8]}

# A word of welcome, which soon goes.
triggers:
  - event: checkpoint
    repeat: true
    actions:
      - do: clear
  - checkpoint: middle
    wait: 1
    actions:
      - do: say
        text: Play as you like. The vine straight ahead leads to the way out.
  - checkpoint: middle
    wait: 9
    actions:
      - do: clear
