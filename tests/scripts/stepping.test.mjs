import assert from "node:assert/strict";
import { test } from "node:test";
import { Stepper } from "../../conceptlib/hosts/web/explorer/stepping.js";

const PRESETS = [[16], [16, 8, 2], [60, 80]];

function lecture(start = [16]) {
  let values = { examples: start };
  const presets = PRESETS.map((examples) => ({ values: { examples } }));
  const host = {
    setting: { start: values, presets, examples: "examples" },
    values: () => values,
    set: (changes) => (values = { ...values, ...changes }),
    usePreset: (index) => host.set(presets[index]?.values ?? host.setting.start),
  };
  const stepper = new Stepper(host);
  /** What is on the screen now, and after each step that can be taken one way. */
  const walk = (change) => {
    const seen = [values.examples];
    while (stepper.step(change)) seen.push(values.examples);
    return seen;
  };
  return { host, stepper, walk };
}

test("steps go through the presets and back", () => {
  const { walk } = lecture();
  assert.deepEqual(walk(1), PRESETS);
  assert.deepEqual(walk(-1), PRESETS.toReversed());
});

for (const [start, screens] of [
  [[16], PRESETS],
  [[60, 80], PRESETS],
  [[], [[], ...PRESETS]],
]) {
  test(`from a start of [${start}], a rehearsal makes the lecture skip nothing`, () => {
    const { host, stepper, walk } = lecture(start);
    for (const leftover of [[60, 80], [99]]) {
      walk(1);
      host.set({ examples: leftover });
      stepper.enter(1);
      assert.deepEqual(walk(1), screens);
    }
  });
}

test("going backwards enters at the last preset", () => {
  const { stepper, walk } = lecture();
  stepper.enter(-1);
  assert.deepEqual(walk(-1), PRESETS.toReversed());
});

test("steps go on from a preset that was pressed by hand, and from the beginning after Reset", () => {
  const { host, walk } = lecture([]);
  host.usePreset(1);
  assert.deepEqual(walk(1), PRESETS.slice(1));
  host.usePreset(-1);
  assert.deepEqual(walk(1), [[], ...PRESETS]);
});

test("examples can come one at a time", () => {
  const { stepper, walk } = lecture();
  stepper.byExample = true;
  assert.deepEqual(walk(1), [[16], [16], [16, 8], [16, 8, 2], [60], [60, 80]]);
});
