// Where an action's URL leads. The page is the same for every checkout: its script asks for the challenge.
import { type Adapter, all, noRoute, on, READ, type Reply, router } from "@tillgate/adapter-kit";
import { type Exchange, PATHS, type Service } from "@tillgate/operations";
import { NEWEST, PAYMENT_AUTHENTICATION } from "@tillgate/protocol";
import type { Params } from "hono/router";
import { documents } from "./document.ts";
import type { OfferedForm } from "./payment-forms.ts";
import type { PageSettings } from "./settings.ts";
import { wordingFor } from "./words.ts";

const PATH = `${PATHS.actions}/:checkout{[\\w-]{1,64}}/:action{[\\w-]{1,64}}/:secret{[\\w-]{1,64}}`;

/** None unless the profile lists payment authentication. */
export function actionPages(service: Service, settings: PageSettings, forms: readonly OfferedForm[]): Adapter[] {
  const { capabilities, payment_handlers } = service.profile(NEWEST).ucp;
  const version = capabilities[PAYMENT_AUTHENTICATION]?.[0]?.version;
  if (version === undefined) return [];
  const render = documents(service, settings, forms);
  // No profile says where a platform's pages are, and whoever can frame the page has its secret already.
  const host = { version, origins: ["*"], delegate: [], needToken: false };

  function show(exchange: Exchange, { action: id = "" }: Params): Reply {
    const wording = wordingFor(service, exchange, exchange.url.searchParams.get("lang") ?? undefined);
    return render.action({ page: "action", id, ucp: { capabilities: {}, payment_handlers } }, host, wording);
  }
  return [
    {
      routes: [
        all(
          PATH,
          router([on(READ, PATH, show)], () => noRoute("There is no such action.")),
        ),
      ],
      refuse: render.fault,
    },
  ];
}
