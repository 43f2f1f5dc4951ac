// A buyer's hands: keys go in one at a time, and each gap in a text is a pause in which the page saves.

/** Longer than the page waits before it saves. */
export const PAUSE_MS = 900;

/** Replaces what the field holds. */
export async function typeSlowly(field, text) {
  await field.click();
  await field.press("ControlOrMeta+a");
  const words = text.split(/(?<= )/);
  for (const [index, word] of words.entries()) {
    if (index > 0) await field.page().waitForTimeout(PAUSE_MS);
    await field.page().keyboard.type(word, { delay: 20 });
  }
}

export const fieldOf = (within, member) => within.locator(`[name$=".${member}"]`);

/** Has the page look for changes now, as it does when the buyer comes back to its tab. */
export const lookAgain = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
