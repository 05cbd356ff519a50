# Nether Gallop, the village of Race. North is -z, and the High Street runs east to the river.
kind: land
atmosphere: {sky: '#3c92dc', fog: '#e4eeea', mist: '#bcd8dc', sun: '#fbe4b4', ambient: '#b4bed4',
             sun_yaw: 152, sun_pitch: 47, visibility: 900, mist_height: 0, clouds: 0.55}
paint: {grass: '#48883c', meadow: '#7ca444', road: '#b89c78', sand: '#948c60', shallows: '#48989c', deep: '#1c5c84',
        rock_line: 400, snow_line: 500}
bound: 260
ceiling: 170
tour: [[40, 30, 55], [-25, 10, -45]]

terrain:
  tiles: 10
  seed: 6
  height: 2.2
  roll: 0.7
  grain: 50
  hills:
    - {at: [-40, 11, -185], radius: 92}
    - {at: [-135, 11, 55], radius: 62}
    - {at: [150, 6, -40], radius: 60}
    - {at: [140, 5, -150], radius: 60}
    - {at: [-70, 44, -320], radius: 125}
    - {at: [190, 36, -290], radius: 125}
    - {at: [-250, 40, -220], radius: 135}
    - {at: [-310, 34, -30], radius: 135}
    - {at: [-260, 30, 190], radius: 135}
    - {at: [-60, 30, 290], radius: 125}
    - {at: [190, 32, 260], radius: 130}
    - {at: [305, 36, 70], radius: 135}
    - {at: [310, 40, -130], radius: 135}
  flats:
    - {at: [-45, 2, -5], radius: 30}
    - {at: [10, 2, 0], radius: 25}
    - {at: [60, 2, -4], radius: 16, bank: 12}
    - {at: [60, 2, -84], radius: 18, bank: 12}
    - {at: [0, 2, -80], radius: 22, bank: 15}
    - {at: [8, 2, 80], radius: 30, bank: 15}
    - {at: [61, 2, 80], radius: 18, bank: 12}
    - {at: [-135, 12, 55], radius: 6, bank: 12}
    - {at: [60, 0.4, 22], radius: 6, bank: 13} # The fords.
    - {at: [58, 0.4, -172], radius: 8, bank: 22}
    - {at: [-48, -0.9, -48], radius: 6, bank: 9} # The duck pond.
  rivers:
    - {width: 8, points: [[90, 0, -320], [62, 0, -230], [58, 0, -172], [64, 0, -125], [60, 0, -84], [54, 0, -42], [60, 0, 0],
                          [60, 0, 20], [64, 0, 50], [61, 0, 80], [70, 0, 150], [50, 0, 230], [90, 0, 320]]}

roads:
  - {width: 12, points: [[-70, 0, 0], [-40, 0, 0], [-10, 0, 0], [20, 0, 0]]}
  - {width: 9.5, points: [[20, 0, 0], [42, 0, 0], [60, 0, 0], [78, 0, 0], [100, 0, -6]]}
  - {width: 8, points: [[20, 0, 0], [38, 0, 10], [60, 0, 18], [82, 0, 11], [100, 0, -6]]}
  - {width: 10, points: [[100, 0, -6], [117, 0, -24], [119, 0, -50], [106, 0, -73], [84, 0, -84]]}
  - {width: 10.5, points: [[84, 0, -84], [60, 0, -84], [36, 0, -84], [10, 0, -85], [-20, 0, -85], [-48, 0, -85]]}
  - {width: 10, points: [[-48, 0, -85], [-78, 0, -80], [-102, 0, -60], [-107, 0, -30], [-94, 0, -7], [-70, 0, 0]]}
  - {width: 10, points: [[-70, 0, 0], [-92, 0, 9], [-102, 0, 34], [-95, 0, 62], [-72, 0, 78], [-50, 0, 80],
        [-34, 0, 80]]}
  - {width: 9, points: [[-34, 0, 80], [-18, 0, 80], [-2, 0, 80], [16, 0, 80], [36, 0, 80]]}
  - {width: 8, points: [[-34, 0, 80], [-19, 0, 91], [-2, 0, 98], [17, 0, 93], [36, 0, 80]]}
  - {width: 10, points: [[36, 0, 80], [48, 0, 80], [61, 0, 80], [76, 0, 80], [99, 0, 72], [110, 0, 51], [103, 0, 29],
        [82, 0, 19], [60, 0, 18]]}
  - {width: 10, points: [[-48, 0, -85], [-60, 0, -90], [-70, 0, -100]]}
  - {width: 9, points: [[-70, 0, -100], [-92, 0, -122], [-95, 0, -150], [-73, 0, -173], [-44, 0, -180]]}
  - {width: 10, points: [[-44, 0, -180], [-14, 0, -181], [20, 0, -179], [58, 0, -172], [88, 0, -163], [108, 0, -140],
        [106, 0, -108], [97, 0, -91], [84, 0, -84]]}

