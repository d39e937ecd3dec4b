import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";

export interface Schema {
  type?: string;
  enum?: unknown[];
  format?: string;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
}

export interface ArgumentSource {
  make(schema: Schema): Record<string, unknown>;
  /** Remembers the values in a call that worked, by their fields' names. */
  learn(json: unknown): void;
}

const REMEMBERED_PER_NAME = 30;
const plain = (name: string): string => name.replace(/[^a-z]/gi, "").toLowerCase();

/**
 * Makes arguments from a served schema alone, so that a new tool needs no code here. References, keys and cursors come
 * from earlier results, which takes calls past validation and into the tools.
 */
export function argumentSource(random: SeededRandom): ArgumentSource {
  const seen = new Map<string, string[]>();
  const numbers = new Map<string, number>();

  function learn(json: unknown, name = ""): void {
    if (typeof json === "number") numbers.set(name, json);
    else if (typeof json === "string" && json.length < 2000) {
      const others = (seen.get(name) ?? []).filter((other) => other !== json);
      seen.set(name, [json, ...others].slice(0, REMEMBERED_PER_NAME));
    } else if (Array.isArray(json)) {
      // The first row of a list ends up as the most recent.
      for (const item of json.slice(0, 5).reverse()) learn(item, name);
    } else if (typeof json === "object" && json !== null) {
      for (const [key, value] of Object.entries(json)) learn(value, plain(key));
    }
  }

  function text({ format }: Schema, name: string, latest: boolean): string {
    const alike = [...seen.keys()].filter((other) => other && (name.endsWith(other) || other.endsWith(name)));
    const known = seen.get(
      seen.has(name) && (latest || random.chance(60)) ? name : (random.pick([...alike, name]) ?? ""),
    );
    if (known && (latest || random.chance(85))) return latest ? (known[0] as string) : random.pick(known);
    if (format === "date" || /date|^from$|^to$/.test(name)) return `${random.int(2000, 2060)}-0${random.int(1, 9)}-15`;
    if (/amount|fee/.test(name)) return `${random.int(1, 500)}.${random.int(10, 99)}`;
    if (/currency/.test(name)) return random.pick(["GBP", "EUR", "USD", "JPY"]);
    return random.pick([random.hex(6), String(random.int(1, 9))]);
  }

  /** `latest` repeats the most recent value of every field, as the second step of a flow must. */
  function value(schema: Schema, name: string, latest: boolean): unknown {
    if (schema.enum) return random.pick(schema.enum);
    switch (schema.type) {
      case "object": {
        const { properties = {}, required = [] } = schema;
        const chosen = Object.entries(properties).filter(([key]) => required.includes(key) || random.chance(25));
        return Object.fromEntries(chosen.map(([key, member]) => [key, value(member, plain(key), latest)]));
      }
      case "array":
        return Array.from({ length: random.int(1, 3) }, () => value(schema.items ?? {}, name, false));
      case "integer":
      case "number":
        return random.pick([schema.minimum ?? 0, schema.maximum ?? 1000, numbers.get(name) ?? 1]);
      case "boolean":
        return random.chance(50);
      default:
        return text(schema, name, latest);
    }
  }

  return { make: (schema) => value(schema, "", random.chance(40)) as Record<string, unknown>, learn };
}
