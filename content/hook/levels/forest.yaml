kind: hook-level
title: The Crimson Wood
summary: Fourteen crossings, each a matter of timing.
order: 1
next: gorge
music: forest
forest: {seed: 1, spacing: 30, depth: 150}
atmosphere: {sky: '#5a7692', fog: '#b8b6c0', mist: '#76849e', sun: '#ffdcb4', ambient: '#949cbc',
             sun_yaw: 55, sun_pitch: 32, visibility: 170, mist_height: 21, clouds: 0.45}

checkpoints:
  - {id: gap, title: The first gap, at: [0, 56, 0], radius: 11}
  - {id: three, title: Three in a row, at: [0, 49, -50], radius: 13}
  - {id: perch, title: The high perch, at: [0, 43, -175], yaw: -30, radius: 13}
  - {id: under, title: Under the palisade, at: [23, 60, -216], radius: 12}
  - {id: giant, title: Round the giant, at: [23, 36, -276], radius: 15}
  - {id: ladder, title: The ladder, at: [-23, 33, -334], yaw: 90, radius: 14}
  - {id: window, title: The window, at: [-103, 66, -334], yaw: 60, radius: 12}
  - {id: pin, title: The pinhead, at: [-155, 54, -364], yaw: 30, radius: 13}
  - {id: sling, title: The slingshot, at: [-178, 45, -404], radius: 5}
  - {id: over, title: Over the top, at: [-178, 51, -450], radius: 17}
  - {id: leap, title: The leap, at: [-178, 61, -552], yaw: -45, radius: 13}
  - {id: bough, title: The crystal boughs, at: [-95, 40, -635], radius: 17}
  - {id: run, title: The last run, at: [-89, 34, -775], yaw: 30, radius: 15}
  - {id: vine, title: The way on, at: [-265, 32, -849], yaw: 110, radius: 16}
  - {id: finish, at: [-333, 50, -824], yaw: 110, radius: 17, airborne: true}

decks:
  - {at: [0, 56, 0], width: 14, length: 16}
  - {at: [0, 49, -50], width: 16, length: 20}
  - {at: [0, 43, -175], yaw: -30, width: 16, length: 20}
  - {at: [23, 60, -216], width: 14, length: 18}
  - {at: [23, 36, -276], width: 18, length: 24}
  - {at: [-23, 33, -334], yaw: 90, width: 18, length: 20}
  - {at: [-103, 66, -334], yaw: 60, width: 14, length: 18}
  - {at: [-155, 54, -364], yaw: 30, width: 16, length: 20}
  - {at: [-178, 45, -404], width: 7, length: 7}
  - {at: [-178, 51, -450], width: 18, length: 28}
  - {at: [-178, 61, -552], yaw: -45, width: 16, length: 20}
  - {at: [-95, 40, -635], width: 20, length: 26}
  - {at: [-89, 34, -775], yaw: 30, width: 18, length: 22}
  - {at: [-265, 32, -849], yaw: 110, width: 20, length: 24}

crystals:
  # The first gap
  - {at: [0, 76, -25]}
  # Three in a row
  - {at: [-4, 68, -78]}
  - {at: [5, 67, -113]}
  - {at: [-3, 66, -148]}
  # The high perch
  - {at: [13.5, 64, -198.5], cord: 10}
  # Under the palisade
  - {at: [23, 52, -244], cord: 3.5}
  # Round the giant
  - {at: [26, 57, -306]}
  - {at: [9, 57, -336]}
  # The ladder
  - {at: [-48, 48, -327]}
  - {at: [-70, 64, -341]}
  - {at: [-91, 77, -330], cord: 6}
  # The window
  - {at: [-126.5, 85, -347.5]}
  # The pinhead
  - {at: [-169.5, 74, -389]}
  # The slingshot
  - {at: [-188, 63, -428]}
  - {at: [-168, 63, -428]}
  # Over the top
  - {at: [-178, 72, -483], cord: 14}
  - {at: [-178, 78, -526]}
  # The leap
  - {at: [-139, 60, -591]}
  # The last run
  - {at: [-103.5, 54, -800]}
  - {at: [-129, 54, -828]}
  - {at: [-160, 56, -849.5]}
  - {at: [-196.5, 56, -861]}
  - {at: [-234.5, 55, -859.5]}

vines:
  # The way on
  - {at: [-293, 46, -838.5], stretch: 13}

walls:
  # Under the palisade
  - {at: [23, 75, -244], width: 44, height: 38}
  # The window
  - {at: [-151.5, 62, -346], yaw: 60, width: 16, height: 60}
  - {at: [-137.5, 62, -370], yaw: 60, width: 16, height: 60}
  - {at: [-144.5, 44.5, -358], yaw: 60, width: 12, height: 25}
  - {at: [-144.5, 80, -358], yaw: 60, width: 12, height: 24}
  # Over the top
  - {at: [-178, 41, -495], width: 44, height: 52}
  # The crystal boughs
  - {at: [-106.5, 36, -673], width: 21, height: 36}
  - {at: [-83.5, 36, -711], width: 21, height: 36}
  - {at: [-106.5, 35.5, -749], width: 21, height: 35}

