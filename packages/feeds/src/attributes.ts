// The options for which both services have an attribute of their own, by what merchants call them.
import type { CatalogVariant } from "@tillgate/operations";
import { fold } from "@tillgate/product-files";

export type Attribute = "color" | "size" | "material" | "pattern" | "gender" | "age_group";

const NAMES: Record<Attribute, string> = {
  color: "color colour farbe couleur colore kleur cor 色 カラー",
  size: "size größe grösse taille talla tamaño taglia maat tamanho サイズ",
  material: "material matière matériau materiale materiaal 素材",
  pattern: "pattern muster motif estampado 柄",
  gender: "gender",
  age_group: "age_group",
};

/** Any other value of these would be refused. */
const VALUES: Partial<Record<Attribute, readonly string[]>> = {
  gender: ["male", "female", "unisex"],
  age_group: ["newborn", "infant", "toddler", "kids", "adult"],
};

const BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([attribute, names]) =>
    names.split(" ").map((name) => [fold(name), attribute as Attribute] as const),
  ),
);

export function attributesOf({ options }: CatalogVariant): Partial<Record<Attribute, string>> {
  const attributes: Partial<Record<Attribute, string>> = {};
  for (const { name, value } of options) {
    const attribute = BY_NAME.get(fold(name));
    if (attribute === undefined) continue;
    const allowed = VALUES[attribute];
    attributes[attribute] ??= allowed ? allowed.find((word) => word === value.toLowerCase()) : value;
  }
  return attributes;
}
