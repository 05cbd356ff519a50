# The valley that Patrol is played in. North is -z. Other lands are `like` it, and so have its air,
# its paint and its sorts.
kind: land
atmosphere: {sky: '#2f7fd0', fog: '#eedfc4', mist: '#e6cfa4', sun: '#ffe8c4', ambient: '#9caede',
             sun_yaw: 112, sun_pitch: 34, visibility: 950, mist_height: 0, clouds: 0.22}
paint: {grass: '#d0ac70', meadow: '#e0c488', road: '#b89c74', rock: '#a86c48', strata: '#d0a070',
        rock_line: 36, snow_line: 1000, crisp: true}

# Their models are in props.yaml. Walls run along z, and take a row's spacing of 4, or 2.8 for
# sandbags and 7 for cliffs. Cover is 1.35 m high: it hides one who crouches, and one who stands
# fires over it.
sorts:
  # Cover
  - {id: low-wall, room: 1.6, bulks: [{at: [0, 0.35, 0], size: [0.56, 2, 4.2]}]}
  - {id: sandbags, room: 1.4, bulks: [{at: [0, 0.35, 0], size: [0.5, 2, 3]}]}
  - {id: boulder, room: 1.8, variety: 0.1, bulks: [{shape: post, at: [0, 0.35, 0], size: [2.3, 2, 1]}]}
  - {id: cart, room: 2.2, bulks: [{at: [0, 0.35, 0], size: [0.8, 2, 2.8]}]}
  - {id: crates, room: 1.4, bulks: [{at: [0, 0.35, 0], size: [0.9, 2, 1.8]}]}
  - {id: well, room: 2, bulks: [{shape: post, at: [0, 0.35, 0], size: [2.1, 2, 1]}]}
  # It can be jumped.
  - {id: fallen-wall, room: 1.4, bulks: [{at: [0, 0.05, 0], size: [0.56, 1, 4.2]}]}
  # Too tall to fire over
  - {id: wall, room: 1.6, variety: 0.03, bulks: [{at: [0, 0.65, 0], size: [0.64, 4, 4.3]}]}
  - id: gate
    room: 3.5
    bulks: [{at: [0, 1.5, 2.75], size: [1.1, 5, 1.1]}, {at: [0, 1.5, -2.75], size: [1.1, 5, 1.1]}, {at: [0, 3.75, 0], size: [0.8, 1.1, 5.4]}]
  - {id: house, room: 5, bulks: [&hut {at: [0, 1, 0], size: [7, 5, 5.6]}, {at: [1.7, 4.6, 0.8], size: [3.2, 2.4, 3.6]}]}
  - {id: dome, room: 5, bulks: [*hut, {shape: ball, at: [0, 3.3, 0], size: [4.4, 1, 1]}]}
  - {id: tower, room: 2.6, bulks: [{shape: post, at: [0, 3.3, 0], size: [3.9, 9.4, 1]}]}
  - id: ruin
    room: 3.6
    bulks: [{at: [1.3, 1.15, -2], size: [2, 4.3, 0.6]}, {at: [-0.3, 0.65, -2], size: [1.4, 3.3, 0.56]}, {at: [-1.8, 0.35, -2], size: [1.8, 2, 0.52]},
            {at: [2, 0.85, -0.7], size: [0.56, 3.7, 2.2]}, {at: [2, 0.35, 1.5], size: [0.52, 2, 2.4]}]
  - {id: crag, room: 3, variety: 0.1, bulks: [{shape: post, at: [0, 1.3, 0], size: [4, 5.6, 1]}]}
  - {id: cliff, room: 6, variety: 0.07, bulks: [{shape: post, at: [0, 4, 0], size: [10, 16, 1]}]}
  # The rest
  - {id: stall, room: 2.6, bulks: [{at: [0, 0.2, 0], size: [2.6, 1.5, 1]}, {at: [0, 2.5, 0], size: [3.4, 0.05, 3.4], soft: true}]}
  - {id: pole, room: 0.5, bulks: [{shape: post, at: [0, 3, 0], size: [0.24, 7, 1]}]}
  - id: palm
    room: 1.5
    variety: 0.1
    bulks: [{shape: post, at: [0.1, 3, 0], size: [0.5, 8, 1]}, {at: [0.6, 7.4, 0], size: [6, 0.05, 0.8], soft: true},
            {at: [0.6, 7.4, 0], size: [0.8, 0.05, 6], soft: true}, {shape: cone, at: [0.6, 7.6, 0], size: [3.8, 0.5, 1], soft: true}]
  - id: thorn
    room: 2
    variety: 0.1
    bulks: [{shape: post, at: [0, 1.2, 0], size: [0.36, 4, 1]}, {shape: post, at: [0, 3.5, 0], size: [4.6, 0.4, 1], soft: true}]
  - {id: scrub, room: 0.5, variety: 0.14, lies: true, bulks: [{shape: ball, at: [0, 0.18, 0], size: [0.8, 1, 1], soft: true}]}
  - {id: fence, lies: true}
  - {id: jars, room: 0.6}
  - {id: rocks, lies: true, variety: 0.12}
  - {id: pebbles, lies: true}
  - {id: tuft, lies: true, variety: 0.12}
  - {id: stones, lies: true, variety: 0.1}
  - {id: mountains, variety: 0.03}

