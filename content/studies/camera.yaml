# Does a camera that follows the swing make people sicker? Everyone swings under each of Hook's
# three camera modes, in a balanced order, so recruit in sixes. About 35 minutes.
# Put your ethics committee's own words in the consent.
kind: study
id: camera
title: Swinging and comfort
# roster: roster.csv

game: hook
options: [headset.vignette=off]
order: latin
conditions:
  - {id: level, title: Level, options: [swing_camera=level]}
  - {id: turns, title: Turns, options: [swing_camera=turns]}
  - {id: tilts, title: Turns and tilts, options: [swing_camera=turns and tilts]}
outcomes: [ssq_total, fms_peak, fms_mean, ssq_nausea]

before:
  - consent: >
      You will swing through a forest three times, with a different camera each time, and say how
      you feel. It takes about 35 minutes. Some people feel sick or dizzy. You can stop at any
      time, without giving a reason. Your play and your answers are kept under a code, and not
      your name.
  - epilepsy_notice: true
  - questionnaire: ssq
  - instructions: >
      First, learn to swing. The game shows you how. This part does not count.
  - {practice: 1, level: tutorial, seconds: 180, options: [swing_camera=level]}

main:
  - instructions: >
      Swing as far as you can. Each minute the game stops and asks how sick you feel, from 0 for
      not at all to 20 for frank sickness. If you feel unwell, stop, and tell the researcher.
  - {trials: 1, level: forest, seconds: 300, fms_each_minute: true}
  - questionnaire: ssq
  - rest: 240

after:
  - instructions: >
      That is all. Stay seated until you feel as you did when you came, and do not drive or cycle
      before then.
