kind: ride-level
title: The King's Errand
summary: Wind through the old oaks, and up to the castle gate.
order: 3
music: gallop
radius: 3.4
help: 0.25
start: [-34, 0, 3]
rings:
  - {at: [-66, 1.5, 5]}
  - {at: [-94, 1.5, 8]}
  - {at: [-108, 1.5, -16]}
  - {at: [-126, 1.5, -40]}
  - {at: [-145, 1.5, -66]}
  - {at: [-150, 1.5, -98]}
  - {at: [-135, 1.5, -124]}
  - {at: [-108, 1.5, -128]}
  - {at: [-82, 1.5, -114]}
  - {at: [-52, 1.5, -96]}
  - {at: [-24, 1.5, -85]}
  - {at: [-3, 1.5, -92]}
  - {at: [-3, 1.5, -116]}
  - {at: [-18, 1.5, -134]}
  - {at: [-20, 1.5, -160]}
