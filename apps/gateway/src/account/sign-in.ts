// The pages on which a customer signs in. A form that changes something is answered with a redirect, so that a reload
// sends no second email and costs no guess.
import {
  ACCOUNT_PATHS,
  type Accounts,
  type AwaitedCode,
  type CodeRequest,
  type Customer,
  EmailAddress,
  networkOf,
  type OpenIdOutcome,
} from "@tillgate/operations";
import { Fault, FIELD_LENGTHS } from "@tillgate/protocol";
import { html } from "hono/html";
import { faultForBuyer } from "../pages/words.ts";
import { alert, type Draw, form, type Page } from "./frame.ts";
import { goalOf, redirect, type Shown, type Visit } from "./visit.ts";

interface Problem {
  status: number;
  text: string;
}

const SENDING_STATUS = { address_refused: 400, mail_failed: 503 };
const OPENID_STATUS = { unverified: 403, provider_failed: 503 };

function signInPage({ offersCodes, openid }: Accounts, visit: Visit, problem?: Problem): Page {
  const { say } = visit.wording;
  const platform = visit.authorization?.platform.name;
  const typed = visit.form.get("email")?.slice(0, FIELD_LENGTHS.email);
  const byEmail = html`<div class="field"><label for="email">${say("account.email")}</label>
<input id="email" name="email" type="email" autocomplete="email" maxlength="${FIELD_LENGTHS.email}" required value="${typed}"></div>
<button class="wide ${openid ? "" : "primary"}">${say("account.send_code")}</button>`;
  const cancel = html`<a class="plain" href="${visit.authorization?.deny()}">${say("account.cancel")}</a>`;
  const content = html`<p>${platform ? say("account.sign_in.to_link", { app: platform }) : say("account.sign_in.to_see")}</p>
${alert(problem?.text)}
${openid && html`<a class="button primary wide" href="${visit.to(ACCOUNT_PATHS.openid)}">${say("account.with_provider")}</a>`}
${offersCodes && form(visit, ACCOUNT_PATHS.signIn, byEmail)}
${platform && cancel}`;
  return { status: problem?.status, title: say("account.sign_in.title"), content };
}

function codePage(visit: Visit, { email, subject, state }: AwaitedCode, problem?: Problem): Page {
  const { say } = visit.wording;
  const text = problem?.text ?? (state === "new" ? undefined : say(`account.code.${state}`));
  const entry = html`<div class="field"><label for="code">${say("account.code.label")}</label>
<input id="code" name="code" inputmode="numeric" autocomplete="one-time-code" maxlength="40" required autofocus ${text && html`aria-describedby="problem"`}></div>
<button class="primary wide">${say("account.sign_in.title")}</button>`;
  const again = html`<div class="aside-line">
<button name="again" value="yes" class="${state === "ended" ? "primary" : "plain"}">${say("account.code.again")}</button>
<a href="${goalOf(visit)}">${say("account.code.other_email")}</a></div>`;
  const content = html`<p>${say(subject ? "account.code.sent_to_confirm" : "account.code.sent", { email })}</p>
${alert(text)}${state !== "ended" && form(visit, ACCOUNT_PATHS.code, entry)}${form(visit, ACCOUNT_PATHS.code, again)}`;
  return { status: problem?.status, title: say("account.code.title"), content };
}

export interface SignIn {
  ask(visit: Visit): Shown;
  takeEmail(visit: Visit): Promise<Shown>;
  askForCode(visit: Visit): Promise<Shown>;
  takeCode(visit: Visit): Promise<Shown>;
  leaveForProvider(visit: Visit): Promise<Shown>;
  returnFromProvider(visit: Visit, outcome: OpenIdOutcome): Promise<Shown>;
  signOut(visit: Visit): Promise<Shown>;
}

export function signIn(accounts: Accounts, draw: Draw): SignIn {
  const ask = (visit: Visit, problem?: Problem): Shown => draw(visit, signInPage(accounts, visit, problem));
  const toCodePage = ({ to }: Visit): Shown => redirect(to(ACCOUNT_PATHS.code));

  async function admit(visit: Visit, customer: Customer): Promise<Shown> {
    await accounts.endSession(visit.browser);
    return { ...redirect(goalOf(visit)), browser: await accounts.startSession(customer) };
  }

  async function send(
    { browser, wording, exchange }: Visit,
    { email, subject }: Pick<CodeRequest, "email" | "subject">,
  ): Promise<Problem | undefined> {
    try {
      const sending = await accounts.sendCode({
        email,
        subject,
        browser,
        wording,
        spenders: [networkOf(exchange.address)],
      });
      return sending === "sent"
        ? undefined
        : { status: SENDING_STATUS[sending], text: wording.say(`account.${sending}`) };
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      return { status: fault.status, text: faultForBuyer(fault, wording) };
    }
  }

  async function sendFirst(visit: Visit, recipient: Pick<CodeRequest, "email" | "subject">): Promise<Shown> {
    const problem = await send(visit, recipient);
    return problem ? ask(visit, problem) : toCodePage(visit);
  }

  async function sendAgain(visit: Visit): Promise<Shown> {
    const awaited = await accounts.awaitedCode(visit.browser);
    const problem = awaited && (await send(visit, awaited));
    return problem ? draw(visit, codePage(visit, awaited, problem)) : toCodePage(visit);
  }

  const providerProblem = (visit: Visit, failure: keyof typeof OPENID_STATUS): Shown =>
    ask(visit, { status: OPENID_STATUS[failure], text: visit.wording.say(`account.${failure}`) });

  return {
    ask,
    async takeEmail(visit) {
      if (!accounts.offersCodes || visit.customer) return redirect(goalOf(visit));
      const email = EmailAddress.safeParse(visit.form.get("email")).data;
      if (email === undefined) return ask(visit, { status: 400, text: visit.wording.say("account.address_refused") });
      return sendFirst(visit, { email });
    },
    async askForCode(visit) {
      const awaited = await accounts.awaitedCode(visit.browser);
      return awaited ? draw(visit, codePage(visit, awaited)) : redirect(goalOf(visit));
    },
    async takeCode(visit) {
      if (visit.form.has("again")) return sendAgain(visit);
      const customer = await accounts.enterCode(visit.browser, visit.form.get("code") ?? "");
      return customer ? admit(visit, customer) : toCodePage(visit);
    },
    async leaveForProvider(visit) {
      const { browser, query, exchange } = visit;
      if (!accounts.openid || visit.customer) return redirect(goalOf(visit));
      const url = await accounts.openid.begin(browser, query, [networkOf(exchange.address)]);
      return url === undefined ? providerProblem(visit, "provider_failed") : redirect(url);
    },
    async returnFromProvider(visit, outcome) {
      if ("customer" in outcome) return admit(visit, outcome.customer);
      if ("unproven" in outcome) return sendFirst(visit, outcome.unproven);
      return outcome.failure === "declined" ? redirect(goalOf(visit)) : providerProblem(visit, outcome.failure);
    },
    async signOut(visit) {
      await accounts.endSession(visit.browser);
      return redirect(goalOf(visit));
    },
  };
}
