// A browser app's script and style sheet, under names that change with their content.
import { hash } from "node:crypto";
import { type Adapter, faultReply, on, READ } from "@tillgate/adapter-kit";
import type { Service } from "@tillgate/operations";

export interface Asset {
  path: string;
  type: string;
  body: string;
}

export type Assets = Record<"script" | "style", Asset>;

/** What a proxy puts before our paths. A page names no host, so that it works under each name of a loopback address. */
export function prefixOf({ publicUrl }: Service): string {
  return new URL(publicUrl).pathname.replace(/\/$/, "");
}

function asset(below: string, body: string, extension: string, type: string): Asset {
  return { path: `${below}/assets/${hash("sha256", body).slice(0, 16)}.${extension}`, type, body };
}

export const scriptAsset = (below: string, script: string): Asset => asset(below, script, "js", "text/javascript");

export function assetsOf(below: string, { script, style }: Record<keyof Assets, string>): Assets {
  return { script: scriptAsset(below, script), style: asset(below, style, "css", "text/css") };
}

export function assetRoutes(assets: Record<string, Asset>): Adapter[] {
  return Object.values(assets).map(({ path, type, body }) => {
    const headers = {
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "public, max-age=31536000, immutable",
    };
    return { routes: [on(READ, path, () => ({ status: 200, headers, body }))], refuse: faultReply };
  });
}
