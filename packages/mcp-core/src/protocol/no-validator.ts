/**
 * The SDKs build a JSON Schema validator for each `Server`, at a third of the cost of a call, and use it only to check
 * answers to elicitations. We make none.
 */
export const noValidator = {
  getValidator(): never {
    throw new Error("This server does not elicit");
  },
};
