import { hash } from "node:crypto";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
/** XML 1.0 cannot hold most of these, even escaped. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu;

/** An element around other elements, or nothing if there are none. */
export function element(name: string, ...children: (string | false | undefined)[]): string {
  const inside = children.filter(Boolean).join("");
  return inside && `<${name}>${inside}</${name}>`;
}

/** An element around text, cut to the characters that the format allows, or nothing if there is no text. */
export function field(name: string, text: string | null | undefined, maxLength = 255): string {
  const clean = text?.replace(UNWRITABLE, " ").trim() ?? "";
  const cut = clean.length > maxLength ? [...clean].slice(0, maxLength).join("") : clean;
  return element(
    name,
    cut.replace(/[&<>]/g, (character) => ENTITIES[character] as string),
  );
}

/** An element around an id. One that is too long becomes a digest, since cutting could make two the same. */
export function idField(name: string, id: string, maxLength: number): string {
  return field(name, id.length > maxLength ? hash("sha256", id).slice(0, 32) : id, maxLength);
}
