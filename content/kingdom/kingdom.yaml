# Larkmere, the kingdom of Sword, Flight and Ride. North is -z, and the village well is at the middle.
kind: land
atmosphere: {sky: '#2aa4c0', fog: '#c4ecec', mist: '#9cd8d8', sun: '#f8dea8', ambient: '#b0bcd4',
             sun_yaw: -122, sun_pitch: 34, visibility: 1100, mist_height: 0, clouds: 0.5}
paint: {grass: '#56a240', meadow: '#98c048', road: '#dcb47c', rock: '#8c8ca4', rock_line: 56, snow_line: 84}
bound: 400
ceiling: 190
tour: [[45, 42, 95], [0, 22, -25]]

terrain:
  seed: 3
  height: 5
  roll: 2.2
  shore: 305
  hills:
    - {at: [-20, 20, -172], radius: 95}
    - {at: [-160, 11, 42], radius: 55}
    - {at: [-200, 24, -60], radius: 85}
    - {at: [215, 14, 10], radius: 70}
    - {at: [-20, 13, 200], radius: 75}
    - {at: [-170, 12, 175], radius: 60}
    - {at: [-135, 118, -262], radius: 115, crags: 1}
    - {at: [45, 150, -280], radius: 104, crags: 1}
    - {at: [-45, 84, -300], radius: 80, crags: 1}
    - {at: [160, 105, -235], radius: 105, crags: 1}
    - {at: [-240, 70, -185], radius: 85, crags: 0.9}
    - {at: [255, 58, -140], radius: 75, crags: 0.9}
    - {at: [-285, 34, 265], radius: 55, crags: 0.7}
    - {at: [300, 26, 270], radius: 48, crags: 0.6}
  flats:
    - {at: [0, 5, 0], radius: 50, bank: 35}
    - {at: [-52, 5, -52], radius: 32, bank: 22}
    - {at: [-20, 24, -175], radius: 34, bank: 30}
    - {at: [-160, 15, 42], radius: 8}
    - {at: [140, -4, -95], radius: 28, bank: 42}
    - {at: [96, 1.5, 22], radius: 24}
    - {at: [72, 1.5, 135], radius: 24}
  rivers:
    - {width: 13, points: [[135, 0, -80], [108, 0, -25], [96, 0, 22], [80, 0, 75], [72, 0, 135], [95, 0, 200], [90, 0, 260], [120, 0, 340]]}

roads:
  - {width: 30, points: [[-3, 0, 0], [3, 0, 0]]} # The square.
  - {width: 7, points: [[0, 0, 0], [45, 0, 6], [72, 0, 16], [96, 0, 22], [120, 0, 28], [160, 0, 45], [192, 0, 76], [178, 0, 115],
                        [130, 0, 133], [98, 0, 135], [72, 0, 135], [46, 0, 133], [20, 0, 108], [8, 0, 70], [2, 0, 30], [0, 0, 0]]}
  - {width: 7, points: [[8, 0, 70], [-12, 0, 88], [-45, 0, 98], [-92, 0, 104], [-124, 0, 78], [-126, 0, 38], [-98, 0, 12], [-50, 0, 4], [0, 0, 0]]}
  - {width: 7, points: [[0, 0, 0], [3, 0, -40], [-4, 0, -80], [2, 0, -108], [-18, 0, -132], [-20, 0, -165]]}
  - {width: 6, points: [[-98, 0, 12], [-112, 0, -25], [-140, 0, -55], [-150, 0, -100], [-125, 0, -130], [-92, 0, -120], [-55, 0, -98], [-4, 0, -80]]}
  - {width: 5, points: [[-50, 0, 4], [-52, 0, -14], [-52, 0, -30]]}
  - {width: 4.5, points: [[-126, 0, 38], [-140, 0, 42], [-154, 0, 42]]}

