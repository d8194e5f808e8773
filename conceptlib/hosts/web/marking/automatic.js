// The marks that need no marker. Students' code runs in a sandbox, and the page's own Python judges what it returned.
import { python } from "../runtime/python.js";
import { answerOf } from "./register.js";
import { Sandbox } from "./sandbox.js";

let trials;

/** @param {Paper} paper */
export async function markAutomatically(paper, handIn) {
  const { homework, guide, parts, edition } = paper;
  const calls = await (trials ??= python.ask({ kind: "calls", homework, guide }));
  const [sandbox, answers, faults] = [new Sandbox(), {}, []];
  try {
    for (const part of parts) {
      const { answer: code, numbers } = answerOf(handIn, part);
      if (!part.exercise) answers[part.label] = { numbers };
      else if (!["", part.starter.trim()].includes(code.trim())) {
        const { recorded, fault } = await sandbox.run(code, calls[part.label]);
        answers[part.label] = { code, recorded };
        if (fault) faults.push(`The code for ${part.label} ${fault}.`);
      }
    }
  } finally {
    sandbox.end();
  }
  return { ...(await python.ask({ kind: "mark", homework, guide, seed: handIn.seed, answers })), faults, edition };
}
