// Seeded choices. Each name has its own sequence, so the order in which purchases happen to run changes none of them.
import { createHash } from "node:crypto";

export function dice(seed, name) {
  let rolls = 0;
  const roll = () => createHash("sha256").update(`${seed} ${name} ${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(roll() * limit);
  return { below, chance: (odds) => roll() < odds, pick: (choices) => choices[below(choices.length)] };
}
