import { wordsOf } from "../tables/index.ts";

export type Stop = "paid" | "on_hold" | "void";

const anyOf = (list: string): string => list.split(",").map(wordsOf).join("|");

const PAYABLE = new RegExp(
  `^(?:${anyOf(`approved, approved for payment, authorised, authorized, awaiting payment, unpaid, not paid, open, due, overdue, outstanding, ready, ready to pay, to pay, to be paid, pay, payable, ok, ok to pay, active,
    offen, freigegeben, genehmigt, fällig, überfällig, unbezahlt, nicht bezahlt, approuvé, approuvée, validé, validée, à payer, impayé, impayée, non payé, non payée, en retard,
    aprobado, aprobada, pendiente, pendiente de pago, por pagar, no pagado, vencido, vencida, goedgekeurd, te betalen, openstaand, onbetaald, niet betaald`)}|(?:overdue|due in) (?:by )?\\d+ days?|\\d+ days? overdue|due today)$`,
);
const PART_PAID =
  /\b(?:part|partly|partial|partially|teilweise|teilbezahlt|partiellement|parcial|parcialmente|deels|gedeeltelijk)\b/;
const STOPS: Record<Stop, string> = {
  on_hold:
    anyOf(`hold, on hold, held, do not pay, don't pay, dont pay, not to be paid, stop, stopped, blocked, dispute, disputed, in dispute, query, queried, draft, awaiting approval, pending approval, awaiting sign off, not approved, unapproved,
    gesperrt, zurückgestellt, nicht zahlen, entwurf, en attente, bloqué, bloquée, litige, ne pas payer, brouillon, retenido, retenida, bloqueado, en espera, no pagar, borrador, geblokkeerd, in de wacht, niet betalen, betwist`),
  void: anyOf(
    `void, voided, cancelled, canceled, deleted, rejected, declined, duplicate, written off, storniert, abgelehnt, annulé, annulée, rejeté, anulado, anulada, cancelado, cancelada, rechazado, geannuleerd, afgewezen`,
  ),
  paid: anyOf(
    `paid, already paid, fully paid, paid in full, settled, completed, scheduled, payment scheduled, sent to bank, direct debit, standing order, bezahlt, gezahlt, beglichen, erledigt, lastschrift, payé, payée, réglé, réglée, prélèvement, pagado, pagada, domiciliado, betaald, voldaan, incasso`,
  ),
};
const matcher = (wrap: (words: string) => string): ((cell: string) => Stop | undefined) => {
  const patterns = Object.entries(STOPS).map(([stop, words]) => [stop as Stop, new RegExp(wrap(words))] as const);
  return (cell) => {
    const words = wordsOf(cell.slice(0, 500));
    return PAYABLE.test(words) ? undefined : patterns.find(([, pattern]) => pattern.test(words))?.[0];
  };
};

/** A cell that is, as a whole, a reason not to pay. */
export const stopNamedBy = matcher((words) => `^(?:${words})$`);
/** A cell that holds such a word. That is only ever a reason to ask. */
export const stopHintedBy = matcher((words) => `\\b(?:${words})\\b`);

export function statusOf(cell: string): Stop | "payable" | "part_paid" | undefined {
  const words = wordsOf(cell.slice(0, 500));
  if (cell === "" || PAYABLE.test(words)) return "payable";
  return stopNamedBy(cell) ?? (PART_PAID.test(words) ? "part_paid" : undefined);
}

export function yesOrNo(cell: string): boolean | undefined {
  if (/^(?:y|yes|true|1|x|[✓✔✅☑]\uFE0F?|ja|j|oui|sí|si|wahr|vrai)$/i.test(cell)) return true;
  return /^(?:|n|no|false|0|[✗✘❌☐]\uFE0F?|nein|non|nee|falsch|faux)$/i.test(cell) ? false : undefined;
}

/** A way to pay that is not a transfer, or QuickBooks' name for money that has gone already. */
export const isPaidOtherwise = (type: string): boolean =>
  /^(?:(?:petty )?cash|che(?:que|ck)|(?:(?:credit|debit|company) )?card|paypal|dd|(?:cash |credit card )?expense|bar|barzahlung|scheck|kreditkarte|especes|carte(?: bancaire)?|cb|efectivo|tarjeta|domiciliacion|contant|creditcard|pin)$/.test(
    wordsOf(type.slice(0, 100)),
  );

/** A kind of document that lowers what is owed, or is not owed at all. */
export const isNotABill = (type: string): boolean =>
  /\b(?:credit note|credit memo|(?:vendor|supplier|purchase) credit|bill payment|bill pmt|purchase payment|overpayment|prepayment|journal|purchase order|sales invoice|gutschrift|avoir|abono|creditnota)\b|^(?:credit|refund|cn|crn|pc|pp|pa|accpaycredit|accrec)$/.test(
    wordsOf(type.slice(0, 100)),
  );
