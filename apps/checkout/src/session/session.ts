// A cart or checkout as this page holds it. It sends the buyer's edits until they are saved, and looks for others' changes.
import type { Basket, View } from "../boot.ts";
import { say } from "../words.ts";
import { type ApiCall, ApiError, callApi, isUnanswered } from "./api.ts";
import { entriesIn, ownerOf, restorable, textOf } from "./entries.ts";
import { recall, remember } from "./memory.ts";
import { type FieldKey, hasMessage, isOpen } from "./reading.ts";
import { addingCode, type Edit, typing } from "./requests.ts";
import { type Author, afterAnswer, needsReview, type SessionState } from "./state.ts";
import { afterFailure, afterSaving, type Edits, only, queued, requestWith } from "./unsaved.ts";

const TYPING_PAUSE_MS = 700;
const POLL_MS = { open: 5000, completing: 1500 };
/** How often a change is made again on top of someone else's. */
const ATTEMPTS = 3;

const isNotRefused = ({ isRefused }: Edit): boolean => !isRefused;

export class Session {
  state: SessionState;
  readonly #listeners = new Set<() => void>();
  #turn: Promise<unknown> = Promise.resolve();
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** The field that the buyer is typing in. */
  #editing: string | undefined;
  /** Set while an answer has been lost, so that the next one tells what became of the call. */
  #unanswered: "call" | "payment" | undefined;

  constructor(view: View<Basket>) {
    this.state = recall(view);
    remember(this.state);
  }

  get basket(): Basket {
    return this.state.view.resource;
  }

