# Flight's own sounds. The rest are the kingdom's.
kind: sounds
scores:
  - {id: morning, file: kingdom/scores/morning.mid, level: -8}
sounds:
  - id: stroke # A wing's beat. It is as loud as the flap is large.
    level: -14
    variations: 6
    vary: 2
    reverb: 0.2
    layers:
      - {source: noise, attack: 0.04, decay: 0.42, filter: {pass: band, from: 700, to: 170, resonance: 1.2}}
      - {pitch: 105, to: 55, level: -5, attack: 0.03, decay: 0.25}
      - {source: noise, level: -14, start: 0.04, attack: 0.05, decay: 0.25, filter: {pass: band, from: 3200, to: 1800},
         tremolo: {rate: 38, depth: 0.8}}
