// The sandbox as an entry of `payments`.
import { Flag, type ProcessorDefinition } from "@tillgate/operations";
import { Id } from "@tillgate/protocol";
import { z } from "zod";
import { sandbox } from "./processor.ts";

export { sandboxForm } from "./form.ts";
export { type LedgerEntry, type Sandbox, type SandboxOptions, sandbox } from "./processor.ts";

export const SANDBOX_REFUSAL = "the sandbox gives goods away. To use it here, set allow_outside_local: true";

const settings = z.strictObject({
  type: z.literal("sandbox").describe("A processor that moves no money."),
  id: Id.default("sandbox").describe("The id by which platforms name this handler."),
  allow_outside_local: Flag.default(false).describe("Allows the sandbox in public mode, where it gives goods away."),
});

export const sandboxDefinition: ProcessorDefinition<typeof settings> = {
  type: "sandbox",
  settings,
  handlerIds: ({ id }) => [id],
  publicRefusal: ({ allow_outside_local }) => (allow_outside_local ? undefined : SANDBOX_REFUSAL),
  publicWarnings: () => ["The sandbox is on: orders are placed without real payment."],
  open: ({ id }, { store, now }) => sandbox({ id, store, now }),
};
