// Who counts as the player, when the model is made to slip to someone else.
import assert from 'node:assert/strict';
import { Keeper } from '../../web/page/keeper.js';

const METRE = 0.4;

/** Gives the keeper `seconds` of someone at `place(t)` metres across, and counts those accepted. */
function watcher(rate) {
  const keeper = new Keeper();
  let time = 1000;
  return (seconds, place, size = 1) => {
    let accepted = 0;
    for (let frame = 0; frame < seconds * rate; frame++, time += 1000 / rate) {
      const spot = place && { x: place(frame / rate) * METRE, y: 0.4, metre: METRE * size };
      accepted += Number(keeper.judge(spot, time));
    }
    return accepted / rate;
  };
}

for (const rate of [8, 15, 30]) {
  const start = () => {
    const watch = watcher(rate);
    assert.ok(watch(2, () => 2) >= 1, 'someone who stands still plays');
    return watch;
  };
  for (const speed of [0.5, 1, 1.5]) {
    const walk = (t) => speed * t;
    assert.equal(watcher(rate)(4 / speed, walk), 0, 'a walker in an empty room does not');

    let watch = start();
    assert.equal(watch(4 / speed, walk, 0.7) + watch(4 / speed, walk, 1.5), 0, 'nor one behind');
    assert.ok(watch(2, () => 2) >= 1, 'the player comes back');

    watch = start();
    watch(1, undefined);
    assert.equal(watch(4 / speed, walk), 0, 'nor one who crosses the empty place');

    // One who brushes past is like the player stepping aside, but only for a step.
    watch = start();
    assert.ok(watch(4, (t) => 2 + speed * t) * speed < 1.1, 'nor one who draws the model away');
  }
  const watch = start();
  assert.equal(watch(10, (t) => 2 + 0.3 * Math.sin(4 * t)), 10, 'a lively player is never lost');
  assert.equal(watch(2, () => 3.2), 0, 'a bystander waits while the place is kept');
  assert.ok(watch(4, () => 3.2) > 1, 'the next player may stand elsewhere');
}