bound: 148
ceiling: 330
tour: [[46, 31, 34], [6, 25, -18]]

terrain:
  tiles: 12
  cell: 3
  seed: 4
  height: 20
  roll: 1.3
  grain: 60
  dunes: {height: 3.6, length: 44, yaw: -60}
  hills:
    - {at: [100, 5, 4], radius: 44} # The ridge.
    - {at: [-78, 3, -92], radius: 55} # The fort's.
    # Mesas and crags, out of bounds
    - {at: [-150, 44, -160], radius: 70, table: 0.55}
    - {at: [75, 52, -215], radius: 72, table: 0.5}
    - {at: [195, 34, -100], radius: 62, table: 0.6}
    - {at: [205, 40, 25], radius: 48, table: 0.35}
    - {at: [120, 30, 190], radius: 68, table: 0.6}
    - {at: [-85, 46, 200], radius: 62, table: 0.45}
    - {at: [-200, 26, 125], radius: 66, crags: 0.8}
    - {at: [-220, 38, -50], radius: 66, crags: 0.9}
    - {at: [-65, 24, -225], radius: 50, crags: 0.8}
    - {at: [200, 30, -200], radius: 80, crags: 0.8}
  flats:
    - {at: [10, 21, -15], radius: 30, bank: 18}
    - {at: [-75, 23.5, -88], radius: 22, bank: 18}
    - {at: [88, 22, -70], radius: 20, bank: 18}
    - {at: [10, 21, -104], radius: 14, bank: 18}
    - {at: [-95, 21, -22], radius: 18, bank: 18}
    - {at: [-50, 22, 105], radius: 17, bank: 18}
    - {at: [57, 20, 102], radius: 20, bank: 18}
  wadi_depth: 2
  wadis:
    - &wadi {width: 9, points: [[-290, 0, 60], [-200, 0, 28], [-130, 0, 40], [-80, 0, 60], [-30, 0, 52], [20, 0, 66],
        [70, 0, 54], [115, 0, 70], [190, 0, 112], [290, 0, 100]]}

roads:
  - *wadi # Its bed is gravel.
  - {width: 5.5, points: [[-24, 0, -290], [-8, 0, -170], [8, 0, -105], [10, 0, -60], [10, 0, -15], [8, 0, 20], [0, 0, 60],
      [-10, 0, 110], [4, 0, 180], [0, 0, 290]]}
  - {width: 4.5, points: [[-75, 0, -68], [-70, 0, -46], [-48, 0, -22], [-20, 0, -15], [10, 0, -15], [45, 0, -15],
      [72, 0, -30], [88, 0, -56]]}