# Those that models.yaml lacks are the kingdom's.
sorts:
  - {id: terrace, room: 6, smoke: [4.2, 10.4, 0], bulks: &house [{at: [0, 2.5, 0], size: [10, 7, 7]}, {at: [0, 7, 0], size: [10, 2.4, 3], soft: true}]}
  - {id: villa, room: 6, bulks: *house}
  - {id: shop, room: 6, bulks: *house}
  - {id: pub, room: 8, variety: 0, smoke: [5.9, 10.4, 0], bulks: [{at: [0, 3, 0], size: [14, 8, 7]}]}
  - {id: thatch, room: 7, bulks: [{at: [0, 2, 0], size: [11, 6, 6.4]}]}
  - {id: church, room: 17, variety: 0, bulks: [{at: [0, 9, 0], size: [7, 20, 7]}, {at: [0, 4, 12], size: [9, 10, 18]},
                                               {shape: cone, at: [0, 26, 0], size: [6, 14, 1], soft: true}]}
  - id: barn
    room: 13
    variety: 0
    bulks: [{at: [-6.2, 2.5, 0], size: [2.4, 7, 20]}, {at: [6.2, 2.5, 0], size: [2.4, 7, 20]}, {at: [0, 7.4, 0], size: [13, 2.4, 20]}]
  - id: humpback
    room: 9
    variety: 0
    bulks: [{at: [0, 2.6, 0], size: [10, 1, 6.1]}, {at: [0, 1.95, 7.9], size: [10, 1, 10.2], pitch: 7.4},
            {at: [0, 1.95, -7.9], size: [10, 1, 10.2], pitch: -7.4},
            {at: [-5.3, 2.6, 0], size: [0.6, 3, 22]}, {at: [5.3, 2.6, 0], size: [0.6, 3, 22]}]
  # Only its planks are solid, as a racer who slid off the edge of a block could be caught inside it.
  - {id: ramp, variety: 0, bulks: [{at: [0, 0.82, -0.01], size: [4.4, 0.1, 6.8], pitch: 16}]}
  - {id: hedgerow, room: 1, lies: true, variety: 0.08, bulks: [{at: [0, 0.6, 0], size: [1.5, 2.4, 5]}]}
  - {id: wall, room: 0.6, lies: true, bulks: [{at: [0, 0.3, 0], size: [0.7, 2, 5]}]}
  - {id: bales, room: 1.5, lies: true, bulks: [{shape: post, at: [0, 0.6, 0], size: [2.2, 1.4, 1]}]}
  - {id: phone-box, room: 1, variety: 0, bulks: [{shape: post, at: [0, 1.3, 0], size: [1.4, 2.8, 1]}]}
  - {id: post-box, room: 0.5, variety: 0, bulks: [{shape: post, at: [0, 0.7, 0], size: [0.6, 1.6, 1]}]}
  - {id: lamp, bulks: [{shape: post, at: [0, 2, 0], size: [0.25, 4, 1]}]}
  - {id: saloon, room: 2, lies: true, bulks: &car [{at: [0, 0.7, 0], size: [1.6, 1.6, 3.9]}]}
  - {id: coupe, room: 2, lies: true, bulks: *car}
  - {id: van, room: 2, lies: true, bulks: *car}
  - {id: tractor, room: 2, lies: true, bulks: [{at: [0, 0.7, 0], size: [1.9, 1.6, 3]}]}
  - {id: maypole, room: 2, bulks: [{shape: post, at: [0, 4, 0], size: [0.4, 9, 1]}]}
  - {id: sarsen, room: 1.5, bulks: [{shape: post, at: [0, 1.8, 0], size: [2, 4.6, 1]}]}
  - {id: headstones, room: 1.5, lies: true}
  - {id: mill, room: 14, sound: mill, bulks: [{shape: post, at: [0, 7, 0], size: [8, 18, 1]}]}
  - {id: sails, spin: 24}
  - {id: hay-cart, room: 2.5, bulks: [{shape: post, at: [0, 1, 0], size: [2.8, 2.6, 1]}]}
  - {id: stall, room: 2.5, bulks: [{shape: post, at: [0, 1.3, 0], size: [3.2, 3.2, 1]}]}
  - {id: tent, room: 4, bulks: [{shape: post, at: [0, 1.5, 0], size: [6, 4.4, 1]}]}
  - {id: haystack, room: 2, bulks: [{shape: post, at: [0, 1, 0], size: [3.2, 3.4, 1]}]}
  - {id: fence, lies: true, bulks: [{at: [0, 0.5, 0], size: [0.15, 1.2, 4]}]}
  - {id: railing, variety: 0, bulks: [{at: [0, 0.5, 0], size: [0.15, 1.3, 4]}]}
  - {id: bunting, variety: 0}
  - {id: sheep, room: 1, lies: true, bulks: [{shape: ball, at: [0, 0.9, 0], size: [1.6, 1, 1], soft: true}]}
  - {id: oak, room: 4.4, variety: 0.12, bulks: [{shape: post, at: [0, 2.5, 0], size: [1, 6, 1]},
                                                {shape: ball, at: [0, 7, 0], size: [8.2, 1, 1], soft: true}]}
  - {id: copse, room: 12, variety: 0.1}
  - {id: hedge, room: 1, lies: true, variety: 0.1}
  - {id: bush, room: 4.2, variety: 0.12}
  - {id: pebbles, lies: true}
  - {id: straw, lies: true}
  - {id: grass, lies: true, variety: 0.1}
  - {id: daisies, lies: true}
  - {id: poppies, lies: true}
  - {id: wheat, lies: true}
  - {id: cloud, variety: 0}

