// The start of an embedded session: `ready`, the move to a port, and the host's proof.
import { callApi } from "../session/api.ts";
import { type Channel, HostRefusal, type Result } from "./channel.ts";

const AUTH = { type: "jwt" };
const AUTH_REQUESTS = 2;

async function isAccepted(token: unknown): Promise<boolean> {
  if (typeof token !== "string") return false;
  return (await callApi<{ accepted: boolean }>("host", { method: "POST", body: { token } })).accepted;
}

/** A token may simply have expired, so the host is asked for a new one before the session is given up. */
async function authenticate(channel: Channel, credential: unknown): Promise<boolean> {
  if (await isAccepted(credential)) return true;
  for (let asked = 0; asked < AUTH_REQUESTS && !channel.isFirstRelease; asked++) {
    try {
      return await isAccepted((await channel.request("auth", AUTH)).credential);
    } catch (error) {
      if (!(error instanceof HostRefusal && error.isRecoverable)) return false;
    }
  }
  return false;
}

async function ready(channel: Channel, needsAuth: boolean): Promise<Result> {
  const params = { delegate: channel.settings.delegate, ...(needsAuth && !channel.isFirstRelease && { auth: AUTH }) };
  const result = await channel.request("ready", params);
  const port = (result.upgrade as { port?: unknown } | undefined)?.port;
  if (!(port instanceof MessagePort)) return result;
  channel.upgrade(port);
  return channel.request("ready", params);
}

/** The host's answer to `ready`, or undefined if there is to be no session. */
export async function shakeHands(channel: Channel): Promise<Result | undefined> {
  const { needToken, token, version } = channel.settings;
  const ownPage = location.origin + location.pathname;
  const needsAuth = needToken && !(await isAccepted(token).catch(() => false));
  const readyResult = await ready(channel, needsAuth).catch(() => undefined);
  if (!readyResult) channel.close();
  else if ((readyResult.ucp?.version ?? version) !== version) {
    channel.fail("not_supported_error", `The session was opened in UCP ${version}, and cannot change.`, ownPage);
  } else if (needsAuth && !(await authenticate(channel, readyResult.credential).catch(() => false))) {
    channel.fail("security_error", "The host's token is not from the platform that owns this session.", ownPage);
  } else return readyResult;
  return undefined;
}