sorts:
  - {id: cottage, room: 5.5, smoke: [1.3, 8, 2], bulks: [{at: [0, 1.5, 0], size: [6.6, 6, 8.4]}, {at: [0, 5.5, 0], size: [2.6, 3, 8.8]}]}
  - {id: house, room: 5.5, smoke: [1.45, 11.2, 2.2], bulks: &house [{at: [0, 3, 0], size: [6.8, 9, 8.6]}, {at: [0, 8.5, 0], size: [2.6, 3, 9]}]}
  - {id: inn, room: 5.5, bulks: *house}
  - {id: tower, room: 5, variety: 0.02, bulks: [{shape: post, at: [0, 7, 0], size: [7.6, 22, 1]}, {shape: cone, at: [0, 23, 0], size: [9, 10, 1]}]}
  - {id: rampart, room: 5, variety: 0.02, bulks: [{at: [0, 3, 0], size: [2.6, 12, 10.6]}]}
  - {id: keep, room: 24, variety: 0, bulks: [{at: [0, 10, 0], size: [24, 28, 18]}, {shape: post, at: [3, 20, 5], size: [10, 40, 1]},
                                             {shape: cone, at: [3, 46, 5], size: [9, 14, 1]}]}
  - {id: mill, room: 14, sound: mill, bulks: [{shape: post, at: [0, 7, 0], size: [8, 18, 1]}]}
  - {id: sails, spin: 24}
  - {id: well, room: 2, bulks: [{shape: post, at: [0, 1.5, 0], size: [3.1, 4.4, 1]}]}
  - {id: hay-cart, room: 2.5, bulks: &cart [{shape: post, at: [0, 1, 0], size: [2.8, 2.6, 1]}]}
  - {id: melon-cart, room: 2.5, bulks: *cart}
  - {id: barrels, room: 1, bulks: [{shape: post, at: [0, 0.5, 0], size: [1.9, 1.1, 1], soft: true}]}
  - {id: stall, room: 2.5, bulks: [{shape: post, at: [0, 1.3, 0], size: [3.2, 3.2, 1]}]}
  - {id: haystack, room: 2, bulks: [{shape: post, at: [0, 1, 0], size: [3.2, 3.4, 1]}]}
  - {id: fence, lies: true}
  - {id: bunting, variety: 0}
  - id: bridge
    room: 12
    variety: 0
    bulks: [{at: [0, 3.05, 0], size: [8, 0.9, 8.1]}, {at: [0, 2.05, 10], size: [8, 0.9, 12.4], pitch: 9.5},
            {at: [0, 2.05, -10], size: [8, 0.9, 12.4], pitch: -9.5}]
  - {id: boat}
  - {id: sheep, room: 1, lies: true, bulks: [{shape: ball, at: [0, 0.9, 0], size: [1.6, 1, 1], soft: true}]}
  - {id: tent, room: 4, bulks: [{shape: post, at: [0, 1.5, 0], size: [6, 4.4, 1]}]}
  - {id: stand, room: 5, bulks: [{at: [0, 2.2, 0], size: [10.4, 5.4, 3.6]}]}
  - {id: target}
  - {id: banner}
  - {id: mat, variety: 0}
  - {id: oak, room: 3.6, variety: 0.12, bulks: &tree [{shape: post, at: [0, 2.5, 0], size: [1, 6, 1]},
                                                     {shape: ball, at: [0, 7, 0], size: [8.2, 1, 1], soft: true}]}
  - {id: blossom, room: 3.6, bulks: *tree}
  - {id: poplar, room: 2.4, variety: 0.1, bulks: [{shape: post, at: [0, 1.5, 0], size: [0.7, 4, 1]},
                                                 {shape: post, at: [0, 8, 0], size: [3.4, 10, 1], soft: true}]}
  - {id: pine, room: 2.8, variety: 0.12, bulks: [{shape: post, at: [0, 1.5, 0], size: [0.8, 4, 1]},
                                                {shape: cone, at: [0, 8.5, 0], size: [7, 11, 1], soft: true}]}
  - {id: toadstool, room: 4, bulks: [{shape: post, at: [0, 3.5, 0], size: [2.1, 8, 1]}, {shape: cone, at: [0, 8.7, 0], size: [10, 3.4, 1]}]}
  - {id: bluecap, room: 3, variety: 0.12, bulks: [{shape: post, at: [0, 4.5, 0], size: [1.3, 10, 1]},
                                                 {shape: cone, at: [0, 10.8, 0], size: [6.6, 4.8, 1]}]}
  - {id: bush, room: 0.8, variety: 0.12}
  - {id: hedge, room: 1, lies: true, variety: 0.1}
  - {id: rock, room: 1, lies: true}
  - {id: buttons}
  - {id: pebbles, lies: true}
  - {id: straw, lies: true}
  - {id: grass, lies: true, variety: 0.1}
  - {id: daisies, lies: true}
  - {id: lupins, lies: true, variety: 0.15}
  - {id: wheat, lies: true}
  - {id: lavender, lies: true}
  - {id: melon-vine, lies: true}
  - {id: cloud, variety: 0}
  - {id: portal, spin: -9, halo: 15, sound: portal}

