import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../conceptlib/hosts/web/common/storage.js";

test("a tab that saves nothing new leaves another tab's later change alone", () => {
  // Each tab reads a copy of its own, and hears of the others' writes a moment later.
  let [shared, copy] = [null, null];
  const storage = { getItem: () => copy, setItem: (_key, text) => (shared = copy = text) };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  const store = new Store("/", "cells", 1);
  store.write(["mine"]);
  shared = "the other tab's";
  assert.equal(store.write(["mine"]), true);
  assert.equal(shared, "the other tab's");
  store.write(["newer"], "2027-01-01T00:00:00.000Z");
  assert.deepEqual(JSON.parse(shared), { version: 1, value: ["newer"], changed: "2027-01-01T00:00:00.000Z" });
});
