// Serves the business's profiles.

import { type Adapter, faultReply, publicDocument } from "@tillgate/adapter-kit";
import { perKeyRing, profilePath, type Service } from "@tillgate/operations";
import { RELEASES } from "@tillgate/protocol";

export function profileRoutes(service: Service): Adapter[] {
  return RELEASES.map((release) => {
    const server = perKeyRing(service.keys, () => publicDocument(service.profile(release)));
    return { paths: [profilePath(release)], refuse: faultReply, handle: async (exchange) => server()(exchange) };
  });
}
