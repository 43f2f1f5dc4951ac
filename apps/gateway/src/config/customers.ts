// The keys under `customers`.
import { z } from "zod";
import { Flag } from "./values.ts";

export const Customers = z.strictObject({
  required_for_checkout: Flag.default(false).describe("Only a customer who has linked their account can check out."),
});
