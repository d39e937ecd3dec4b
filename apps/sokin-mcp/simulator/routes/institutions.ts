import type { Hono } from "hono";
import { z } from "zod";
import { requireUser } from "../access.ts";
import { envelope, page, pageQuery } from "../envelope.ts";
import type { World } from "../world.ts";

const INSTITUTIONS = [
  { id: 1, name: "Royal Bank of Canada", bankNumber: "003", branches: 130, listed: true },
  { id: 2, name: "Toronto-Dominion Bank", bankNumber: "004", branches: 12, listed: true },
  { id: 3, name: "Banque Nationale du Canada", bankNumber: "006", branches: 1, listed: true },
  { id: 4, name: "Sample Online Bank", bankNumber: "614", branches: 0, listed: true },
  // The real list drops records that fail validation, although their branches can still be read.
  { id: 5, name: "Sample Credit Union", bankNumber: "828", branches: 2, listed: false },
];

const CITIES = [
  { city: "Toronto", state: "ON", postalCode: "M5J2J2" },
  { city: "Montréal", state: "QC", postalCode: "H3B4L2" },
  { city: "Vancouver", state: "BC", postalCode: "V6E3N9" },
];

const BRANCHES = new Map(
  INSTITUTIONS.map(({ id, bankNumber, branches }) => [
    String(id),
    Array.from({ length: branches }, (_, index) => ({
      id: id * 1000 + index,
      description: index === 0 ? "Main Branch" : `Branch ${index + 1}`,
      routingNumber: `0${bankNumber}${10_002 + index * 10}`,
      addressLineOne: `${200 + index} Sample Street`,
      addressLineTwo: index % 4 === 0 ? "Suite 400" : null,
      ...CITIES[index % CITIES.length],
    })),
  ]),
);

export function addInstitutionRoutes(app: Hono, world: World): void {
  app.get("/financial-institutions", (c) => {
    requireUser(world, c);
    const listed = INSTITUTIONS.filter((institution) => institution.listed);
    return c.json(envelope(listed.map(({ id, name, bankNumber }) => ({ id, name, bankNumber }))));
  });

  app.get("/financial-institutions/:id{[0-9]+}/branches", (c) => {
    requireUser(world, c);
    const id = String(BigInt(c.req.param("id")));
    const paging = z.strictObject(pageQuery).parse(c.req.query());
    return c.json(page(BRANCHES.get(id) ?? [], { ...paging, scope: `branches/${id}`, view: (branch) => branch }));
  });
}