props:
  # The square
  - {sort: well, at: [-6, 0, -7], yaw: 60, scale: 1.2}
  - {sort: stall, at: [12, 0, -8], yaw: 125}
  - {sort: stall, at: [-11, 0, 10], yaw: -45}
  - {sort: melon-cart, at: [12, 0, 10], yaw: 30}
  - {sort: barrels, at: [15, 0, -6]}
  - {sort: barrels, at: [-14, 0, -9], yaw: 80}
  - {sort: barrels, at: [8, 0, 22], yaw: 200}
  - {sort: inn, at: [17, 0, -17], yaw: 135, scale: 1.2}
  - {sort: house, at: [-17, 0, -17], yaw: -135, scale: 1.1}
  - {sort: house, at: [17, 0, 18], yaw: 45}
  - {sort: inn, at: [-17, 0, 18], yaw: -45}
  # The streets
  - {sort: house, at: [29, 0, -8], yaw: 175}
  - {sort: cottage, at: [41, 0, -6], yaw: 170}
  - {sort: house, at: [54, 0, -3], yaw: 160, scale: 0.9}
  - {sort: cottage, at: [30, 0, 14], yaw: -8}
  - {sort: inn, at: [43, 0, 17], yaw: -12, scale: 0.95}
  - {sort: cottage, at: [56, 0, 22], yaw: -20}
  - {sort: cottage, at: [-29, 0, -9], yaw: 184}
  - {sort: house, at: [-40, 0, -8], yaw: 182, scale: 0.92}
  - {sort: cottage, at: [-66, 0, -5], yaw: 190}
  - {sort: house, at: [-30, 0, 13], yaw: 4}
  - {sort: cottage, at: [-43, 0, 14], yaw: 6}
  - {sort: inn, at: [-56, 0, 16], yaw: 8, scale: 0.9}
  - {sort: cottage, at: [-70, 0, 18], yaw: 12, scale: 1.1}
  - {sort: cottage, at: [13, 0, 31], yaw: 95}
  - {sort: house, at: [15, 0, 44], yaw: 98, scale: 0.95}
  - {sort: cottage, at: [18, 0, 58], yaw: 100}
  - {sort: house, at: [-9, 0, 32], yaw: -85}
  - {sort: cottage, at: [-8, 0, 45], yaw: -82}
  - {sort: inn, at: [-6, 0, 58], yaw: -80, scale: 0.9}
  - {sort: cottage, at: [13, 0, -31], yaw: 88}
  - {sort: house, at: [14, 0, -44], yaw: 92}
  - {sort: cottage, at: [11, 0, -59], yaw: 100}
  - {sort: inn, at: [-9, 0, -31], yaw: -92, scale: 0.95}
  - {sort: cottage, at: [-9, 0, -45], yaw: -86}
  - {sort: cottage, at: [38, 0, -30], yaw: 140}
  - {sort: cottage, at: [38, 0, 42], yaw: 30}
  - {sort: bunting, at: [23, 0, 2.6], yaw: -7}
  - {sort: bunting, at: [-23, 0, 1.6], yaw: 4}
  - {sort: bunting, at: [1.4, 0, 24], yaw: 94}
  - {sort: bunting, at: [4.8, 0, 51], yaw: 98}
  - {sort: bunting, at: [2.2, 0, -24], yaw: 87}
  - {sort: hay-cart, at: [-37, 0, 9], yaw: 80}
  - {sort: hay-cart, at: [15, 0, 72], yaw: 10}
  - {sort: barrels, at: [35, 0, -1.5]}
  - {sort: barrels, at: [-2.5, 0, 39], yaw: 40}
  # The tilting yard. Its player stands on the mat and looks north, with 30 m of level sand ahead.
  - {id: yard, sort: mat, at: [-52, 0, -38]}
  - {sort: stand, at: [-66.5, 0, -52], yaw: -90}
  - {sort: stand, at: [-37.5, 0, -55], yaw: 90}
  - {sort: tent, at: [-65, 0, -67], yaw: -140}
  - {sort: tent, at: [-40, 0, -72], yaw: 150, scale: 1.15}
  - {sort: tent, at: [-68, 0, -37], yaw: -90, scale: 0.9}
  - {sort: melon-cart, at: [-57.5, 0, -55], yaw: -155}
  - {sort: melon-cart, at: [-44, 0, -63], yaw: 120}
  - {sort: barrels, at: [-47, 0, -54]}
  - {sort: barrels, at: [-60.5, 0, -45], yaw: 100}
  - {sort: target, at: [-58, 0, -66], yaw: 190}
  - {sort: target, at: [-47.5, 0, -67], yaw: 172}
  - {sort: haystack, at: [-58, 0, -75]}
  - {sort: bunting, at: [-52, 0, -70], yaw: 90}
  - {sort: banner, at: [-61.5, 0, -59], yaw: 200}
  - {sort: banner, at: [-42.5, 0, -48], yaw: 150}
  - {sort: banner, at: [-61.5, 0, -42], yaw: 220}
  # The castle
  - {sort: keep, at: [-20, 0, -183], yaw: 180}
  - {sort: tower, at: [-29, 0, -150], scale: 0.8}
  - {sort: tower, at: [-11, 0, -150], scale: 0.8}
  - {sort: tower, at: [-49, 0, -165]}
  - {sort: tower, at: [9, 0, -165]}
  - {sort: tower, at: [-45, 0, -200]}
  - {sort: tower, at: [5, 0, -200]}
  - {sort: banner, at: [-25.5, 0, -143], yaw: 180}
  - {sort: banner, at: [-13.5, 0, -143], yaw: 180}
  # The country
  - {sort: tower, at: [218, 0, 8], scale: 1.15}
  - {sort: tower, at: [-20, 0, 200], scale: 1.1}
  - {sort: tower, at: [-204, 0, -58], scale: 1.2}
  - {sort: mill, at: [-160, 0, 42], yaw: -90}
  - {sort: sails, at: [-155, 28.5, 42], yaw: -90, aloft: true}
  - {sort: bridge, at: [96, 0, 22], yaw: 76, aloft: true}
  - {sort: bridge, at: [72, 0, 135], yaw: 89, aloft: true}
  - {sort: cottage, at: [-72, 0, 114], yaw: 6, scale: 1.15}
  - {sort: hay-cart, at: [-84, 0, 112], yaw: 70}
  - {sort: cottage, at: [88, 0, -62], yaw: -70}
  - {sort: cottage, at: [32, 0, 142], yaw: -30}
  - {sort: boat, at: [135, 0, -100], yaw: 40}
  - {sort: boat, at: [155, 0, -82], yaw: 110, scale: 0.8}
  - {sort: boat, at: [150, 0, 310], yaw: 70, scale: 2}
  - {sort: boat, at: [-120, 0, 330], yaw: -60, scale: 2}
  - {sort: toadstool, at: [172, 0, 80], scale: 2.6}
  # The sky
  - {sort: portal, at: [60, 105, 300], aloft: true, scale: 1.2}
  - {sort: cloud, at: [60, 82, 303], aloft: true, scale: 1.2}
  - {sort: cloud, at: [14, 92, 262], aloft: true, yaw: 50, scale: 0.8}
  - {sort: cloud, at: [108, 74, 235], aloft: true, yaw: -30}
  - {sort: cloud, at: [-110, 96, 190], aloft: true, yaw: 20, scale: 1.3}
  - {sort: cloud, at: [215, 104, 150], aloft: true, yaw: 70, scale: 1.4}
  - {sort: cloud, at: [-235, 88, 70], aloft: true, yaw: 100, scale: 1.2}
  - {sort: cloud, at: [110, 118, -30], aloft: true, yaw: 10, scale: 1.1}
  - {sort: cloud, at: [-120, 124, -90], aloft: true, yaw: -20, scale: 1.3}
  - {sort: cloud, at: [105, 82, -215], aloft: true, scale: 1.1}
  - {sort: cloud, at: [-190, 72, -225], aloft: true, yaw: 30}
  - {sort: cloud, at: [330, 92, -40], aloft: true, yaw: 85, scale: 1.8}
  - {sort: cloud, at: [-360, 110, -70], aloft: true, yaw: 75, scale: 2}
  - {sort: cloud, at: [-230, 120, 330], aloft: true, yaw: -35, scale: 2}
  - {sort: cloud, at: [290, 70, 330], aloft: true, yaw: 40, scale: 1.6}