props:
  - {sort: humpback, at: [60, 0, 0], yaw: 90, aloft: true}
  - {sort: humpback, at: [60, 0, -84], yaw: 90, aloft: true}
  - {sort: humpback, at: [61, 0, 80], yaw: 90, aloft: true}
  - {sort: ramp, at: [6, 0, -87.5], yaw: 90}
  - {sort: ramp, at: [16, 0, 78], yaw: -90}
  # The church and the green
  - {sort: church, at: [-26, 0, -66], yaw: 90}
  - {sort: headstones, at: [-20, 0, -74], yaw: 90}
  - {sort: headstones, at: [-10, 0, -74], yaw: 85}
  - {sort: headstones, at: [0, 0, -72], yaw: 95}
  - {sort: maypole, at: [-94.5, 0, -42]}
  - {sort: tent, at: [-66, 0, -44], yaw: 90}
  - {sort: tent, at: [-66, 0, -25], yaw: 110, scale: 1.15}
  - {sort: stall, at: [-59, 0, -62], yaw: 50}
  - {sort: stall, at: [-71, 0, -34], yaw: 90}
  - {sort: oak, at: [-40, 0, -34], scale: 1.5}
  - {sort: oak, at: [-88, 0, -96], scale: 1.3}
  - {sort: bales, at: [-90, 0, -58], yaw: 30}
  - {sort: bales, at: [52, 0, 9], yaw: 90}
  - {sort: bales, at: [-98, 0, 1], yaw: 10}
  # The farm
  - {sort: barn, at: [-2, 0, 80], yaw: 90}
  - {sort: thatch, at: [-22, 0, 62], yaw: 180, scale: 1.15}
  - {sort: tractor, at: [16, 0, 69], yaw: 130}
  - {sort: hay-cart, at: [24, 0, 68], yaw: 100}
  - {sort: bales, at: [-14, 0, 72.5], yaw: 20}
  - {sort: bales, at: [10.5, 0, 72.5], yaw: 70}
  - {sort: haystack, at: [6, 0, 64]}
  - {sort: mill, at: [-135, 0, 55], yaw: -90, scale: 1.2}
  - {sort: sails, at: [-129, 28.2, 55], yaw: -90, aloft: true, scale: 1.2}
  - {sort: tent, at: [-24, 0, -200], yaw: 180}
  - {sort: stall, at: [-6, 0, -197], yaw: 180}
  - {sort: saloon, at: [-36, 0, -197], yaw: 150}
  - {sort: coupe, at: [4, 0, -197], yaw: 200}
  # The High Street
  - {sort: terrace, at: [-55.5, 0, -13], yaw: -180}
  - {sort: shop, at: [-45, 0, -13], yaw: -180}
  - {sort: terrace, at: [-34.5, 0, -13], yaw: -180}
  - {sort: pub, at: [-20, 0, -13], yaw: -180}
  - {sort: terrace, at: [-6, 0, -13], yaw: -180}
  - {sort: villa, at: [4.5, 0, -13], yaw: -180}
  - {sort: thatch, at: [17, 0, -13], yaw: -180}
  - {sort: thatch, at: [-64, 0, 13]}
  - {sort: villa, at: [-51.5, 0, 13]}
  - {sort: terrace, at: [-41, 0, 13]}
  - {sort: terrace, at: [-30.5, 0, 13]}
  - {sort: shop, at: [-13, 0, 13]}
  - {sort: villa, at: [-2.5, 0, 13]}
  - {sort: thatch, at: [10, 0, 13]}
  - {sort: phone-box, at: [-22.5, 0, 8.5]}
  - {sort: post-box, at: [-19.5, 0, 8]}
  - {sort: phone-box, at: [-24, 0, -76]}
  - {sort: saloon, at: [-50, 0, 8.5], yaw: -90}
  - {sort: van, at: [-1, 0, -8.5], yaw: 90}
  - {sort: coupe, at: [-39, 0, -8.5], yaw: 90}
  - {sort: lamp, at: [-61, 0, -8], yaw: -180}
  - {sort: lamp, at: [-36, 0, 8]}
  - {sort: lamp, at: [-12, 0, -8], yaw: -180}
  - {sort: lamp, at: [4, 0, 8]}
  - {sort: lamp, at: [18, 0, -8], yaw: -180}
  - {sort: bunting, at: [-58, 0, 0], scale: 1.55}
  - {sort: bunting, at: [-43, 0, 0], scale: 1.55}
  - {sort: bunting, at: [-8, 0, 0], scale: 1.55}
  - {sort: bunting, at: [10, 0, 0], scale: 1.55}
  - {sort: bunting, at: [32, 0, -84], yaw: 178, scale: 1.55}
  - {sort: bunting, at: [-28, 0, -85], yaw: -180, scale: 1.55}
  # The lanes
  - {sort: thatch, at: [129, 0, -12.5], yaw: 56}
  - {sort: villa, at: [132, 0, -62.5], yaw: 112}
  - {sort: thatch, at: [97.5, 0, -57], yaw: -55}
  - {sort: terrace, at: [33.5, 0, -70], yaw: -2}
  - {sort: thatch, at: [20.5, 0, -70.5], yaw: -3}
  - {sort: villa, at: [32.5, 0, -98], yaw: 178}
  - {sort: thatch, at: [-97, 0, -87.5], yaw: -145}
  - {sort: terrace, at: [-111.5, 0, -72.5], yaw: -128}
  - {sort: villa, at: [-119.5, 0, -57.5], yaw: -107}
  - {sort: thatch, at: [-123.5, 0, -37], yaw: -90}
  - {sort: pub, at: [-118.5, 0, -14], yaw: -66}
  - {sort: thatch, at: [-116.5, 0, 23], yaw: -104}
  - {sort: villa, at: [124.5, 0, 60], yaw: 74}
  - {sort: thatch, at: [112.5, 0, -164.5], yaw: 132}
  - {sort: saloon, at: [-110.5, 0, -62.5], yaw: 153}
  - {sort: coupe, at: [26.5, 0, -93], yaw: 87}
  - {sort: van, at: [-114.5, 0, -22.5], yaw: -163}
  # The stone circle
  - {sort: sarsen, at: [-61.5, 0, -136], yaw: 72}
  - {sort: sarsen, at: [-65.5, 0, -129.5], yaw: 36}
  - {sort: sarsen, at: [-78.5, 0, -129.5], yaw: -36}
  - {sort: sarsen, at: [-82.5, 0, -136], yaw: -72}
  - {sort: sarsen, at: [-82.5, 0, -144], yaw: -108}
  - {sort: sarsen, at: [-78.5, 0, -150.5], yaw: -144}
  - {sort: sarsen, at: [-65.5, 0, -150.5], yaw: 144}
  - {sort: sarsen, at: [-61.5, 0, -144], yaw: 108}
  # The sky
  - {sort: cloud, at: [110, 96, 235], aloft: true, yaw: -30, scale: 1.5}
  - {sort: cloud, at: [-160, 106, 210], aloft: true, yaw: 20, scale: 1.6}
  - {sort: cloud, at: [280, 94, 30], aloft: true, yaw: 80, scale: 1.8}
  - {sort: cloud, at: [-300, 98, -50], aloft: true, yaw: 100, scale: 1.8}
  - {sort: cloud, at: [190, 112, -270], aloft: true, yaw: -30, scale: 1.6}
  - {sort: cloud, at: [-90, 116, -320], aloft: true, yaw: 10, scale: 1.7}

