// `tillgate schema`.
import type { Command } from "commander";
import { editorSchema } from "../config/json-schema.ts";

export function schemaText(): string {
  return `${JSON.stringify(editorSchema(), null, 2)}\n`;
}

export function addSchemaCommand(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema of tillgate.yaml, for editors")
    .action(() => void process.stdout.write(schemaText()));
}
