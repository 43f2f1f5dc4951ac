// The carriers whose tracking page can be had from a parcel's number.

interface Carrier {
  name: string;
  /** The number goes at its end. */
  page: string;
  /** How people write its name, in lower case. A service may follow, as in "UPS Ground". */
  written: RegExp;
  /** Only numbers that no other carrier uses. */
  numbers?: RegExp;
}

/** A post's international number, by the UPU's standard S10, ends with its country. */
const postOf = (country: string): RegExp => new RegExp(`^[A-Z]{2}\\d{9}${country}$`);

// biome-ignore format: a table
const CARRIERS: Carrier[] = [
  { name: "Australia Post", page: "https://auspost.com.au/mypost/track/#/details/", written: /^aus(tralia)? ?post\b/, numbers: postOf("AU") },
  { name: "Canada Post", page: "https://www.canadapost-postescanada.ca/track-reperage/en#/search?searchFor=", written: /^(canada ?post|postes canada)\b/, numbers: postOf("CA") },
  { name: "Correos", page: "https://www.correos.es/es/es/herramientas/localizador/envios/detalle?tracking-number=", written: /^correos( de españa)?$/, numbers: postOf("ES") },
  { name: "DHL Paket", page: "https://www.dhl.de/de/privatkunden/dhl-sendungsverfolgung.html?piececode=", written: /^dhl (paket|päckchen)\b/ },
  { name: "DHL", page: "https://www.dhl.com/global-en/home/tracking.html?tracking-id=", written: /^dhl\b/ },
  { name: "DPD", page: "https://www.dpdgroup.com/nl/mydpd/my-parcels/track?lang=en&parcelNumber=", written: /^dpd\b/ },
  { name: "Evri", page: "https://www.evri.com/track/parcel/", written: /^evri\b/ },
  { name: "FedEx", page: "https://www.fedex.com/fedextrack/?trknbr=", written: /^fed ?ex\b/ },
  { name: "Japan Post", page: "https://trackings.post.japanpost.jp/services/srv/search/direct?reqCodeNo1=", written: /^(japan ?post\b|日本郵便|ゆうパック|ゆうパケット)/, numbers: postOf("JP") },
  { name: "La Poste", page: "https://www.laposte.fr/outils/suivre-vos-envois?code=", written: /^(la ?poste$|colissimo\b)/, numbers: postOf("FR") },
  { name: "Purolator", page: "https://www.purolator.com/en/shipping/tracker?searchValue=", written: /^purolator\b/ },
  { name: "Royal Mail", page: "https://www.royalmail.com/track-your-item#/tracking-results/", written: /^royal ?mail\b/, numbers: postOf("GB") },
  { name: "Sagawa", page: "https://k2k.sagawa-exp.co.jp/p/web/okurijosearch.do?okurijoNo=", written: /^(sagawa\b|佐川)/ },
  { name: "UPS", page: "https://www.ups.com/track?tracknum=", written: /^ups\b/, numbers: /^1Z[0-9A-Z]{16}$/ },
  { name: "USPS", page: "https://tools.usps.com/go/TrackConfirmAction?tLabels=", written: /^usps\b/, numbers: /^(9[2-5]\d{20}|[A-Z]{2}\d{9}US)$/ },
  { name: "Yamato", page: "https://member.kms.kuronekoyamato.co.jp/parcel/detail?pno=", written: /^(yamato\b|ヤマト|クロネコ)/ },
];

export const CARRIER_NAMES: string[] = CARRIERS.map(({ name }) => name);

/** A carrier that is named decides. Without a name, the number's form may. */
export function knownTracking(
  carrier: string | undefined,
  trackingNumber: string,
): { carrier: string; tracking_url: string } | undefined {
  // Labels print a number in groups.
  const number = trackingNumber.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  const name = carrier
    ?.normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
  const known = CARRIERS.find(({ written, numbers }) => (name ? written.test(name) : numbers?.test(number)));
  if (!known || !/^[0-9A-Z]+$/.test(number)) return undefined;
  return { carrier: carrier || known.name, tracking_url: known.page + number };
}