rows:
  - {sort: railing, spacing: 4, points: [[-65, 0, 7.2], [15, 0, 7.2]]}
  - {sort: railing, spacing: 4, points: [[-65, 0, -7.2], [15, 0, -7.2]]}
  - {sort: hedgerow, spacing: 5, points: [[111.3, 0, -5.2], [118.5, 0, -12.2], [124.2, 0, -20.5], [127.1, 0, -30.1],
        [128, 0, -40], [127.2, 0, -50], [124.3, 0, -59.6], [119.7, 0, -68.6], [113.6, 0, -76.6], [105.9, 0, -83]]}
  - {sort: hedgerow, spacing: 5, points: [[99.3, 0, -16.1], [106.6, 0, -22.9], [111.1, 0, -31.9], [112, 0, -41.8],
        [110.2, 0, -51.7], [105.7, 0, -60.7], [99.2, 0, -68.3], [90.3, 0, -72.9]]}
  - {sort: wall, spacing: 5, points: [[11.8, 0, -76.6], [1.8, 0, -76.7], [-8.2, 0, -76.6], [-18.3, 0, -76.6]]}
  - {sort: hedgerow, spacing: 5, points: [[18.4, 0, -93.1], [8.3, 0, -93.4], [-1.7, 0, -93.5], [-11.7, 0, -93.4],
        [-21.7, 0, -93.4], [-31.8, 0, -93.4]]}
  - {sort: hedgerow, spacing: 5, points: [[-102.4, 0, 9.6], [-106.7, 0, 18.6], [-109.4, 0, 28.3], [-110, 0, 38.3],
        [-108.8, 0, 48.3], [-106, 0, 57.9], [-101.4, 0, 66.8], [-94.5, 0, 74.1], [-86.3, 0, 79.9], [-77.4, 0, 84.4]]}
  - {sort: hedgerow, spacing: 5, points: [[-82.1, 0, 12.1], [-89.3, 0, 19], [-93, 0, 28.3], [-94, 0, 38.3],
        [-92.4, 0, 48.1], [-88.5, 0, 57.4], [-81.1, 0, 64.2], [-72.4, 0, 69.1], [-62.8, 0, 71.9]]}
  - {sort: hedgerow, spacing: 5, points: [[81.5, 0, 87], [91.2, 0, 84.6], [100.4, 0, 80.7], [108, 0, 74.2],
        [113.6, 0, 65.9], [117.1, 0, 56.5], [118, 0, 46.5], [116.1, 0, 36.7], [111.9, 0, 27.6]]}
  - {sort: hedgerow, spacing: 5, points: [[78.2, 0, 71.4], [87.9, 0, 68.9], [96.3, 0, 63.3], [101.1, 0, 54.5],
        [101.6, 0, 44.5], [97.7, 0, 35.2]]}
  - {sort: wall, spacing: 5, points: [[79, 0, -175.5], [88.4, 0, -172], [96.8, 0, -166.6], [104.3, 0, -160],
        [110.7, 0, -152.3], [115.3, 0, -143.3], [117.2, 0, -133.5], [116.8, 0, -123.5], [115.3, 0, -113.6],
        [113.2, 0, -103.8]]}
  - {sort: wall, spacing: 5, points: [[74.6, 0, -160.1], [83.8, 0, -156.2], [91.7, 0, -150], [98.1, 0, -142.3],
        [101.2, 0, -132.7], [100.6, 0, -122.7]]}
  - {sort: wall, spacing: 5, points: [[-95.3, 0, -112.6], [-100.4, 0, -121.2], [-103.5, 0, -130.7],
        [-104.6, 0, -140.7], [-103.2, 0, -150.6], [-98.9, 0, -159.7], [-92.6, 0, -167.5], [-85.2, 0, -174.2],
        [-76.9, 0, -180]]}
  - {sort: fence, spacing: 4, points: [[-28.9, 0, 93.4], [-22.2, 0, 97.8], [-15.2, 0, 101.7], [-7.7, 0, 104.6],
        [0.2, 0, 105.5], [8.2, 0, 104.3], [15.8, 0, 101.7], [23, 0, 98.3]]}

