kind: hook-level
title: The Windy Gorge
summary: Vines, fog and wind, as the light goes.
order: 2
next: heights
music: gorge
forest: {seed: 2, spacing: 30, depth: 150}
atmosphere: {sky: '#38407a', fog: '#c08c88', mist: '#5c5484', sun: '#ffb070', ambient: '#8884b4',
             sun_yaw: 18, sun_pitch: 17, visibility: 165, mist_height: 21, clouds: 0.5}

checkpoints:
  - {id: vine, title: The long throw, at: [0, 46, 0], radius: 19}
  - {id: blind, title: Into the dark, at: [0, 46, -78], yaw: -20, radius: 20}
  - {id: beyond, title: What lies beyond, at: [27, 44, -153], radius: 20}
  - {id: lift, title: The updraught, at: [27, 37, -253], yaw: 30, radius: 15}
  - {id: hover, title: Becalmed, at: [5, 64, -291], radius: 14}
  - {id: gust, title: Gusts, at: [39, 52, -391], yaw: -20, radius: 16}
  - {id: ferry, title: The ferry, at: [74, 40, -486], radius: 21}
  - {id: cross, title: The crosswind, at: [74, 32, -598], yaw: 30, radius: 17}
  - {id: catch, title: A vine on the wing, at: [133, 26, -680], yaw: -60, radius: 21}
  - {id: haul, title: The hanging raft, at: [233, 43, -738], yaw: -30, radius: 19}
  - {id: out, title: The way up, at: [274, 35, -808], yaw: -30, radius: 15}
  - {id: finish, at: [328, 69, -902], yaw: -30, radius: 17, airborne: true}

decks:
  - {at: [0, 46, 0], width: 20, length: 30, material: moss}
  - {at: [0, 46, -78], yaw: -20, width: 22, length: 32, material: moss}
  - {at: [27, 44, -153], width: 22, length: 32}
  - {at: [27, 37, -253], yaw: 30, width: 18, length: 22, material: stone}
  - {at: [5, 64, -291], width: 18, length: 20, material: stone}
  - {at: [39, 52, -391], yaw: -20, width: 20, length: 24}
  - {at: [74, 40, -486], width: 22, length: 34, material: moss}
  - {at: [74, 32, -598], yaw: 30, width: 20, length: 26}
  - {at: [133, 26, -680], yaw: -60, width: 24, length: 34, material: stone}
  - {at: [233, 43, -738], yaw: -30, width: 22, length: 30}
  - {at: [274, 35, -808], yaw: -30, width: 20, length: 22, material: moss}

crystals:
  # What lies beyond
  - {at: [27, 64, -189]}
  - {at: [27, 63, -227]}
  # Becalmed
  - {at: [30, 75, -373]}
  # The crosswind
  - {at: [57, 55, -627.5]}
  # A vine on the wing
  - {at: [165, 47, -698.5]}
  # The hanging raft
  - {at: [227, 56, -746]}

drifters:
  # The ferry
  - {at: [74, 58, -548], sway: [0, 0, -26], period: 13}

vines:
  # The long throw
  - {at: [0, 60, -32], stretch: 11}
  # Into the dark
  - {at: [11.5, 60, -109], stretch: 11}
  # A vine on the wing
  - {at: [195.5, 51, -716], stretch: 12}
  # The way up
  - {at: [288.5, 46, -833], stretch: 11}

platforms:
  # The hanging raft
  - {at: [254, 27, -774.5], yaw: -30, width: 9, length: 9, ropes: 32}

winds:
  # The updraught
  - {at: [15.5, 46, -273], size: [22, 54, 20], yaw: 30, velocity: [0, 23, 0]}
  # Becalmed
  - {at: [7, 62, -332.5], size: [30, 24, 61], velocity: [0, 10.5, -6]}
  # Gusts
  - {at: [52.5, 51, -428.5], size: [24, 30, 56], yaw: -20, velocity: [9, 11, -24.5], period: 9}
  # The crosswind
  - {at: [79, 28, -647], size: [74, 32, 32], yaw: 30, velocity: [23.5, 11.5, -13.5]}
  # The way up
  - {at: [310, 44, -870.5], size: [32, 50, 40], yaw: -30, velocity: [8, 22, -14]}

