// `ask_business`: an open question, answered by the model or else from the shop's pages and settings.
import { type Call, newId, type Service } from "@tillgate/operations";
import {
  type AskAnswer,
  type AskRequest,
  Id,
  isObject,
  type LookupAnswer,
  lookupCatalog,
  type Message,
  type ProductAnswer,
} from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Assembler } from "./assembly.ts";
import { type Finding, languageOf } from "./facts/index.ts";
import { heardIn, KEPT_MS, keyFor, memories, NO_MEMORY, remembering } from "./memory.ts";
import type { Consult } from "./model/consult.ts";
import { OperationRunner } from "./operation-runner.ts";
import { parseRequest } from "./plain/requests.ts";
import { describeProduct } from "./plain/wording.ts";
import { withoutCredentials } from "./redaction.ts";

type Link = NonNullable<AskAnswer["links"]>[number];

const PRODUCTS_DESCRIBED = 3;

const info = (code: string, content: string): Message => ({ type: "info", code, content });
const FORGOTTEN = info(
  "not_found",
  "That conversation is not known, or has expired. This answer does not build on it.",
);
const BY_A_MODEL: Message = {
  type: "warning",
  code: "disclaimer",
  content: "A language model wrote this answer. Prices and terms are those of the catalog and the checkout.",
};

const productLinks = (products: ProductAnswer[]): Link[] =>
  products.flatMap(({ id, title, url }) => (url ? { type: "product", id, title, url } : []));

/** The products among the ids, which may also name a cart, a checkout or an order. */
async function productsNamed(runner: OperationRunner, names: readonly string[]): Promise<ProductAnswer[]> {
  const ids = names.filter((name) => Id.safeParse(name).success);
  if (ids.length === 0 || !runner.contracts.some(({ name }) => name === lookupCatalog.name)) return [];
  return ((await runner.run(lookupCatalog, { ids })).body as Partial<LookupAnswer>).products ?? [];
}

function productsIn(result: string): ProductAnswer[] {
  const answer: unknown = JSON.parse(result);
  return isObject(answer) ? ([answer.products ?? answer.product ?? []].flat() as ProductAnswer[]) : [];
}

function withoutModel(
  question: string,
  finding: Finding | undefined,
  products: ProductAnswer[],
  wording: Wording,
): AskAnswer {
  const kind = parseRequest(question)?.kind;
  // "Pay with Google Pay?" only begins as an order would.
  const isAnswered = finding && question.trimEnd().endsWith("?");
  const isOrder = !isAnswered && /^\W*(please )?(cancel|refund|pay|complete|apply|change)\b(?! policy)/i.test(question);
  if (kind === "add" || kind === "remove" || isOrder) {
    const plain = wording.say("facts.not_performed");
    return {
      answer: { plain },
      links: finding?.links,
      messages: [info("operation_not_performed", plain)],
    };
  }
  if (finding) return { answer: { plain: finding.text }, links: finding.links };
  const none = wording.say("facts.no_answer");
  const described = products.slice(0, PRODUCTS_DESCRIBED);
  const facts = described.map((product) => `${describeProduct(product, wording)}. ${product.description.plain}`.trim());
  return {
    answer: {
      plain: facts.length > 0 ? [`${none} ${wording.say("assistant.catalog_says")}`, ...facts].join("\n") : none,
    },
    links: productLinks(described),
    messages: [info("no_answer", "Nothing in the shop's knowledge bases or settings fits the question.")],
  };
}

export function asking(
  service: Service,
  assembler: Assembler,
  consult: Consult,
): (call: Call<AskRequest>) => Promise<AskAnswer> {
  const notes = memories(service);

  return async ({ caller, origin, input: { query, ids = [], conversation, context } }) => {
    const question = withoutCredentials(query);
    const known = conversation && (await notes.read(keyFor(caller, `ask:${conversation.id}`)));
    const memory = known ?? NO_MEMORY;
    const runner = new OperationRunner(service, {
      caller,
      origin,
      heard: `${heardIn(memory)}\n${question}`,
      ids: [...memory.ids, ...ids],
    });
    const products = await productsNamed(runner, ids);
    const finding = await assembler.lookUpFor(caller, context)(question);

    const text =
      ids.length > 0 ? `${question}\n\nThis is about the ids ${withoutCredentials(JSON.stringify(ids))}.` : question;
    const seen = [...products];
    const onResult = (tool: string, result: string): unknown =>
      tool.startsWith("shopping__") && seen.push(...productsIn(result));
    const modelReply = await consult({
      caller,
      exchange: origin.exchange,
      runner,
      memory,
      text,
      mayAsk: false,
      onResult,
    });

    const wording = service.texts.in(context?.language, caller.acceptLanguage, languageOf(question));
    let answer: AskAnswer = withoutModel(question, finding, products, wording);
    if (modelReply) {
      const id = known && conversation ? conversation.id : newId("ask");
      const latest = [{ role: "user" as const, content: text }, ...modelReply.messages];
      await notes.update(keyFor(caller, `ask:${id}`), (stored = NO_MEMORY) => remembering(stored, latest, runner.ids));
      // Links come from the shop's own data, never from the model's words.
      const mentioned = seen.filter(({ title }) => modelReply.text.toLowerCase().includes(title.toLowerCase()));
      answer = {
        answer: { plain: modelReply.text },
        conversation: { id, expires_at: new Date(service.now() + KEPT_MS).toISOString() },
        links: [
          ...(finding?.links ?? []),
          ...productLinks([...new Map(mentioned.map((each) => [each.id, each])).values()]),
        ],
        messages: [BY_A_MODEL],
      };
    }
    const messages = [...(conversation && !(known && modelReply) ? [FORGOTTEN] : []), ...(answer.messages ?? [])];
    return {
      ...answer,
      links: answer.links?.length ? answer.links : undefined,
      messages: messages.length > 0 ? messages : undefined,
    };
  };
}