rows:
  - {sort: rampart, spacing: 9, points: [[-29, 0, -150], [-49, 0, -165], [-45, 0, -200], [5, 0, -200], [9, 0, -165], [-11, 0, -150]]}
  - {sort: poplar, spacing: 13, points: [[-20, 0, 101], [-60, 0, 110]]}
  - {sort: poplar, spacing: 12, points: [[6, 0, -70], [9, 0, -112]]}
  - {sort: poplar, spacing: 12, points: [[33, 0, 108], [21, 0, 78]]}
  - {sort: fence, points: [[-78, 0, 12], [-96, 0, 18], [-118, 0, 40]]}
  - {sort: fence, points: [[60, 0, 5], [78, 0, 11]]}
  - {sort: fence, points: [[-98, 0, 109], [-129, 0, 84], [-133, 0, 52]]}

fields:
  - {at: [-52, 0, -50], width: 22, length: 40, colour: '#dcb884', hedge: fence}
  - {at: [-44, 0, 62], width: 40, length: 48, yaw: 8, colour: '#dcb04c', crop: wheat, hedge: hedge}
  - {at: [-92, 0, 64], width: 38, length: 48, yaw: 8, colour: '#7c9c54', crop: lavender, hedge: hedge}
  - {at: [50, 0, 82], width: 26, length: 44, yaw: -6, colour: '#9c7048', crop: melon-vine, hedge: fence}
  - {at: [-105, 0, 145], width: 56, length: 40, yaw: -12, colour: '#dcb04c', crop: wheat, hedge: hedge}
  - {at: [-40, 0, 140], width: 52, length: 36, yaw: 8, colour: '#9c7048', crop: melon-vine, hedge: hedge}
  - {at: [-178, 0, 108], width: 44, length: 50, yaw: 25, colour: '#e4c460', crop: haystack, spacing: 15, hedge: hedge}
  - {at: [38, 0, 190], width: 44, length: 50, yaw: 12, colour: '#7c9c54', crop: lavender, hedge: hedge}
  - {at: [56, 0, -58], width: 36, length: 44, yaw: -10, colour: '#8cc44c', crop: blossom, spacing: 11, hedge: fence}

