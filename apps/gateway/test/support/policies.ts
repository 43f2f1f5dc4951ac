// A shop's policies, with products that they fit in every way.
export const PRODUCTS = `ID,Type,SKU,Name,Published,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
1,simple,lamp,Desk lamp,1,35.00,Home > Lighting,,,
2,simple,print,Signed print,1,80.00,Art,,,
3,variable,shirt,Linen shirt,1,,Clothes,,Size,"S, L"
4,variation,shirt-s,Linen shirt - S,1,20.00,,shirt,Size,S
5,variation,shirt-l,Linen shirt - L,1,20.00,,shirt,Size,L
`;

export const POLICIES = [
  { type: "return", description: { en: "30 days.", de: "30 Tage." }, url: "https://shop.example/returns" },
  {
    type: "return",
    categories: ["art"],
    description: "Signed art is final sale.",
    disclosure: "No returns.",
    url: "https://shop.example/art",
  },
  { type: "return", items: ["shirt"], description: "Shirts: 60 days." },
  { type: "return", items: ["shirt-l"], description: "Made to order.", disclosure: true },
  { type: "warranty", categories: ["Home"], description: "One year." },
  { type: "warranty", categories: ["Home > Lighting"], description: "Two years." },
];