trees:
  # Under the palisade
  - {at: [-1, 0, -244], radius: 5, height: 118}
  - {at: [47, 0, -244], radius: 5, height: 118}
  # Round the giant
  - {at: [6, 0, -312], radius: 11, height: 135}
  # The window
  - {at: [-156.5, 0, -337], radius: 5, height: 118}
  - {at: [-132.5, 0, -379], radius: 5, height: 118}
  # Over the top
  - {at: [-202, 0, -495], radius: 5, height: 118}
  - {at: [-154, 0, -495], radius: 5, height: 118}
  # The crystal boughs
  - {at: [-119, 0, -669], radius: 5, height: 118}
  - {at: [-71, 0, -707], radius: 5, height: 118}
  - {at: [-119, 0, -745], radius: 5, height: 118}
  # The last run
  - {at: [-119, 0, -854.5], radius: 5, height: 118}

boughs:
  # The crystal boughs
  - {from: [-119, 57, -669], to: [-79, 61, -669], radius: 1.6, grip: true}
  - {from: [-71, 57, -707], to: [-111, 61, -707], radius: 1.6, grip: true}
  - {from: [-119, 56, -745], to: [-79, 60, -745], radius: 1.6, grip: true}
  # The last run
  - {from: [-119, 25, -854.5], to: [-165, 21, -827], radius: 1.8}

diaries:
  - title: The first page
    at: [-5, 49, -47]
    lines:
      - If you are reading this, you have crossed one gap, and your knees have told you about it.
      - I tend the lanterns in the valley. Or I did, until the mist came in at the windows.
      - Every winter it stands a little higher. My grandmother said it was kept down from up here.
      - She left me two hooks, and no instructions.
  - title: The second page
    at: [-176.5, 61, -546.5]
    lines:
      - The decks were built by many hands. I can tell by the knots.
      - But the newest plank is older than I am, and the crystals ahead of me are almost dark.
      - Here is an odd thing. When I look back, the ones that I swung from are shining.
      - I shall go on, and I shall look back more often.

# A hint comes after two falls at a crossing, and goes at the next checkpoint.
triggers:
  - event: checkpoint
    repeat: true
    actions:
      - do: clear
  - checkpoint: gap
    event: respawn
    count: 2
    actions:
      - do: say
        text: Hook the crystal from the edge, and let go as you start to rise.
  - checkpoint: three
    event: respawn
    count: 2
    actions:
      - do: say
        text: Let go while you are still rising, and hook the next crystal at the top of your flight.
  - checkpoint: perch
    event: respawn
    count: 2
    actions:
      - do: say
        text: Reel at full speed, and let go just short of the crystal.
  - checkpoint: under
    event: respawn
    count: 2
    actions:
      - do: say
        text: Hook the crystal below the logs, step off, and hold on until you rise on the far side.
  - checkpoint: giant
    event: respawn
    count: 2
    actions:
      - do: say
        text: Swing wide of the trunk, and take the second crystal as soon as you see it.
  - checkpoint: ladder
    event: respawn
    count: 2
    actions:
      - do: say
        text: Reel up to each crystal, and hook the one above before you let go.
  - checkpoint: window
    event: respawn
    count: 2
    actions:
      - do: say
        text: Let go a moment after the lowest point, when the window is straight ahead.
  - checkpoint: pin
    event: respawn
    count: 2
    actions:
      - do: say
        text: You are slowest at the end of a swing. Let go there, and drop.
  - checkpoint: sling
    event: respawn
    count: 2
    actions:
      - do: say
        text: Hook both crystals, reel both, and let go of both before you pass between them.
  - checkpoint: over
    event: respawn
    count: 2
    actions:
      - do: say
        text: Fling yourself over the logs. There is another crystal behind them.
  - checkpoint: leap
    event: respawn
    count: 2
    actions:
      - do: say
        text: The crystal is out of reach from the deck. Run, jump, and fire when the crosshair fills in.
  - checkpoint: bough
    event: respawn
    count: 2
    actions:
      - do: say
        text: These boughs take a hook anywhere. Hook them on the side that the logs leave open.
  - checkpoint: run
    event: respawn
    count: 2
    actions:
      - do: say
        text: Reel a little at the bottom of each swing to keep your height.
  - checkpoint: vine
    wait: 1
    actions:
      - do: say
        text: That bulb hangs on a stretchy vine. Hook it from near the edge.
  - checkpoint: vine
    event: respawn
    count: 2
    actions:
      - do: say
        text: Stand near the edge, hook the bulb, and reel until it will stretch no further.
  - checkpoint: vine
    event: attach
    repeat: true
    actions:
      - do: say
        text: "Hold {reel} to stretch the vine."
  - checkpoint: vine
    event: taut
    repeat: true
    actions:
      - do: say
        text: Now stop reeling, and it will throw you.
  - checkpoint: vine
    event: fling
    repeat: true
    actions:
      - do: clear