props:
  # The village
  - {sort: house, at: [-1, 0, -25], yaw: 180}
  - {sort: dome, at: [-11, 0, -24], yaw: 184}
  - {sort: house, at: [21, 0, -25], yaw: 176}
  - {sort: dome, at: [31, 0, -24], yaw: 180}
  - {sort: dome, at: [-1, 0, -5]}
  - {sort: house, at: [-12, 0, -5], yaw: -5}
  - {sort: house, at: [33, 0, -5], yaw: 3}
  - {sort: dome, at: [20, 0, -38], yaw: 90}
  - {sort: house, at: [0, 0, -39], yaw: -90}
  - {sort: house, at: [21, 0, 9], yaw: 92}
  - {sort: tower, at: [-19, 0, -31]}
  - {sort: well, at: [19, 0, -7], yaw: 20}
  - {sort: stall, at: [25.5, 0, -9.5]}
  - {sort: stall, at: [4, 0, 3], yaw: -90}
  - {sort: cart, at: [-23, 0, -10], yaw: 70}
  - {sort: cart, at: [16, 0, -47], yaw: 20}
  - {sort: crates, at: [26, 0, -20.5], yaw: 90}
  - {sort: crates, at: [-6, 0, -10.5], yaw: 85}
  - {sort: crates, at: [4, 0, -32], yaw: 5}
  - {sort: jars, at: [-6, 0, -20.5]}
  - {sort: jars, at: [15.5, 0, -22]}
  - {sort: jars, at: [23, 0, -8]}
  - {sort: palm, at: [24, 0, -2], yaw: 40}
  - {sort: palm, at: [26, 0, 1], yaw: 200, scale: 1.2}
  - {sort: palm, at: [-7, 0, -32], yaw: 100, scale: 1.1}
  - {sort: palm, at: [-6, 0, 3], yaw: 300, scale: 0.9}
  - {sort: palm, at: [30, 0, -33], yaw: 10, scale: 1.1}
  - {sort: thorn, at: [41, 0, -24]}
  - {sort: sandbags, at: [42, 0, -10], yaw: 10}
  - {sort: sandbags, at: [-28, 0, -22], yaw: -10}
  # The fort
  - {sort: gate, at: [-75, 0, -74], yaw: 90}
  - {sort: tower, at: [-90, 0, -74]}
  - {sort: tower, at: [-60, 0, -74]}
  - {sort: tower, at: [-90, 0, -102]}
  - {sort: tower, at: [-60, 0, -102]}
  - {sort: house, at: [-82, 0, -97], yaw: 180}
  - {sort: dome, at: [-72, 0, -97], yaw: 180}
  - {sort: well, at: [-77, 0, -86]}
  - {sort: crates, at: [-66, 0, -80], yaw: 80}
  - {sort: crates, at: [-85, 0, -80], yaw: 10}
  - {sort: cart, at: [-67, 0, -90], yaw: 30}
  - {sort: palm, at: [-85, 0, -89], yaw: 60, scale: 1.1}
  - {sort: jars, at: [-77, 0, -94]}
  - {sort: sandbags, at: [-82, 0, -66], yaw: 80}
  - {sort: sandbags, at: [-68, 0, -66], yaw: 100}
  # The farm
  - {sort: gate, at: [88, 0, -62], yaw: 90}
  - {sort: house, at: [94, 0, -77], yaw: 180}
  - {sort: dome, at: [82, 0, -77], yaw: 180}
  - {sort: cart, at: [95, 0, -67], yaw: 60}
  - {sort: crates, at: [81, 0, -67]}
  - {sort: jars, at: [88, 0, -76]}
  - {sort: thorn, at: [108, 0, -66], scale: 1.2}
  - {sort: palm, at: [73, 0, -80]}
  - {sort: palm, at: [71, 0, -75], yaw: 150, scale: 0.9}
  - {sort: well, at: [100, 0, -53]}
  # The checkpoint
  - {sort: dome, at: [20, 0, -108], yaw: 90}
  - {sort: tower, at: [-2, 0, -112]}
  - {sort: crates, at: [17, 0, -100], yaw: 20}
  - {sort: cart, at: [-4, 0, -95], yaw: 110}
  - {sort: thorn, at: [27, 0, -116]}
  # The ruins
  - {sort: ruin, at: [-100, 0, -18], yaw: 10}
  - {sort: ruin, at: [-88, 0, -24], yaw: 100}
  - {sort: ruin, at: [-108, 0, -32], yaw: 200}
  - {sort: ruin, at: [-84, 0, -9], yaw: -80}
  - {sort: ruin, at: [-96, 0, -40], yaw: -10}
  - {sort: gate, at: [-97, 0, -29], yaw: 20}
  - {sort: thorn, at: [-112, 0, -18], scale: 1.1}
  - {sort: jars, at: [-101, 0, -17]}
  - {sort: cart, at: [-77, 0, -20], yaw: 150}
  # The ridge
  - {sort: cliff, at: [96, 0, 4], scale: 1.1}
  - {sort: cliff, at: [104, 0, 9], yaw: 70, scale: 0.8}
  - {sort: cliff, at: [89, 0, -1], yaw: 140, scale: 0.7}
  - {sort: cliff, at: [122, 0, -14], yaw: 30, scale: 0.9}
  - {sort: crag, at: [114, 0, -9], scale: 1.2}
  - {sort: crag, at: [80, 0, 8], yaw: 50}
  - {sort: crag, at: [108, 0, 18], yaw: 100, scale: 0.8}
  - {sort: crag, at: [128, 0, -6], yaw: 200, scale: 1.1}
  - {sort: ruin, at: [68, 0, -2], yaw: 140}
  # The outpost
  - {sort: tower, at: [-56, 0, 112]}
  - {sort: dome, at: [-45, 0, 113]}
  - {sort: crates, at: [-50, 0, 104], yaw: 90}
  - {sort: crates, at: [-39, 0, 106], yaw: 20}
  - {sort: stall, at: [-60, 0, 104], yaw: -70}
  - {sort: thorn, at: [-34, 0, 118]}
  # The oasis
  - {sort: well, at: [58, 0, 92]}
  - {sort: house, at: [46, 0, 108], yaw: -20}
  - {sort: dome, at: [58, 0, 112], yaw: 10}
  - {sort: cart, at: [68, 0, 101], yaw: 40}
  - {sort: jars, at: [52, 0, 105]}
  - {sort: stall, at: [43, 0, 97], yaw: -60}
  - {sort: palm, at: [52, 0, 87], yaw: 200, scale: 0.9}
  - {sort: palm, at: [55, 0, 97], yaw: 250, scale: 0.8}
  - {sort: palm, at: [63, 0, 86], yaw: 40, scale: 1.2}
  - {sort: palm, at: [65, 0, 94], yaw: 60}
  - {sort: palm, at: [70, 0, 89], yaw: 30, scale: 1.2}
  - {sort: palm, at: [49, 0, 92], yaw: 130, scale: 0.8}
  - {sort: palm, at: [61, 0, 101], yaw: 50, scale: 1.1}
  - {sort: palm, at: [74, 0, 96], yaw: 260, scale: 0.8}
  - {sort: palm, at: [67, 0, 109], yaw: 150, scale: 0.8}
  - {sort: palm, at: [57, 0, 82], yaw: 350, scale: 1.1}
  # Old walls in the open
  - {sort: ruin, at: [-40, 0, -62], yaw: 30}
  - {sort: ruin, at: [48, 0, -98], yaw: -60}
  - {sort: ruin, at: [-42, 0, 18], yaw: 170}
  - {sort: ruin, at: [52, 0, 26], yaw: 20}
  - {sort: ruin, at: [-104, 0, 82], yaw: 60}
  - {sort: ruin, at: [16, 0, 96], yaw: -30}
  - {sort: ruin, at: [-34, 0, -122], yaw: 120}
  - {sort: cart, at: [4, 0, 38], yaw: 15}
  - {sort: cart, at: [-18, 0, 84], yaw: 70}
  - {sort: cart, at: [56, 0, -44], yaw: 120}
  # Rocks in the open
  - {sort: cliff, at: [-128, 0, -62], yaw: 20}
  - {sort: cliff, at: [-121, 0, -68], yaw: 90, scale: 0.7}
  - {sort: crag, at: [-116, 0, -58], scale: 1.1}
  - {sort: cliff, at: [60, 0, -128], yaw: 200, scale: 0.9}
  - {sort: crag, at: [69, 0, -121], scale: 1.2}
  - {sort: cliff, at: [-124, 0, 10], yaw: 10, scale: 0.8}
  - {sort: crag, at: [-117, 0, 16], yaw: 80}
  - {sort: crag, at: [-58, 0, -40]}
  - {sort: crag, at: [-76, 0, 86], yaw: 30, scale: 1.1}
  - {sort: crag, at: [34, 0, -84], yaw: 60, scale: 0.9}
  - {sort: crag, at: [28, 0, 128], scale: 1.2}
  - {sort: boulder, at: [-21, 0, -134], yaw: -40}
  - {sort: boulder, at: [-7, 0, -137], yaw: 10}
  - {sort: boulder, at: [19, 0, -129], yaw: 30}
  - {sort: boulder, at: [37, 0, -129], yaw: -40}
  - {sort: boulder, at: [-108, 0, -83], yaw: -20}
  - {sort: boulder, at: [-66, 0, -118], yaw: -40}
  - {sort: boulder, at: [-43, 0, -106], yaw: 40}
  - {sort: boulder, at: [-27, 0, -106]}
  - {sort: boulder, at: [46, 0, -116], yaw: 10}
  - {sort: boulder, at: [79, 0, -103], yaw: 40}
  - {sort: boulder, at: [94, 0, -101], yaw: 30}
  - {sort: boulder, at: [-37, 0, -44], yaw: 30}
  - {sort: boulder, at: [-22, 0, -63], yaw: -30}
  - {sort: boulder, at: [-7, 0, -59]}
  - {sort: boulder, at: [-5, 0, -78], yaw: -30}
  - {sort: boulder, at: [15, 0, -66]}
  - {sort: boulder, at: [76, 0, -48], yaw: -20}
  - {sort: boulder, at: [118, 0, -43], yaw: 40}
  - {sort: boulder, at: [129, 0, -54], yaw: -40}
  - {sort: boulder, at: [-139, 0, -6], yaw: 40}
  - {sort: boulder, at: [-129, 0, -35], yaw: -10}
  - {sort: boulder, at: [-124, 0, -9], yaw: 20}
  - {sort: boulder, at: [-64, 0, -11], yaw: 30}
  - {sort: boulder, at: [-47, 0, -29], yaw: -10}
  - {sort: boulder, at: [59, 0, -27], yaw: 10}
  - {sort: boulder, at: [83, 0, -21], yaw: 10}
  - {sort: boulder, at: [99, 0, -28]}
  - {sort: boulder, at: [135, 0, -30], yaw: -20}
  - {sort: boulder, at: [-101, 0, 20]}
  - {sort: boulder, at: [-88, 0, 35], yaw: 10}
  - {sort: boulder, at: [-82, 0, 8], yaw: -10}
  - {sort: boulder, at: [-58, 0, 2]}
  - {sort: boulder, at: [-56, 0, 35], yaw: -30}
  - {sort: boulder, at: [-43, 0, 1], yaw: -40}
  - {sort: boulder, at: [-41, 0, 36], yaw: -40}
  - {sort: boulder, at: [72, 0, 35]}
  - {sort: boulder, at: [86, 0, 26], yaw: 10}
  - {sort: boulder, at: [113, 0, 35], yaw: 30}
  - {sort: boulder, at: [122, 0, 8]}
  - {sort: boulder, at: [127, 0, 24]}
  - {sort: boulder, at: [139, 0, 8], yaw: -20}
  - {sort: boulder, at: [-119, 0, 61], yaw: 20}
  - {sort: boulder, at: [-73, 0, 40], yaw: 10}
  - {sort: boulder, at: [-62, 0, 77], yaw: -10}
  - {sort: boulder, at: [-47, 0, 77], yaw: -30}
  - {sort: boulder, at: [-31, 0, 72], yaw: 30}
  - {sort: boulder, at: [23, 0, 50], yaw: -30}
  - {sort: boulder, at: [42, 0, 45], yaw: -30}
  - {sort: boulder, at: [81, 0, 73], yaw: -10}
  - {sort: boulder, at: [96, 0, 41], yaw: 40}
  - {sort: boulder, at: [112, 0, 51]}
  - {sort: boulder, at: [130, 0, 45], yaw: -40}
  - {sort: boulder, at: [-87, 0, 106]}
  - {sort: boulder, at: [-19, 0, 112], yaw: 30}
  - {sort: boulder, at: [-5, 0, 105], yaw: 30}
  - {sort: boulder, at: [5, 0, 82], yaw: 40}
  - {sort: boulder, at: [9, 0, 116], yaw: 20}
  - {sort: boulder, at: [31, 0, 83], yaw: 30}
  - {sort: boulder, at: [-38, 0, 133], yaw: -40}
  - {sort: boulder, at: [-20, 0, 135], yaw: 40}
  - {sort: boulder, at: [3, 0, 129], yaw: 10}
  - {sort: boulder, at: [16, 0, 138]}
  - {sort: thorn, at: [-109, 0, 34], yaw: 10, scale: 1.2}
  - {sort: thorn, at: [97, 0, 82], yaw: 260}
  - {sort: thorn, at: [20, 0, 83], yaw: 80}
  - {sort: thorn, at: [-45, 0, 70], yaw: 110, scale: 1.2}
  - {sort: thorn, at: [-31, 0, 38], yaw: 180, scale: 1.2}
  - {sort: thorn, at: [-79, 0, 46], yaw: 140, scale: 0.8}
  - {sort: thorn, at: [102, 0, 45], yaw: 280, scale: 0.8}
  - {sort: thorn, at: [-49, 0, 38], yaw: 130}
  - {sort: thorn, at: [-138, 0, 19], yaw: 130, scale: 0.8}
  - {sort: thorn, at: [-16, 0, 74], yaw: 80, scale: 0.8}
  - {sort: thorn, at: [57, 0, 40], yaw: 10, scale: 0.8}
  - {sort: thorn, at: [11, 0, 47], yaw: 210, scale: 0.8}
  - {sort: thorn, at: [39, 0, 81], yaw: 20, scale: 1.2}
  - {sort: thorn, at: [-114, 0, 26], yaw: 160, scale: 1.2}
  # The horizon
  - {sort: mountains, at: [-30, 15, -520], aloft: true, yaw: 3, scale: 1.4}
  - {sort: mountains, at: [-310, 15, -420], aloft: true, yaw: 36, scale: 1}
  - {sort: mountains, at: [-500, 15, -190], aloft: true, yaw: 70, scale: 1.3}
  - {sort: mountains, at: [-520, 15, 100], aloft: true, yaw: 100, scale: 1.5}
  - {sort: mountains, at: [-460, 15, 320], aloft: true, yaw: 125, scale: 1.4}
  - {sort: mountains, at: [-170, 15, 530], aloft: true, yaw: 163, scale: 1.5}
  - {sort: mountains, at: [150, 15, 480], aloft: true, yaw: 198, scale: 1.4}
  - {sort: mountains, at: [400, 15, 360], aloft: true, yaw: 228, scale: 1.5}
  - {sort: mountains, at: [540, 15, 120], aloft: true, yaw: 257, scale: 1.2}
  - {sort: mountains, at: [470, 15, -180], aloft: true, yaw: 292, scale: 1.1}
  - {sort: mountains, at: [310, 15, -430], aloft: true, yaw: 324, scale: 1.6}

