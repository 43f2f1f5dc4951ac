// A real SMTP server on loopback, and the messages that reach it, parsed.
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** One that `greylists` refuses the first message for now. `refusals` has its reply to a recipient, such as "550 No". */
export async function startSmtp({ greylists = false } = {}) {
  const received = [];
  const refusals = {};
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo({ address }, _, done) {
      const reply = refusals[address];
      done(reply && Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }));
    },
    async onData(stream, { envelope }, done) {
      received.push({
        recipients: envelope.rcptTo.map(({ address }) => address),
        ...(await PostalMime.parse(await buffer(stream))),
      });
      done(greylists && received.length === 1 ? Object.assign(new Error("Try later"), { responseCode: 451 }) : null);
    },
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return { received, refusals, url: `smtp://shop:p%40ss@127.0.0.1:${server.server.address().port}` };
}
