// Where a download's link leads.
import { type Adapter, all, noRoute, on, READ, type Reply, router } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import type { Params } from "hono/router";
import { documents, PRIVATE_HEADERS } from "./document.ts";
import type { PageSettings } from "./settings.ts";
import { wordingFor } from "./words.ts";

const PATH = "/order/:id{[\\w-]{1,64}}/files/:secret{[\\w-]{1,64}}";

/** RFC 6266: the name in full, after one that any program can read. */
function attachment(fileName: string): string {
  const name = fileName.replace(/[\\/:*?"<>|%\p{C}]/gu, "_");
  const encoded = encodeURIComponent(name).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^ -~]/g, "_")}"; filename*=UTF-8''${encoded}`;
}

export function orderFiles(service: Service, settings: PageSettings): Adapter {
  const render = documents(service, settings);

  async function send(exchange: Exchange, { id = "", secret = "" }: Params): Promise<Reply> {
    const file = await service.sendFile(exchange, id, secret);
    if (!file) {
      const wording = wordingFor(service, exchange);
      const [title, text] = [wording.say("page.no_file.title"), wording.say("page.no_file.text")];
      return render.deadEnd(404, wording, { code: "not_found", title, text });
    }
    const { fileName, type = "application/octet-stream", size, body } = file;
    const headers = {
      ...PRIVATE_HEADERS,
      "content-type": type,
      "content-disposition": attachment(fileName),
      // Whatever it holds, it must not run on the gateway's origin.
      "content-security-policy": "default-src 'none'; sandbox allow-downloads",
      // Otherwise nginx would keep a copy on its disk for each slow reader.
      "x-accel-buffering": "no",
      ...(size !== undefined && { "content-length": String(size) }),
    };
    return { status: 200, headers, body };
  }
  const file = router([on(READ, PATH, send)], () => noRoute("There is no such file."));
  return { routes: [all(PATH, file)], refuse: render.fault };
}