rows:
  # The village
  - {sort: low-wall, points: [[-18, 0, -1], [-18, 0, 11], [-6, 0, 11]]}
  - {sort: fallen-wall, points: [[-6, 0, 11], [-2, 0, 11]]}
  - {sort: low-wall, points: [[28, 0, 13], [40, 0, 13], [40, 0, 1]]}
  - {sort: wall, points: [[26, 0, -42], [38, 0, -42], [38, 0, -30]]}
  - {sort: low-wall, points: [[-6, 0, -44], [-18, 0, -44], [-18, 0, -36]]}
  # The fort
  - {sort: wall, points: [[-78, 0, -74], [-90, 0, -74], [-90, 0, -86]]}
  - {sort: wall, points: [[-90, 0, -90], [-90, 0, -102], [-60, 0, -102], [-60, 0, -90]]}
  - {sort: fallen-wall, points: [[-60, 0, -90], [-60, 0, -86]]}
  - {sort: wall, points: [[-60, 0, -86], [-60, 0, -74], [-72, 0, -74]]}
  # The farm
  - {sort: wall, points: [[85, 0, -62], [77, 0, -62], [77, 0, -82], [99, 0, -82], [99, 0, -74]]}
  - {sort: wall, points: [[99, 0, -70], [99, 0, -62], [91, 0, -62]]}
  - {sort: low-wall, points: [[70, 0, -66], [58, 0, -66], [58, 0, -78]]}
  - {sort: low-wall, points: [[105, 0, -80], [113, 0, -80], [113, 0, -72]]}
  # The checkpoint
  - {sort: sandbags, spacing: 2.8, points: [[2.5, 0, -102], [-3, 0, -102], [-6.5, 0, -106.5]]}
  - {sort: sandbags, spacing: 2.8, points: [[13.5, 0, -95], [19, 0, -94], [23.5, 0, -97.5]]}
  # The ruins
  - {sort: low-wall, points: [[-106, 0, -7], [-98, 0, -5]]}
  - {sort: fallen-wall, points: [[-98, 0, -5], [-94, 0, -4]]}
  - {sort: fallen-wall, points: [[-86, 0, -36], [-79, 0, -32]]}
  # The outpost
  - {sort: sandbags, spacing: 2.8, points: [[-66, 0, 106], [-63.5, 0, 98], [-55.5, 0, 95.5]]}
  - {sort: sandbags, spacing: 2.8, points: [[-49, 0, 95], [-40.5, 0, 95], [-34, 0, 100.5]]}
  # The oasis
  - {sort: low-wall, points: [[36, 0, 104], [38, 0, 116], [50, 0, 119]]}
  - {sort: low-wall, points: [[78, 0, 90], [80, 0, 102]]}
  # Old walls in the open
  - {sort: low-wall, points: [[-36, 0, -88], [-28, 0, -90]]}
  - {sort: low-wall, points: [[34, 0, -68], [42, 0, -70]]}
  - {sort: low-wall, points: [[-66, 0, 14], [-58, 0, 16]]}
  - {sort: low-wall, points: [[20, 0, 34], [28, 0, 36]]}
  - {sort: low-wall, points: [[-22, 0, 30], [-14, 0, 31]]}
  - {sort: low-wall, points: [[100, 0, 92], [107, 0, 88]]}
  # The road and the edge
  - {sort: pole, spacing: 26, points: [[-2, 0, -170], [14.5, 0, -118]]}
  - {sort: pole, spacing: 26, points: [[15.5, 0, -94], [15.5, 0, -42]]}
  - {sort: pole, spacing: 26, points: [[14, 0, 16], [6, 0, 62], [-4, 0, 110], [10, 0, 180]]}
  - {sort: fence, spacing: 6, points: [[0, 0, -150], [39, 0, -145], [75, 0, -130], [106, 0, -106], [130, 0, -75],
      [145, 0, -39], [150, 0, 0], [145, 0, 39], [130, 0, 75], [106, 0, 106], [75, 0, 130], [39, 0, 145], [0, 0, 150],
      [-39, 0, 145], [-75, 0, 130], [-106, 0, 106], [-130, 0, 75], [-145, 0, 39], [-150, 0, 0], [-145, 0, -39],
      [-130, 0, -75], [-106, 0, -106], [-75, 0, -130], [-39, 0, -145], [0, 0, -150]]}

# Nothing solid is left to chance, so the level's places stay clear.
scatters:
  - {sort: scrub, count: 750, radius: 200, vary: 0.45}
  - {sort: rocks, count: 600, radius: 175, scale: 0.8, vary: 0.5}
  - {sort: tuft, count: 3600, radius: 160, vary: 0.4}
  - {sort: pebbles, count: 1500, radius: 155}
  - {sort: pebbles, count: 14000, radius: 155, litter: true, scale: 1.2}
  - {sort: stones, count: 1100, radius: 155}
  - {sort: stones, count: 5000, radius: 155, litter: true}
