// How a dispute stands for the merchant, by the status of its adjustment.

/** To UCP, a dispute is completed when the buyer has the money. */
export const DISPUTE_STATES = { pending: "open", completed: "lost", failed: "won" } as const;