fields:
  - {at: [-72, 0, -44], width: 46, length: 72, colour: '#589840'} # The green.
  - {at: [-70, 0, -140], width: 30, length: 76, colour: '#689840'} # The stones.
  - {at: [-40, 0, 44], width: 70, length: 26, colour: '#dcb858', crop: haystack, spacing: 13}
  - {at: [25, 0, -45], width: 34, length: 40, colour: '#dcb04c', crop: wheat, hedge: hedge}
  - {at: [-10, 0, 135], width: 80, length: 44, yaw: 6, colour: '#e0c464', crop: bales, spacing: 14, hedge: hedge}
  - {at: [10, 0, -132], width: 56, length: 44, yaw: -6, colour: '#dcb04c', crop: wheat, hedge: hedge}
  - {at: [160, 0, 50], width: 56, length: 70, yaw: 10, colour: '#dcb858', crop: haystack, spacing: 18, hedge: hedge}
  - {at: [-170, 0, -70], width: 60, length: 70, yaw: -8, colour: '#e0c058', hedge: hedge}
  - {at: [235, 0, -70], width: 70, length: 90, yaw: 15, colour: '#e0c058'}
  - {at: [-250, 0, 30], width: 70, length: 80, yaw: 20, colour: '#a88454'}
  - {at: [170, 0, -230], width: 80, length: 60, yaw: -25, colour: '#dcc468'}
  - {at: [-70, 0, 230], width: 90, length: 60, yaw: -12, colour: '#dcc468'}
  - {at: [-190, 0, -190], width: 70, length: 60, yaw: 40, colour: '#b4c858'}

