// Tools that every caller has: arithmetic, a question in return, and how products relate.
import { z } from "zod";
import { graphTool } from "../graph/index.ts";
import { type AnyAssistantTool, tool } from "../tool.ts";
import { calculator } from "./calculator.ts";
import type { Toolkit } from "./toolkit.ts";

const Question = z.object({
  question: z.string().min(1).max(1000),
  choices: z.array(z.string().max(200)).max(10).optional().describe("The possible answers, if there are few."),
});

export function withChoices(question: string, choices: readonly string[] = []): string {
  return [question, ...choices.map((choice, index) => `${index + 1}. ${choice}`)].join("\n");
}

function questionTool(onQuestion: (question: string) => void): AnyAssistantTool {
  return tool({
    category: "builtin",
    name: "ask_user_question",
    displayName: "Ask the buyer",
    icon: "❓",
    description: "Asks the buyer something that you cannot go on without, such as a size. It ends your turn.",
    parameters: Question,
    execute({ question, choices }) {
      onQuestion(withChoices(question, choices));
      return "The buyer has been asked. Their next message is the answer.";
    },
  });
}

export const builtinTools: Toolkit = ({ onQuestion, catalog, sources: { relations } }) => [
  calculator,
  ...(onQuestion ? [questionTool(onQuestion)] : []),
  // Relations tell of products, so they are for those who may see the catalog.
  ...(catalog ? [graphTool({ relations, catalog })] : []),
];
