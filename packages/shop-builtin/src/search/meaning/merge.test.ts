import { expect, test } from "vitest";
import { mergedPage } from "./merge.ts";

const all = async (numbers) => numbers;
const pageOf = (words, near, limit = 10) =>
  mergedPage({ exact: 0, approximate: false, ...words }, { limit, narrow: all, near: async () => near });

test("products with every word keep their order, and those that are only near follow", async () => {
  expect(await pageOf({ numbers: [1, 2] }, [7, 2, 8])).toEqual({
    numbers: [1, 2, 7, 8],
    approximate: false,
    similar: 2,
  });
  expect(await pageOf({ numbers: [] }, [7])).toEqual({ numbers: [7], approximate: true, similar: 0 });
});

test("where no product has every word, what both orders have comes first", async () => {
  expect((await pageOf({ numbers: [1, 2, 3], approximate: true }, [7, 8, 3])).numbers).toEqual([3, 7, 1, 8, 2]);
});

test("an exact hit and a full page cost no call, and a long ranking is not read to its end", async () => {
  function* endless() {
    for (let number = 0; ; number++) yield number;
  }
  const request = { limit: 2, narrow: all, near: () => expect.unreachable() };
  expect((await mergedPage({ numbers: [5], exact: 1, approximate: false }, request)).numbers).toEqual([5]);
  expect((await mergedPage({ numbers: endless(), exact: 0, approximate: false }, request)).next).toBe("2");
});

test("pages neither skip nor repeat, whatever the endpoint says for each", async () => {
  let seed = 22;
  const below = (end) => {
    seed = (seed * 48271) % 2147483647;
    return seed % end;
  };
  const some = (most) => [...new Set(Array.from({ length: below(most) }, () => below(most)))];
  for (let run = 0; run < 300; run++) {
    const words = { numbers: some(run % 10 ? 40 : 600), exact: 0, approximate: run % 3 > 0 };
    const [near, isSteady, leftOut] = [some(run % 7 ? 30 : 200), run % 2 === 0, 2 + below(5)];
    const passes = (number) => number % leftOut > 0;
    const narrow = async (numbers) => numbers.filter(passes);
    const shown = [];
    let cursor: string | undefined;
    do {
      const answer = isSteady ? near : [near, [], some(60)][below(3)];
      const page = await mergedPage(words, { cursor, limit: 1 + below(12), narrow, near: async () => answer });
      shown.push(...page.numbers);
      cursor = page.next;
      expect(cursor?.length ?? 0).toBeLessThan(100);
    } while (cursor);
    expect(new Set(shown).size).toBe(shown.length);
    expect(shown.every(passes)).toBe(true);
    const owed = [...words.numbers, ...(isSteady ? near.slice(0, 30) : [])].filter(passes);
    expect(owed.filter((number) => !shown.includes(number))).toEqual([]);
  }
});
