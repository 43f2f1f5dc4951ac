// Sending the buyer to the merchant's own checkout.

export const HANDOFF = {};
