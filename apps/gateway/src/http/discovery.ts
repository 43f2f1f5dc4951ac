// Serves the business's profiles.
import { type Adapter, faultReply, perKeyRing, profilePath, publicDocument, type Service } from "@tillgate/operations";
import { RELEASES } from "@tillgate/protocol";

export function profileRoutes(service: Service): Adapter[] {
  return RELEASES.map((release) => {
    const server = perKeyRing(service.keys, () => publicDocument(service.profile(release)));
    return { paths: [profilePath(release)], refuse: faultReply, handle: async (exchange) => server()(exchange) };
  });
}
