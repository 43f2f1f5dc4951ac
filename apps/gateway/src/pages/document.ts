// The HTML around the buyer's pages. Everything interpolated into `html` is escaped.

import { faultHeaders, type Reply } from "@tillgate/adapter-kit";
import built from "@tillgate/checkout/assets.json" with { type: "json" };
import type {
  ActionShown,
  Boot,
  DeadEnd,
  HostSession,
  NotShown,
  Shown,
  PageSettings as Told,
} from "@tillgate/checkout/boot";
import { type Exchange, newSecret, type Service } from "@tillgate/operations";
import type { Fault } from "@tillgate/protocol";
import { isTextKey, type Wording } from "@tillgate/texts";
import { html, raw } from "hono/html";
import { type Asset, type Assets, assetsOf, prefixOf, scriptAsset } from "../http/assets.ts";
import { contentPolicy, type PolicyRequest } from "./content-policy.ts";
import { deadEndAfter } from "./dead-end.ts";
import type { OfferedForm } from "./payment-forms.ts";
import { type Html, plainPage, plainSummary } from "./plain.ts";
import type { PageSettings } from "./settings.ts";
import { localeOf, merchantOf, pageTexts, wordingFor } from "./words.ts";

const ASSETS = assetsOf("/checkout", built);

/** The address is the buyer's secret: it must reach no other site, cache or search engine. */
export const PRIVATE_HEADERS = {
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
  "x-robots-tag": "noindex",
};

export interface Embedded {
  page: NotShown["page"];
  host: HostSession;
}

export interface Documents {
  /** What the documents link to. */
  assets: Assets & Record<string, Asset>;
  app(shown: Shown & Pick<Told, "addressForms" | "shipsTo" | "host">, wording: Wording): Reply;
  /** A bank's challenge, in a platform's frame. */
  action(shown: ActionShown, host: HostSession, wording: Wording): Reply;
  /** For a host, it has the script, which tells the host that nothing more will come. */
  deadEnd(status: number, wording: Wording, deadEnd: DeadEnd, embedded?: Embedded): Reply;
  fault(fault: Fault, exchange: Exchange, embedded?: Embedded): Reply;
  /** A page of the buyer's own, without a script. */
  plain(wording: Wording, title: string, content: Html): Reply;
  /** One with forms, which the browser itself sends. */
  withForms(head: Pick<Head, "status" | "wording" | "title" | "style" | "formsLead">, body: Html): Reply;
  /** A page without a script, which anyone may read. */
  open(wording: Wording, title: string, style: string, body: Html): Reply;
}

interface Head {
  status: number;
  wording: Wording;
  title: string;
  host?: HostSession;
  takesPayment?: boolean;
  style?: string;
  isPublic?: boolean;
  formsLead?: PolicyRequest["formsLead"];
}

/** Black or white, whichever contrasts more with the colour. By WCAG's formula, that is never below 4.5 to 1. */
function inkOn(color: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? "#000" : "#fff";
}