  get needsReview(): boolean {
    return needsReview(this.state);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Runs a step that the buyer has asked for, and shows them why if it fails: at `control`, or else on the page. */
  async attempt(work: () => unknown, control?: string): Promise<void> {
    this.#beginAnew();
    try {
      await work();
    } catch (error) {
      const { message } = error as Error;
      if (isUnanswered(error)) this.#unanswered ??= "call";
      this.#set(control ? { problems: { ...this.state.problems, [control]: message } } : { problem: message });
    }
  }

  /** What a control shows: the buyer's choice until it is saved, and then the gateway's. */
  shown<Value extends Edit["value"]>(control: string, saved: Value): Value {
    return (this.state.unsaved[control]?.value as Value) ?? saved;
  }

  /** Takes the place of that control's edit before. A failure is shown at the control. */
  edit(control: string, edit: Edit): void {
    this.#beginAnew({ unsaved: queued(this.state, control, edit) });
    this.#saveSoon(0);
  }

  type(key: string, text: string): void {
    this.#editing = key;
    this.enter(key, text);
  }

  /** Fills a field that the buyer is not typing in. */
  enter(key: string, text: string): void {
    const { typed, lost } = this.state;
    this.#beginAnew({
      unsaved: queued(this.state, key, typing(this.basket, key, text)),
      typed: { ...typed, [key]: text },
      lost: only(lost, (other) => other !== key),
    });
    this.#saveSoon(TYPING_PAUSE_MS);
  }

  leaveField(): void {
    this.#editing = undefined;
    this.#saveSoon(0);
  }

  /** For a text that is not sent as it is typed. */
  note(key: string, text: string): void {
    this.#set({ typed: { ...this.state.typed, [key]: text } });
  }

  /** Resolves once every edit so far has reached the gateway. */
  save(): Promise<void> {
    return this.#inTurn(() => this.#save(() => true));
  }

  /** Prices it again, which also clears what a failed payment has left behind. */
  reprice(): Promise<void> {
    return this.#inTurn(() => this.#update("buyer", () => []));
  }

  /** An agent is told of a failure, and its change is not sent again. */
  changeForAgent(apply: Edit["apply"]): Promise<void> {
    return this.#inTurn(async () => {
      await this.#save(isNotRefused);
      await this.#update("agent", () => [["", { apply }]]);
    });
  }

  async acceptChanges(): Promise<void> {
    this.#set({ agreed: this.basket, hasTotalChanged: false });
    if (hasMessage(this.basket, "total_changed")) await this.reprice();
  }

  restoreLost(): void {
    for (const [key, text] of restorable(this.state, this.basket)) {
      if (ownerOf(key) === "code") this.edit(key, { apply: addingCode(text) });
      else this.enter(key, text);
    }
    this.#saveSoon(0);
  }

  dismissLost(): void {
    this.#set({ lost: {} });
  }

  undoRemoval(): void {
    const { emptied, agreed } = this.state;
    if (!emptied) return;
    // The price may have risen since.
    const earlier = this.needsReview ? agreed : emptied.basket;
    this.edit("undo", {
      apply: (request) => Object.assign(request, emptied.request),
      onSaved: () => this.#set({ agreed: earlier }),
    });
  }

  /** Pays for the revision that is on the screen, and for no other. */
  complete(revision: string | undefined, body: object, key: string): Promise<void> {
    const headers = { "idempotency-key": key, "shown-revision": revision ?? "" };
    return this.#inTurn(async () => this.#take(await this.#call("complete", { method: "POST", body, headers })));
  }

  /** For a payment that has had no answer. The buyer is told what became of it once the gateway can be reached. */
  async doubtPayment(): Promise<void> {
    this.#unanswered = "payment";
    this.#set({ problem: say("page.payment.unknown") });
    await this.refresh().catch(() => {});
  }

  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const wasAnswered = !this.#unanswered;
      const view = await this.#call("state");
      const isSame = view.revision === this.state.view.revision && view.resource.status === this.basket.status;
      // A read that finds nothing new keeps what the last answer had to say.
      if (!(isSame && wasAnswered && isOpen(view.resource))) this.#take(view);
    });
  }

  /** Sends what is unsaved and looks for changes made elsewhere, for as long as there can be any. */
  watch(): void {
    const isLive = (): boolean => !this.state.gone && this.basket.status !== "completed";
    const look = async (): Promise<void> => {
      if (!isLive()) return;
      await this.#saveUnasked();
      // One that fails is followed by the next.
      if (!document.hidden) await this.refresh().catch(() => {});
    };
    const later = (): void => {
      const pause = this.basket.status === "complete_in_progress" ? POLL_MS.completing : POLL_MS.open;
      if (isLive()) setTimeout(() => look().then(later), pause);
    };
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    this.#saveSoon(0);
    later();
  }

  #set(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    remember(this.state);
    for (const listener of this.#listeners) listener();
  }

  /** Whatever the buyer does next clears the problems that no longer stand. */
  #beginAnew(changes?: Partial<SessionState>): void {
    const { problems, unsaved, problem } = this.state;
    this.#set({
      problems: only(problems, (control) => control in unsaved),
      problem: this.#unanswered === "payment" ? problem : undefined,
      ...changes,
    });
  }

  #saveSoon(pause: number): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#saveUnasked(), pause);
  }

  /** A failure is shown at its controls. */
  #saveUnasked(): Promise<void> {
    return this.#inTurn(() => this.#save(isNotRefused)).catch(() => {});
  }

  /** Calls go one at a time, since each builds on the answer before it. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {});
    return result;
  }

  async #save(isDue: (edit: Edit) => boolean): Promise<void> {
    const due = (): Edits => Object.entries(this.state.unsaved).filter(([, edit]) => isDue(edit));
    let sent = due();
    if (sent.length === 0 || this.state.gone || !isOpen(this.basket)) return;
    try {
      await this.#update("buyer", () => (sent = due()));
    } catch (error) {
      this.#set(afterFailure(this.state, sent, error as Error));
      throw error;
    }
  }

  async #update(author: Author, due: () => Edits): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const edits = due();
      const body = requestWith(this.state, edits);
      const headers = { "shown-revision": this.state.view.revision ?? "" };
      const view = await this.#call("state", { method: "PUT", body, headers });
      // A payment that is under way may yet fail, so the edits wait.
      if (!isOpen(view.resource)) return this.#take(view);
      if (hasMessage(view.resource, "revision_mismatch")) {
        this.#take(view);
        continue;
      }
      this.#set(afterAnswer({ ...this.state, ...afterSaving(this.state, edits) }, view, author, body));
      for (const [, edit] of edits) edit.onSaved?.();
      return;
    }
    throw new Error(say("page.fault.contested"));
  }

  /** Takes on an answer that shows no edit of this page's. The field that is being typed in keeps its text. */
  #take(view: View<Basket>): void {
    const key = this.#editing ?? "";
    const text = textOf(this.state, this.basket, key as FieldKey);
    const isReplaced = text === this.state.typed[key] && text.trim() !== (entriesIn(view.resource)[key] ?? "");
    if (isReplaced && !(key in this.state.unsaved)) {
      this.#set({ unsaved: queued(this.state, key, typing(view.resource, key, text)) });
      this.#saveSoon(TYPING_PAUSE_MS);
    }
    this.#set(afterAnswer(this.state, view, "other"));
  }

  async #call(endpoint: string, call?: ApiCall): Promise<View<Basket>> {
    try {
      const view = await callApi<View<Basket>>(endpoint, call);
      const { status, messages = [] } = view.resource;
      const isUnpaid = status === "ready_for_complete" && !messages.some(({ type }) => type === "error");
      const outcome = this.#unanswered === "payment" && isUnpaid ? say("page.payment.not_made") : undefined;
      if (this.#unanswered) this.#set({ problem: outcome });
      this.#unanswered = undefined;
      return view;
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) this.#set({ gone: true });
      if (isUnanswered(error)) this.#unanswered ??= "call";
      throw error;
    }
  }
}
