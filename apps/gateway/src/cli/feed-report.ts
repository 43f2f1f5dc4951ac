// What `tillgate feed` says on stderr: each rejection as it comes, and then the warnings by kind.
import type { Finding, Listed } from "@tillgate/feeds";
import { plain } from "./output.ts";

const EXAMPLES = 3;

const items = (count: number): string => (count === 1 ? "1 item" : `${count} items`);

export class FeedReport implements Listed {
  #count = 0;
  #rejected = 0;
  readonly #advice: string[] = [];
  readonly #warnings = new Map<string, { count: number; examples: string[] }>();

  item(id: string, findings: readonly Finding[]): void {
    this.#count++;
    const reasons = findings.flatMap(({ severity, problem }) => (severity === "rejection" ? problem : []));
    if (reasons.length > 0) {
      this.#rejected++;
      console.error(`Rejected  ${plain(id)}: ${reasons.join("; ")}`);
    }
    for (const { severity, problem } of findings) {
      if (severity !== "warning") continue;
      const seen = this.#warnings.get(problem) ?? { count: 0, examples: [] };
      if (seen.count++ < EXAMPLES) seen.examples.push(plain(id));
      this.#warnings.set(problem, seen);
    }
  }

  advice(sentence: string): void {
    this.#advice.push(sentence);
  }

  finish(service: string): void {
    for (const [problem, { count, examples }] of this.#warnings) {
      const more = count > EXAMPLES ? ` and ${count - EXAMPLES} more` : "";
      console.error(`Warning   ${problem}: ${examples.join(", ")}${more}`);
    }
    for (const sentence of this.#advice) console.error(`Warning   ${sentence}`);
    console.error(
      `The feed has ${items(this.#count)}. By the checks made here, ${service} would reject ${this.#rejected || "none"}.`,
    );
    if (this.#rejected > 0)
      console.error("Mend them in the shop or its file. feeds.link and feeds.brand can stand in for what is missing.");
  }
}