export function documents(service: Service, settings: PageSettings, forms: readonly OfferedForm[] = []): Documents {
  const { name } = service.business;
  const { color } = settings;
  const prefix = prefixOf(service);
  const policy = contentPolicy(service);
  const brand = `:root{--brand:${color};--on-brand:${inkOn(color)}}`;
  const scripts: Record<string, Asset> = {};
  const formLinks = forms.map(({ handlerId, processorHandlerIds, title, titleKey, script }) => {
    const asset = scriptAsset("/checkout", script);
    scripts[asset.path] = asset;
    const scriptUrl = prefix + asset.path;
    return ({ say }: Wording) => ({
      handlerId,
      processorHandlerIds,
      title: titleKey && isTextKey(titleKey) ? say(titleKey) : title,
      scriptUrl,
    });
  });

  function page(head: Head, body: (nonce: string) => Html): Reply {
    const { status, wording, title, host, takesPayment, style = "", isPublic } = head;
    const nonce = newSecret();
    const document = html`<!doctype html>
<html lang="${wording.language}" data-scheme="${host?.colorScheme ?? "system"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${name}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" nonce="${nonce}" href="${prefix + ASSETS.style.path}">
<style nonce="${nonce}">${raw(brand + style)}</style>
<body>${body(nonce)}</body>
</html>`;
    const headers = {
      ...(!isPublic && PRIVATE_HEADERS),
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": policy({
        nonce,
        paymentForms: takesPayment ? forms : [],
        frameAncestors: host?.origins ?? [],
        formsLead: head.formsLead,
      }),
    };
    return { status, headers, body: String(document) };
  }

  function scripted(
    head: Head,
    shown: (Shown | NotShown | ActionShown) & Pick<Told, "addressForms">,
    withoutScript: Html,
  ): Reply {
    const { wording, title, host, takesPayment } = head;
    const merchant = merchantOf(service, settings, wording);
    const boot: Boot = {
      ...shown,
      host,
      // An embedded page follows no link itself, and a dead end has no host to ask.
      merchant: "view" in shown ? merchant : { ...merchant, links: [] },
      language: wording.language,
      locale: localeOf(service, settings, wording),
      texts: pageTexts(wording),
      paymentForms: takesPayment ? formLinks.map((linkIn) => linkIn(wording)) : [],
    };
    // Without a "<", no text can end the element or open a comment in it.
    const data = JSON.stringify(boot).replaceAll("<", "\\u003c");
    // The page imports the forms' scripts. Preloading spares it a round trip, and names the nonce for each.
    return page(
      head,
      (nonce) => html`<div id="app"></div>
<noscript>${plainPage(boot.merchant, title, withoutScript)}</noscript>
<script type="application/json" id="boot">${raw(data)}</script>
${boot.paymentForms?.map(({ scriptUrl }) => html`<link rel="modulepreload" nonce="${nonce}" href="${scriptUrl}">`)}
<script type="module" nonce="${nonce}" src="${prefix + ASSETS.script.path}"></script>`,
    );
  }

  const plain = (head: Head, content: Html): Reply =>
    page(head, () => plainPage(merchantOf(service, settings, head.wording), head.title, content));

  function notice(status: number, wording: Wording, deadEnd: DeadEnd, embedded?: Embedded): Reply {
    const head = { status, wording, title: deadEnd.title };
    const text = html`<p>${deadEnd.text}</p>`;
    if (!embedded) return plain(head, text);
    // Only the way to an order is worth a token, and no token can be checked for a link that has ended.
    const host = { ...embedded.host, needToken: embedded.host.needToken && deadEnd.orderUrl !== undefined };
    return scripted({ ...head, host }, { page: embedded.page, deadEnd, addressForms: [] }, text);
  }

  return {
    assets: { ...ASSETS, ...scripts },
    deadEnd: notice,
    plain: (wording, title, content) => plain({ status: 200, wording, title }, content),
    withForms: (head, body) => page(head, () => body),
    open: (wording, title, style, body) => page({ status: 200, wording, title, style, isPublic: true }, () => body),
    fault(fault, exchange, embedded) {
      const wording = wordingFor(service, exchange);
      const reply = notice(fault.status, wording, deadEndAfter(fault, wording), embedded);
      return { ...reply, headers: { ...reply.headers, ...faultHeaders(fault) } };
    },
    action(shown, host, wording) {
      const head = { status: 200, wording, title: wording.say("page.bank.title"), host, takesPayment: true };
      return scripted(head, { ...shown, addressForms: [] }, html`<p>${wording.say("page.needs_script")}</p>`);
    },
    app(shown, wording) {
      const { resource } = shown.view;
      const title = wording.say(`page.title.${shown.page}`, { label: ("label" in resource && resource.label) || "" });
      const head = { status: 200, wording, title, host: shown.host, takesPayment: shown.page === "checkout" };
      return scripted(head, shown, plainSummary(resource, wording));
    },
  };
}
