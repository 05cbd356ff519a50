kind: race-tuning

sections:
  - {tokens: 3, multiplier: 1.35}
  - {tokens: 3, multiplier: 1.5}
  - {tokens: 3, multiplier: 1.7}

strengths:
  - {pace: 0.78, boost: 0.2, attack: 0.05, wander: 1}
  - {pace: 0.91, boost: 0.6, attack: 0.25, wander: 1}
  - {pace: 1, boost: 1, attack: 0.6, wander: 0.8}

mounts:
  - {id: pig, title: Pig, length: 1.7, width: 0.85, gallop: 14, acceleration: 7.5, turn: 85}
  - {id: cow, title: Cow, length: 2.5, width: 0.95, gallop: 14.3, acceleration: 5.5, turn: 74, weight: 1.6}
  - {id: ram, title: Ram, length: 1.6, width: 0.85, gallop: 13.9, acceleration: 8.5, turn: 90, weight: 0.9}
  - {id: goat, title: Goat, length: 1.6, width: 0.6, gallop: 13.8, acceleration: 9.5, turn: 100, weight: 0.7}

riders:
  - {id: policeman, title: The Constable}
  - {id: aristocrat, title: The Duchess}
  - {id: vicar, title: The Vicar}
  - {id: land-girl, title: The Land Girl}
