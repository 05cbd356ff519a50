# Ride's own sounds. The rest are the kingdom's.
kind: sounds
scores:
  - {id: gallop, file: kingdom/scores/gallop.mid, level: -7}
sounds:
  - id: stroke # A slap of the reins, and their bells.
    level: -19
    variations: 6
    vary: 1.5
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.004, decay: 0.07, filter: {pass: band, from: 1500, to: 700, resonance: 1.5}}
      - {pitch: 3500, level: -5, start: 0.02, decay: 0.16, partials: [1, 1.42, 2.1], repeat: {count: 5, every: 0.025, jitter: 1, scatter: 2, fall: 8}}
