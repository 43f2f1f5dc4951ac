// Reads a request's body, up to the limit. hono's `bodyLimit` believes a declared length, and makes a stream of every
// body, where the Node.js server reads one of known length without.
import { Fault, LIMITS } from "@tillgate/protocol";

export async function readBody(request: Request): Promise<Uint8Array> {
  const tooLarge = (): Fault =>
    new Fault("payload_too_large", `The body is larger than the limit of ${LIMITS.requestBytes / 1024 ** 2} MiB.`);
  const declared = request.headers.get("content-length");
  if (Number(declared) > LIMITS.requestBytes) throw tooLarge();
  if (declared !== null) {
    const body = new Uint8Array(await request.arrayBuffer());
    // A server holds a body to its declared length, but a request may also be made in the same process.
    if (body.length > LIMITS.requestBytes) throw tooLarge();
    return body;
  }

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > LIMITS.requestBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
