kind: hook-level
title: First Light
summary: Learn to hook, swing and reel, one thing at a time.
order: 0
next: forest
music: menu
forest: {seed: 3, spacing: 30, depth: 150}
atmosphere: {sky: '#7fa3c0', fog: '#e0c8bc', mist: '#a4a5b8', sun: '#ffdca6', ambient: '#a8a6c4',
             sun_yaw: -42, sun_pitch: 26, visibility: 170, mist_height: 21, clouds: 0.4}

checkpoints:
  - {id: start, at: [0, 52, 8], radius: 4}
  - {id: swing, title: The first swing, at: [0, 52, -20], radius: 4.5}
  - {id: reel, title: Reeling in, at: [0, 42, -57], radius: 17}
  - {id: fling, title: The fling, at: [0, 48, -98], radius: 16}
  - {id: pair, title: Both hands, at: [0, 55, -158], radius: 17}
  - {id: chain, title: Hand over hand, at: [0, 44, -205], radius: 16}
  - {id: finish, at: [0, 26, -286], radius: 18}

decks:
  - {at: [0, 52, 0], width: 13, length: 26}
  - {at: [0, 52, -20.5], width: 12, length: 9}
  - {at: [0, 42, -57], width: 20, length: 26}
  - {at: [0, 48, -98], width: 20, length: 24}
  - {at: [0, 55, -158], width: 20, length: 26}
  - {at: [0, 44, -205], width: 18, length: 24}
  - {at: [0, 26, -286], width: 22, length: 28}

crystals:
  - {at: [0, 75, -38], radius: 1.6}
  - {at: [0, 66, -93], radius: 1.6}
  - {at: [0, 64, -130], radius: 1.6}
  - {at: [-11, 85, -186], radius: 1.6}
  - {at: [11, 85, -186], radius: 1.6}
  - {at: [-3, 69, -234], radius: 1.6}
  - {at: [3, 65, -264], radius: 1.6}

triggers:
  # Looking, walking and jumping.
  - id: look
    actions:
      - {do: say, text: Look around. There is a marker to your left.}
      - {do: point, at: [-16, 56, 2]}
  - id: walk
    after: look
    until: jump
    checkpoint: start
    facing: [-16, 56, 2]
    cone: 22
    wait: 0.2
    actions:
      - {do: praise}
      - {do: say, text: "Walk to the marker: {forward} goes forward."}
      - {do: point, at: [0, 53, -7]}
  - id: jump
    checkpoint: start
    at: [0, 53.6, -9]
    radius: 7
    actions:
      - {do: praise}
      - {do: say, text: "Run at the gap, and jump with {jump}."}
      - {do: point, at: [0, 53, -20]}

  # Aiming, firing, swinging and letting go. A fall starts the lesson again.
  - id: aim
    checkpoint: swing
    actions:
      - {do: say, text: Look up at the crystal. The crosshair fills in when a hook can reach it.}
      - {do: point, at: [0, 75, -38]}
  - id: fire
    after: aim
    until: step-off
    checkpoint: swing
    facing: [0, 75, -38]
    cone: 6
    wait: 0.3
    actions: &fire
      - {do: say, text: "Press {fire_right} once to fire your right hook."}
      - {do: point, at: [0, 75, -38]}
  - id: step-off
    checkpoint: swing
    event: attach
    repeat: true
    actions:
      - {do: praise}
      - {do: say, text: The beam holds you. Walk off the edge and swing.}
      - {do: point, at: [0, 43, -57]}
  - checkpoint: swing
    after: step-off
    at: [0, 48, -53]
    radius: 13
    repeat: true
    actions:
      - {do: say, text: "Over the deck, fire the same hook again to let go."}
  - {checkpoint: swing, event: respawn, repeat: true, actions: *fire}
  - checkpoint: swing
    event: bounce
    repeat: true
    actions:
      - {do: say, text: Hooks bounce off wood. Aim at the glowing crystal.}
      - {do: point, at: [0, 75, -38]}

  # Reeling.
  - checkpoint: reel
    actions: &reel
      - {do: say, text: The next deck is higher. Walk up to the edge and hook the crystal above it.}
      - {do: point, at: [0, 66, -93]}
  - checkpoint: reel
    event: attach
    repeat: true
    actions:
      - {do: clear}
      - {do: say, text: "Hold {reel} to reel yourself all the way in."}
  - checkpoint: reel
    at: [0, 65, -93]
    radius: 5
    wait: 1.8
    repeat: true
    actions:
      - {do: praise}
      - {do: say, text: "Now let go, and drop to the deck."}
  - {checkpoint: reel, event: respawn, repeat: true, actions: *reel}

  # Flinging.
  - checkpoint: fling
    actions: &fling
      - {do: say, text: Reeling builds speed. Hook the next crystal.}
      - {do: point, at: [0, 64, -130]}
  - checkpoint: fling
    event: attach
    repeat: true
    actions:
      - {do: say, text: "Hold {reel}, and let go just before the crystal."}
      - {do: point, at: [0, 56, -158]}
  - {checkpoint: fling, event: respawn, repeat: true, actions: *fling}

  # Two hooks at once.
  - checkpoint: pair
    actions: &pair
      - {do: say, text: "You have two hooks. Put the left one on this crystal with {fire_left}."}
      - {do: point, at: [-11, 85, -186]}
  - checkpoint: pair
    event: attach
    repeat: true
    actions:
      - {do: say, text: Now hook the other crystal with your free hand.}
      - {do: point, at: [11, 85, -186]}
  - checkpoint: pair
    event: both
    repeat: true
    actions:
      - {do: praise}
      - {do: say, text: Two beams swing straight and steady. Walk off the edge.}
      - {do: point, at: [0, 45, -205]}
  - checkpoint: pair
    at: [0, 52, -202]
    radius: 13
    repeat: true
    actions:
      - {do: say, text: Now let go of both.}
  - {checkpoint: pair, event: respawn, repeat: true, actions: *pair}

  # One swing into the next.
  - checkpoint: chain
    actions: &chain
      - {do: say, text: This gap takes two swings. Begin with the near crystal.}
      - {do: point, at: [-3, 69, -234]}
  - checkpoint: chain
    at: [3, 65, -264]
    radius: 38
    repeat: true
    actions:
      - {do: say, text: "Hook the far crystal with your free hand, and let the first one go."}
      - {do: point, at: [3, 65, -264]}
  - checkpoint: chain
    at: [2, 33, -282]
    radius: 16
    repeat: true
    actions:
      - {do: say, text: Let go over the deck.}
      - {do: point, at: [0, 27, -286]}
  - {checkpoint: chain, event: respawn, repeat: true, actions: *chain}
  - checkpoint: chain
    at: [0, 40, -250]
    radius: 28
    wait: 12
    repeat: true
    actions:
      - {do: say, text: "Left hanging? Reel in, or press {respawn} to go back."}
  - event: finish
    actions:
      - {do: clear}
