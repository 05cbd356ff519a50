kind: ride-tuning

gold: 40
silver: 60

motor: {impulse: 3.8, seconds: 1, curve: [0.8, 1, 0.6, 0.25, 0]}
ground: {speed: 15, drag: 0.5, drift: 12, turn_rate: 85}

steering_help: 1
key_rate: 2