scatters:
  - {sort: oak, count: 150, at: [0, 0, -10], radius: 165, scale: 1.15}
  - {sort: oak, count: 40, at: [115, 0, -130], radius: 70, scale: 1.15}
  - {sort: copse, count: 22, at: [-230, 0, 130], radius: 85, highest: 60}
  - {sort: copse, count: 22, at: [190, 0, 200], radius: 95, highest: 60}
  - {sort: copse, count: 16, at: [260, 0, -160], radius: 80, highest: 60}
  - {sort: copse, count: 14, at: [-250, 0, -130], radius: 75, highest: 60}
  - {sort: copse, count: 12, at: [60, 0, -290], radius: 60, highest: 60}
  - {sort: copse, count: 12, at: [40, 0, 260], radius: 70, highest: 60}
  - {sort: copse, count: 10, at: [270, 0, 40], radius: 55, highest: 60}
  - {sort: copse, count: 4, at: [-70, 0, -300], radius: 20, highest: 60}
  - {sort: sheep, count: 26, at: [-30, 0, -145], radius: 22, vary: 0.15}
  - {sort: sheep, count: 30, at: [-50, 0, -235], radius: 40, vary: 0.15}
  - {sort: bush, count: 380, at: [0, 0, -40], radius: 190, vary: 0.4}
  - {sort: pebbles, count: 3600, at: [0, 0, -40], radius: 170, litter: true, scale: 0.6}
  - {sort: daisies, count: 90, at: [-72, 0, -44], radius: 23, litter: true}
  - {sort: daisies, count: 60, at: [-70, 0, -140], radius: 16, litter: true}
  - {sort: straw, count: 200, at: [-2, 0, 82], radius: 18, litter: true, scale: 1.5}
  - {sort: daisies, count: 900, at: [0, 0, -40], radius: 175}
  - {sort: poppies, count: 1500, at: [0, 0, -40], radius: 175}
  - {sort: grass, count: 5000, at: [0, 0, -40], radius: 175}
