// The shop's front page.

export const FRONT = {};
