// The keys under `releases`, and what a merchant should hear of their choice.
import type { Service } from "@tillgate/operations";
import { NEWEST, nameIn, RELEASES, type ReleaseChoice, releasesOf } from "@tillgate/protocol";
import { z } from "zod";

const VERSIONS = RELEASES.map(({ version }) => version);
const Version = z.enum(VERSIONS, `must be one of ${VERSIONS.join(", ")}`);

export const Releases = z
  .strictObject({
    served: z
      .array(Version)
      .min(1, "must name a release")
      .optional()
      .describe("A platform of any other release is refused. By default, all."),
    root: Version.optional().describe("The one that `/.well-known/ucp` shows. By default, the newest that is served."),
  })
  .refine(({ served, root }) => !served || !root || served.includes(root), {
    path: ["root"],
    error: "must be among releases.served",
  })
  .optional()
  .describe("[The releases of UCP](calling.md#choosing-releases) that are served.");

export function releaseChoiceOf(settings: z.output<typeof Releases>): ReleaseChoice | undefined {
  const [newest, ...older] = RELEASES.filter(({ version }) => settings?.served?.includes(version) ?? true);
  if (!settings || !newest) return undefined;
  return { served: [newest, ...older], root: older.find(({ version }) => version === settings.root) ?? newest };
}

type Profiled = { profileUrl: string; profile?: { release: { version: string } } };

/** Such a platform is no error: its registration still says how the webhooks of its earlier orders are sent. */
export function releaseWarnings(
  service: Service,
  platforms: readonly (Profiled & { otherProfiles?: readonly Profiled[] })[],
): string[] {
  const { served } = releasesOf(service.business);
  const refused = platforms
    .flatMap((platform) => [platform, ...(platform.otherProfiles ?? [])])
    .flatMap(({ profileUrl, profile }) =>
      profile && !served.some((release) => release === profile.release)
        ? `The profile_file of ${profileUrl} is of UCP ${profile.release.version}, which releases.served leaves out. Calls that name it are refused.`
        : [],
    );
  if (served[0] === NEWEST) return refused;
  const offered = service.profile(served[0]).ucp.capabilities;
  const lost = Object.keys(service.profile(NEWEST).ucp.capabilities).filter(
    (name) => !offered[nameIn(served[0], name)],
  );
  const policies = service.business.policies?.length ? ["policies other than disclosures"] : [];
  const all = [...lost, ...policies].join(", ");
  return all
    ? [...refused, `Without ${NEWEST.version} in releases.served, platforms are not offered ${all}.`]
    : refused;
}