fogs:
  # Into the dark
  - {at: [21, 54, -135.5], size: [64, 76, 10], yaw: -20}
  # What lies beyond
  - {at: [27, 51, -204.5], size: [64, 66, 7]}
  # A vine on the wing
  - {at: [215.5, 44, -728], size: [64, 64, 7], yaw: -60}
  # The way up
  - {at: [298, 45, -849], size: [64, 68, 7], yaw: -30}

walls:
  # Becalmed
  - {at: [1, 63, -364], width: 32, height: 34}

trees:
  # Becalmed
  - {at: [-17, 0, -364], radius: 5, height: 118}

diaries:
  - title: The third page
    at: [-8.5, 46, -75]
    lines:
      - I sat on one deck for a whole day, to see what the crystals would do.
      - They dimmed. By evening the mist had climbed to the second rung of the stump.
      - Then I took one swing, out of temper, and watched it sink a hand's breadth.
      - They do not make light. They only keep what they are given.
  - title: The fourth page
    at: [81, 32, -597.5]
    lines:
      - I found the last keeper's house today, with the kettle on its hook.
      - She had ruled the wall into years, and written in each how many people came through.
      - Ninety. Sixty. Twelve. Then, for a long time, one.
      - Nothing terrible happened here. We built a road, and it was easier.

# A hint comes after two falls at a crossing, and goes at the next checkpoint.
triggers:
  - event: checkpoint
    repeat: true
    actions:
      - do: clear
  - checkpoint: vine
    event: respawn
    count: 2
    actions:
      - do: say
        text: "Where you stand sets the angle. Hold {back} in the air if you are going too far."
  - checkpoint: blind
    wait: 1
    actions:
      - do: say
        text: Fog hides things, but it stops nothing.
  - checkpoint: blind
    event: respawn
    count: 2
    actions:
      - do: say
        text: Trust the vine. There is a deck straight behind the fog.
  - checkpoint: beyond
    event: respawn
    count: 2
    actions:
      - do: say
        text: Let go as you enter the fog, and look up as you leave it.
  - checkpoint: lift
    wait: 1
    actions:
      - do: say
        text: The leaves show the wind. Jump into it.
  - checkpoint: lift
    event: respawn
    count: 2
    actions:
      - do: say
        text: "Jump in, let it lift you, and hold {forward} at the top."
  - checkpoint: hover
    wait: 1
    actions:
      - do: say
        text: This wind only holds you up. Drift, then pull yourself out.
  - checkpoint: hover
    event: respawn
    count: 2
    actions:
      - do: say
        text: The wind holds you up. Hook the crystal to the right, and reel yourself round the logs.
  - checkpoint: gust
    wait: 1
    actions:
      - do: say
        text: This wind comes and goes.
  - checkpoint: gust
    event: respawn
    count: 2
    actions:
      - do: say
        text: Wait at the edge, and jump as the leaves begin to fly.
  - checkpoint: ferry
    wait: 1
    actions:
      - do: say
        text: Some crystals wander.
  - checkpoint: ferry
    event: respawn
    count: 2
    actions:
      - do: say
        text: Hook it as it turns at the near end, and let go at the far end.
  - checkpoint: cross
    event: respawn
    count: 2
    actions:
      - do: say
        text: Swing into the wind, let go, and let it carry you to the right.
  - checkpoint: catch
    event: respawn
    count: 2
    actions:
      - do: say
        text: Hook the bulb early, and stop reeling while it is still ahead of you.
  - checkpoint: haul
    wait: 1
    actions:
      - do: say
        text: "Hook the top of the raft. Brace with your other hook on the crystal, and hold {reel}."
  - checkpoint: haul
    event: respawn
    count: 2
    actions:
      - do: say
        text: Hook the raft and the crystal, reel the raft in, let go of the crystal, and step on.
  - checkpoint: haul
    event: haul
    repeat: true
    actions:
      - do: say
        text: When it is close, let go of the crystal, step on, and ride it across.
  - checkpoint: out
    event: respawn
    count: 2
    actions:
      - do: say
        text: Stretch the vine fully. The wind will do the rest.
