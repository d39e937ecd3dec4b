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

type Arguments = Record<string, unknown>;

interface ArgumentSource {
  make(schema: Schema): Arguments;
  /** Remembers a call that worked. */
  learn(schema: Schema, args: Arguments, result: unknown): void;
}

const REMEMBERED_PER_NAME = 8;
const plain = (name: string): string => name.replace(/[^a-z]/gi, "").toLowerCase();

/** Every string and number in `json`, by its field's name, with only the first rows of each list. */
function* leavesOf(json: unknown, name = ""): Generator<[string, unknown]> {
  if (Array.isArray(json)) for (const item of json.slice(0, 3)) yield* leavesOf(item, name);
  else if (typeof json === "object")
    for (const [key, value] of Object.entries(json ?? {})) yield* leavesOf(value, plain(key));
  else if (typeof json === "number" || (typeof json === "string" && json.length < 2000)) yield [name, json];
}

/**
 * Makes arguments from a served schema alone, so that a new tool needs no code here. References, keys and cursors come
 * from earlier calls, which takes later ones past validation and into the tools.
 */
export function argumentSource(random: SeededRandom): ArgumentSource {
  /** By field name, and references such as `BEN-1` by their prefix too. */
  const seen = new Map<string, unknown[]>();
  const prefixes = new Set<string>();
  /** Each tool's last call that worked. */
  const worked = new Map<Schema, { args: Arguments; leaves: Map<string, unknown> }>();

  function remember(name: string, value: unknown): void {
    const values = seen.get(name) ?? [];
    // The first values stay: they come from the lists that everything else hangs on.
    if (!values.includes(value)) values[Math.min(values.length, REMEMBERED_PER_NAME)] = value;
    seen.set(name, values);
  }

  function text({ format }: Schema, name: string): unknown {
    const known = seen.get(name);
    if (known && random.chance(85)) return random.pick(known);
    if (/^from|^start/.test(name)) return `${random.int(2000, 2020)}-01-15`;
    if (format === "date" || /date|^to$/.test(name)) return `${random.int(2021, 2099)}-01-15`;
    if (/amount|fee/.test(name)) return `${random.int(1, 500)}.${random.int(10, 99)}`;
    if (/currency(code)?$/.test(name)) return random.pick(["GBP", "EUR", "USD", "JPY"]);
    if (/country/.test(name)) return random.pick(["GB", "DE"]);
    const alike = [...seen.keys()].filter((other) => other && (name.endsWith(other) || other.endsWith(name)));
    const references = /reference$|account$|id$/.test(name) ? [...prefixes] : [];
    const hinted = references.filter((prefix) => name.startsWith(plain(prefix)));
    const source = seen.get(
      random.pick([...(random.chance(60) && hinted.length ? hinted : [...alike, ...references]), ""]),
    );
    return source ? random.pick(source) : random.hex(6);
  }

  function value(schema: Schema, name: string): unknown {
    if (schema.enum) return random.pick(schema.enum);
    switch (schema.type) {
      case "object": {
        const { properties = {}, required = [] } = schema;
        const percent = random.pick([0, 15, 50]);
        const chosen = Object.entries(properties).filter(
          ([key]) => required.includes(key) || random.chance(seen.has(plain(key)) ? 50 : percent),
        );
        return Object.fromEntries(chosen.map(([key, member]) => [key, value(member, plain(key))]));
      }
      case "array":
        return Array.from({ length: random.int(1, 3) }, () => value(schema.items ?? {}, name));
      case "integer":
      case "number":
        return random.pick([schema.minimum ?? 0, schema.maximum ?? 1000, ...(seen.get(name) ?? [1])]);
      case "boolean":
        return random.chance(50);
      default:
        return text(schema, name);
    }
  }

  /** Repeats an earlier call that had or gave all that this one requires, as the second step of a flow must. */
  function followOn({ properties = {}, required = [] }: Schema): Arguments | undefined {
    const fitting = [...worked.values()].filter(({ leaves }) => required.every((key) => leaves.has(plain(key))));
    if (fitting.length === 0) return undefined;
    const { args, leaves } = random.pick(fitting);
    const keys = Object.keys(properties).filter((key) => key in args || required.includes(key));
    return Object.fromEntries(keys.map((key) => [key, args[key] ?? leaves.get(plain(key))]));
  }

  return {
    make: (schema) => (random.chance(35) ? followOn(schema) : undefined) ?? (value(schema, "") as Arguments),
    learn(schema, args, result) {
      const leaves = [...leavesOf([args, result])];
      worked.set(schema, { args, leaves: new Map(leaves.toReversed()) });
      const given = Object.values(args);
      // A tool that merely echoes an argument proves nothing about it.
      for (const [name, leaf] of leaves.filter(([, leaf]) => !given.includes(leaf))) {
        const prefix = /^[A-Z]+-(?=[\w-]+$)/.exec(String(leaf))?.[0];
        remember(name, leaf);
        if (!prefix) continue;
        prefixes.add(prefix);
        remember(prefix, leaf);
      }
    },
  };
}
