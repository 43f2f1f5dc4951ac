// The wording for a buyer, who sees a page and can do only what it offers.
import { isTextKey, TEXT_KEYS, type TextKey } from "./builtin.ts";
import type { Wording } from "./wording.ts";

const BUYERS_KEYS = new Map(
  TEXT_KEYS.flatMap((key): [TextKey, TextKey][] => {
    const own = `for_buyer.${key}`;
    return isTextKey(own) ? [[key, own]] : [];
  }),
);

export function forBuyer(wording: Wording): Wording {
  return { ...wording, say: (key, values) => wording.say(BUYERS_KEYS.get(key) ?? key, values) };
}

/** A shop does not know who will read its sentence. One that is a platform's text is said again in this wording. */
export function retold(sentence: string, { source, say }: Wording): string {
  const key = [...BUYERS_KEYS.keys()].find((each) => source(each) === sentence);
  return key ? say(key) : sentence;
}
