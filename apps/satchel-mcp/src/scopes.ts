export const NARRATIVES = "satchel:narratives";
export const TRANSFERS = "satchel:transfers";

export const scopes = {
  [NARRATIVES]: { description: "See payment descriptions, references and who was paid", optIn: true },
  [TRANSFERS]: { description: "Move money between your own accounts", optIn: true },
};
