import { z } from "zod";
import { cappedText } from "./parameters.ts";

export const corporateReference = cappedText().optional().describe("From list_corporates; needed if there are several");
export const beneficiaryId = cappedText().describe("From list_beneficiaries");
export const entityType = z.enum(["individual", "company"]);
export const isoCode = cappedText(20).toUpperCase();
