kind: hook-level
title: The Crimson Wood
summary: Thirteen crossings, each a matter of timing.
order: 1
forest: {seed: 1, spacing: 35}
atmosphere: {sky: '#5a7692', fog: '#b8b6c0', mist: '#76849e', sun: '#ffdcb4', ambient: '#949cbc',
             sun_yaw: 55, sun_pitch: 32, visibility: 140, mist_height: 21, clouds: 0.45}

checkpoints:
  - {id: gap, title: The first gap, at: [0, 50, 0], radius: 11}
  - {id: three, title: Three in a row, at: [0, 43, -50], radius: 13}
  - {id: perch, title: The high perch, at: [0, 37, -175], yaw: -30, radius: 13}
  - {id: under, title: Under the palisade, at: [23, 56, -216], radius: 12}
  - {id: giant, title: Round the giant, at: [23, 35, -278], radius: 13}
  - {id: ladder, title: The ladder, at: [-27, 32, -334], yaw: 90, radius: 14}
  - {id: window, title: The window, at: [-109, 65, -334], yaw: 60, radius: 12}
  - {id: pin, title: The pinhead, at: [-161, 53, -364], yaw: 30, radius: 13}
  - {id: sling, title: The slingshot, at: [-185, 45, -406], radius: 5}
  - {id: over, title: Over the top, at: [-185, 51, -468], radius: 13}
  - {id: leap, title: The leap, at: [-185, 61, -566], yaw: -45, radius: 13}
  - {id: bough, title: The crystal boughs, at: [-112, 41, -639], radius: 17}
  - {id: run, title: The last run, at: [-106, 35, -779], yaw: 30, radius: 15}
  - {id: finish, at: [-282, 33, -853], yaw: 110, radius: 16}

decks:
  - {at: [0, 50, 0], width: 14, length: 16}
  - {at: [0, 43, -50], width: 16, length: 20}
  - {at: [0, 37, -175], yaw: -30, width: 16, length: 20}
  - {at: [23, 56, -216], width: 14, length: 18}
  - {at: [23, 35, -278], width: 16, length: 20}
  - {at: [-27, 32, -334], yaw: 90, width: 18, length: 20}
  - {at: [-109, 65, -334], yaw: 60, width: 14, length: 18}
  - {at: [-161, 53, -364], yaw: 30, width: 16, length: 20}
  - {at: [-185, 45, -406], width: 7, length: 7}
  - {at: [-185, 51, -468], width: 16, length: 20}
  - {at: [-185, 61, -566], yaw: -45, width: 16, length: 20}
  - {at: [-112, 41, -639], width: 20, length: 26}
  - {at: [-106, 35, -779], yaw: 30, width: 18, length: 22}
  - {at: [-282, 33, -853], yaw: 110, width: 20, length: 24}

crystals:
  # The first gap
  - {at: [0, 70, -25]}
  # Three in a row
  - {at: [-4, 62, -78]}
  - {at: [5, 61, -113]}
  - {at: [-3, 60, -148]}
  # The high perch
  - {at: [13.5, 58, -198.5], cord: 10}
  # Under the palisade
  - {at: [23, 46, -247], cord: 3.5}
  # Round the giant
  - {at: [26, 56, -308]}
  - {at: [9, 56, -338]}
  # The ladder
  - {at: [-52, 47, -327]}
  - {at: [-74, 63, -341]}
  - {at: [-95, 76, -330], cord: 6}
  # The window
  - {at: [-132.5, 84, -347.5]}
  # The pinhead
  - {at: [-175.5, 73, -389]}
  # The slingshot
  - {at: [-198, 58, -432]}
  - {at: [-172, 58, -432]}
  # Over the top
  - {at: [-185, 72, -497], cord: 14}
  - {at: [-185, 78, -540]}
  # The leap
  - {at: [-146, 60, -605]}
  # The last run
  - {at: [-120.5, 55, -804]}
  - {at: [-146, 55, -832]}
  - {at: [-177, 57, -853.5]}
  - {at: [-213.5, 57, -865]}
  - {at: [-251.5, 56, -863.5]}

walls:
  # Under the palisade
  - {at: [23, 70, -247], width: 44, height: 40}
  # The window
  - {at: [-157.5, 61, -346], yaw: 60, width: 16, height: 60}
  - {at: [-143.5, 61, -370], yaw: 60, width: 16, height: 60}
  - {at: [-150.5, 43.5, -358], yaw: 60, width: 12, height: 25}
  - {at: [-150.5, 79, -358], yaw: 60, width: 12, height: 24}
  # Over the top
  - {at: [-185, 41.5, -509], width: 44, height: 53}
  # The crystal boughs
  - {at: [-123.5, 37, -677], width: 21, height: 36}
  - {at: [-100.5, 37, -715], width: 21, height: 36}
  - {at: [-123.5, 36.5, -753], width: 21, height: 35}

trees:
  # Under the palisade
  - {at: [-1, 0, -247], radius: 5, height: 118}
  - {at: [47, 0, -247], radius: 5, height: 118}
  # Round the giant
  - {at: [6, 0, -314], radius: 11, height: 135}
  # The window
  - {at: [-162.5, 0, -337], radius: 5, height: 118}
  - {at: [-138.5, 0, -379], radius: 5, height: 118}
  # Over the top
  - {at: [-209, 0, -509], radius: 5, height: 118}
  - {at: [-161, 0, -509], radius: 5, height: 118}
  # The crystal boughs
  - {at: [-136, 0, -673], radius: 5, height: 118}
  - {at: [-88, 0, -711], radius: 5, height: 118}
  - {at: [-136, 0, -749], radius: 5, height: 118}
  # The last run
  - {at: [-136, 0, -858.5], radius: 5, height: 118}

boughs:
  # The crystal boughs
  - {from: [-136, 58, -673], to: [-96, 62, -673], radius: 1.6, grip: true}
  - {from: [-88, 58, -711], to: [-128, 62, -711], radius: 1.6, grip: true}
  - {from: [-136, 57, -749], to: [-96, 61, -749], radius: 1.6, grip: true}
  # The last run
  - {from: [-136, 26, -858.5], to: [-182, 22, -831], radius: 1.8}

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
