// Waits for what the gateway does in the background.
import { vi } from "vitest";

export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 20 });
