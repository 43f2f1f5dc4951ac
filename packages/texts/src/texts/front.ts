// The shop's front page.
import type { Entries } from "../entry.ts";

export const FRONT = {
  "front.title": {
    en: "Shop with your AI agent",
    de: "Einkaufen mit Ihrem KI-Agenten",
    fr: "Achetez avec votre agent IA",
    es: "Compre con su agente de IA",
    ja: "AIエージェントでお買い物",
  },
  "front.intro": {
    en: "AI agents and shopping platforms can order from {name} for you, through the Universal Commerce Protocol (UCP).",
    de: "KI-Agenten und Shopping-Plattformen können über das Universal Commerce Protocol (UCP) für Sie bei {name} bestellen.",
    fr: "Les agents IA et les plateformes d’achat peuvent commander pour vous chez {name}, par le Universal Commerce Protocol (UCP).",
    es: "Los agentes de IA y las plataformas de compra pueden hacer pedidos por usted en {name}, mediante el Universal Commerce Protocol (UCP).",
    ja: "AIエージェントやショッピングプラットフォームが、Universal Commerce Protocol（UCP）を通じて{name}へのご注文を代行できます。",
  },
  "front.products": {
    en: "From the range",
    de: "Aus dem Sortiment",
    fr: "Aperçu du catalogue",
    es: "Una muestra del catálogo",
    ja: "取扱商品の一部",
  },
  "front.price_from": {
    en: "from {price}",
    de: "ab {price}",
    fr: "dès {price}",
    es: "desde {price}",
    ja: "{price}から",
  },
  "front.sold_out": { en: "Sold out", de: "Ausverkauft", fr: "Épuisé", es: "Agotado", ja: "在庫切れ" },
  "front.connect": {
    en: "Connect an agent",
    de: "Einen Agenten verbinden",
    fr: "Connecter un agent",
    es: "Conectar un agente",
    ja: "エージェントを接続する",
  },
  "front.connect_guests": {
    en: "Add this address to your assistant as an MCP server, and ask it for what you want.",
    de: "Fügen Sie diese Adresse Ihrem Assistenten als MCP-Server hinzu, und sagen Sie ihm, was Sie suchen.",
    fr: "Ajoutez cette adresse à votre assistant comme serveur MCP, et dites-lui ce que vous cherchez.",
    es: "Añada esta dirección a su asistente como servidor MCP y dígale lo que busca.",
    ja: "このアドレスをMCPサーバーとしてアシスタントに追加し、お探しの商品を伝えてください。",
  },
  "front.connect_platforms": {
    en: "Give this address to an agent or a platform that speaks UCP.",
    de: "Geben Sie diese Adresse einem Agenten oder einer Plattform, die UCP unterstützt.",
    fr: "Donnez cette adresse à un agent ou à une plateforme qui prend en charge UCP.",
    es: "Indique esta dirección a un agente o a una plataforma compatible con UCP.",
    ja: "UCPに対応したエージェントまたはプラットフォームに、このアドレスを伝えてください。",
  },
  "front.developers": {
    en: "For developers",
    de: "Für Entwickler",
    fr: "Pour les développeurs",
    es: "Para desarrolladores",
    ja: "開発者向け",
  },
} satisfies Entries;
