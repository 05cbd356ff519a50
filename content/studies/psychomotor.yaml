# Follows a class of children through eight weekly visits of about ten minutes: timing and aim with
# the sword, both arms in flight, and rhythm on the reins. Each child needs a phone, a webcam or a
# keyboard, and the same one every week. Put your school's own words in the consent.
kind: study
id: psychomotor
title: Moving in the kingdom
# roster: class.csv

visits: 8
outcomes: [share_cut, left_arm_range, right_arm_range, symmetry, rhythm_unevenness, smiley]

before:
  - visits: [1]
    guardian_consent: |
      Your child is asked to play three movement games for about ten minutes, once a week for eight weeks, so that we can see how their reach, rhythm and timing grow.
      We keep how they moved and how they played, under a code and not their name. No picture or sound of them is kept.
      You or your child can stop at any time, without giving a reason, and ask for all of it to be erased.
  - {visits: [1], epilepsy_notice: true}
  - visits: [1]
    consent: >
      Would you like to play three games with us each week? We will look at how you move. You can
      say no, and you can stop whenever you like. Nobody will mind.
  - instructions: Stand where you can swing both arms without touching anything or anyone.
  - {visits: [1], practice: 1, game: sword, level: gentle, seconds: 45}
  - {visits: [1], practice: 1, game: flight, level: roam, seconds: 45}
  - {visits: [1], practice: 1, game: ride, level: roam, seconds: 45}

main:
  - {title: Sword, instructions: Swing your sword to slice as many melons as you can.}
  - {trials: 1, game: sword, level: fair, seconds: 120, seed: 1}
  - rest: 20
  - {title: Flight, instructions: Flap both arms as high and as low as you can. Fly through the rings.}
  - {trials: 1, game: flight, level: morning, seconds: 150, seed: 1}
  - rest: 20
  - {title: Ride, instructions: Shake the reins to a steady beat. Ride through the rings.}
  - {trials: 1, game: ride, level: village, seconds: 150, seed: 1}
  - questionnaire: smiley
