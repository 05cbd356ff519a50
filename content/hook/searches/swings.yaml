# One crystal in clear air, for camera.yaml.
kind: hook-level
title: Swings
forest: {depth: 0}
checkpoints: [{at: [0, 90, 150]}, {at: [0, 90, 200]}]
decks: [{at: [0, 90, 150]}, {at: [0, 90, 200]}]
crystals: [{at: [0, 100, 0], radius: 5, cord: 40}]
