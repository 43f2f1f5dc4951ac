import { expect, it } from "vitest";
import { withFastSpreads } from "../spreads.mjs";

it("marks each literal that adds to a leading spread, however deep", () => {
  expect(withFastSpreads('x={...{...a,b},c:["😀",{...d,...e}]}')).toBe(
    'x={...null,...{...null,...a,b},c:["😀",{...null,...d,...e}]}',
  );
});

it.each(["x={...a}", "x={b,...a}", "({a,...b}=c)", 'x="{...a,b}"', "x=/{...a,b}/", "x=[...a,b]", "f(...a,b)"])(
  "leaves %s alone",
  (code) => expect(withFastSpreads(code)).toBe(code),
);
