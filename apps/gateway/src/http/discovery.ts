// Serves the business's profiles.

import { type Adapter, faultReply, on, publicDocument, READ } from "@tillgate/adapter-kit";
import { perKeyRing, profilePath, type Service } from "@tillgate/operations";
import { RELEASES } from "@tillgate/protocol";

export function profileRoutes(service: Service): Adapter {
  const routes = RELEASES.map((release) => {
    const server = perKeyRing(service.keys, () => publicDocument(service.profile(release)));
    return on(READ, profilePath(release), (exchange) => server()(exchange));
  });
  return { routes, refuse: faultReply };
}
