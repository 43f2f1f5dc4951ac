// The calculator, since a model's own arithmetic cannot be trusted with money.
import { z } from "zod";
import { type AnyAssistantTool, tool } from "../tool.ts";

export const calculator: AnyAssistantTool = tool({
  name: "calculator",
  category: "builtin",
  staffRole: "view",
  displayName: "Calculator",
  icon: "🧮",
  tags: ["math"],
  description:
    "Calculates in exact decimals, and says when it rounded. Knows + - * / ^, parentheses, percent (15% is 0.15), " +
    "round(x, places), min, max and abs.",
  parameters: z.object({
    expression: z.string().min(1).max(500).describe("Without units, such as round(3 * 9.75 * (1 - 15%), 2)"),
  }),
  annotations: { readOnlyHint: true },
  execute: async ({ expression }) => (await import("./arithmetic.ts")).evaluate(expression),
});
