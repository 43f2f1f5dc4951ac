// Serves the business's profiles.

import { type Adapter, faultReply, on, publicDocument, READ, type Route } from "@tillgate/adapter-kit";
import { PATHS, perKeyRing, profilePath, type Service } from "@tillgate/operations";
import { type BusinessProfile, releasesOf } from "@tillgate/protocol";

function asLeaf({ ucp: { supported_versions: _, ...ucp }, ...keys }: BusinessProfile): BusinessProfile {
  return { ucp, ...keys };
}

export function profileRoutes(service: Service): Adapter {
  const { served, root } = releasesOf(service.business);
  function route(path: string, profile: () => BusinessProfile): Route {
    const server = perKeyRing(service.keys, () => publicDocument(profile()));
    return on(READ, path, (exchange) => server()(exchange));
  }
  // The root's release has a leaf too, so that a link to it outlasts the choice of another root.
  const leaves = served.map((release) => route(profilePath(release), () => asLeaf(service.profile(release))));
  return { routes: [route(PATHS.profile, () => service.profile(root)), ...leaves], refuse: faultReply };
}
