import type { Place } from "./model.ts";

/** Such as "parameter `items` of `Cart.add`". */
export function placeName(
  { role, name, definition }: Pick<Place, "role" | "name" | "definition">,
  quote: (name: string) => string,
): string {
  if (role === "return") return `the return type of ${quote(definition || name)}`;
  if (role === "parameter") return `parameter ${quote(name)} of ${quote(definition)}`;
  if (role === "field") return `field ${quote(name)} of ${quote(definition)}`;
  return definition === "" ? quote(name) : `${quote(name)} in ${quote(definition)}`;
}
