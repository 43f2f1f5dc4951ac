// A tool for the assistant. See docs/assistant.md.
export default function plantSpacing({ tool, z }) {
  const Centimetres = z.int().min(1).max(100_000);
  return tool({
    category: "garden",
    name: "plants_per_bed",
    displayName: "Plants per bed",
    icon: "🌱",
    description: "Says how many plants fit into a rectangular bed at a given spacing.",
    parameters: z.object({ length_cm: Centimetres, width_cm: Centimetres, spacing_cm: Centimetres }),
    execute: ({ length_cm, width_cm, spacing_cm }) => ({
      plants: Math.floor(length_cm / spacing_cm) * Math.floor(width_cm / spacing_cm),
    }),
  });
}
