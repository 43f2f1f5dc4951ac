// One load of the business's page. A reload starts another, and what was under way is dropped.
export class PageLoad {
  phase: "waiting" | "authorizing" | "open" = "waiting";
  port: MessagePort | undefined;
  delegated: string[] = [];
  readonly asking = new Set<string>();
  readonly over = new AbortController();
  timer: ReturnType<typeof setTimeout> | undefined;

  end(): void {
    clearTimeout(this.timer);
    this.port?.close();
    this.over.abort();
  }
}