scatters:
  - {sort: toadstool, count: 60, at: [175, 0, 85], radius: 72, scale: 1.15, vary: 0.45}
  - {sort: bluecap, count: 55, at: [175, 0, 85], radius: 78, vary: 0.4}
  - {sort: toadstool, count: 10, at: [-130, 0, -85], radius: 60, scale: 0.8}
  - {sort: oak, count: 260, at: [-150, 0, -85], radius: 85, scale: 1.15}
  - {sort: poplar, count: 40, at: [-150, 0, -85], radius: 100}
  - {sort: oak, count: 70, at: [175, 0, 190], radius: 55}
  - {sort: blossom, count: 30, radius: 85, scale: 0.85}
  - {sort: oak, count: 30, radius: 90, scale: 0.9}
  - {sort: pine, count: 150, at: [95, 0, -185], radius: 80, highest: 46, scale: 1.15}
  - {sort: pine, count: 130, at: [-130, 0, -195], radius: 85, highest: 46, scale: 1.15}
  - {sort: pine, count: 90, at: [225, 0, -70], radius: 65, highest: 40}
  - {sort: oak, count: 150, radius: 300}
  - {sort: poplar, count: 60, radius: 290}
  - {sort: blossom, count: 25, radius: 280}
  - {sort: pine, count: 24, at: [-285, 0, 265], radius: 35}
  - {sort: pine, count: 18, at: [300, 0, 270], radius: 30}
  - {sort: sheep, count: 22, at: [-150, 0, 20], radius: 40, vary: 0.15}
  - {sort: sheep, count: 16, at: [45, 0, 112], radius: 34, vary: 0.15}
  - {sort: rock, count: 260, radius: 320, vary: 0.7, highest: 60}
  - {sort: bush, count: 700, radius: 280, vary: 0.4}
  - {sort: bush, count: 130, radius: 80, vary: 0.4, scale: 0.8}
  - {sort: buttons, count: 420, at: [175, 0, 85], radius: 80, vary: 0.5, scale: 1.5}
  - {sort: buttons, count: 220, at: [-150, 0, -85], radius: 85}
  - {sort: pebbles, count: 16000, radius: 215, litter: true}
  - {sort: straw, count: 25, radius: 17, litter: true}
  - {sort: straw, count: 130, at: [-52, 0, -48], radius: 19, litter: true}
  - {sort: grass, count: 40, at: [-52, 0, -48], radius: 19, litter: true, scale: 0.6}
  - {sort: grass, count: 900, radius: 80}
  - {sort: daisies, count: 350, radius: 80}
  - {sort: lupins, count: 1500, radius: 280}
  - {sort: daisies, count: 3000, radius: 280}
  - {sort: grass, count: 9000, radius: 290}
