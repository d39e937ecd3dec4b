import { headingReader } from "../tables/index.ts";

const PARTIES =
  "beneficiary, payee, supplier, vendor, recipient, employee, creditor, contact, contractor, counterparty, worker, staff";
const each = (stems: string, ...endings: string[]): string =>
  stems
    .split(", ")
    .flatMap((stem) => endings.map((ending) => `${stem} ${ending}`))
    .join(", ");

/** As accounts packages, banks and payroll exports write them, in English, German, French, Spanish and Dutch. */
const HEADINGS = {
  payee: `${each(PARTIES, "", "name", "display name", "full name")}, pay to, name, full name, account holder, account holder name, account name, company, company name, business name,
    empfänger, empfaenger, zahlungsempfänger, empfängername, name des empfängers, begünstigter, lieferant, kreditor, mitarbeiter, kontoinhaber, firma,
    bénéficiaire, nom du bénéficiaire, fournisseur, nom du fournisseur, salarié, destinataire, raison sociale, société, nom,
    beneficiario, nombre del beneficiario, proveedor, empleado, acreedor, destinatario, razón social, empresa, nombre,
    begunstigde, naam begunstigde, leverancier, crediteur, ontvanger, naam ontvanger, werknemer, medewerker, bedrijfsnaam, naam`,
  payee_id: `${each(PARTIES, "id", "no", "code", "account", "account no")}, a/c, account ref, payroll no, payroll id, works no, kreditorennummer, lieferantennummer, personalnummer, code fournisseur, matricule, código proveedor, crediteurnummer, personeelsnummer`,
  /** A payee's id in some files, and what the payee sees in others. */
  payee_or_reference: `${each("beneficiary, payee, recipient", "reference", "ref")}`,
  party_reference: each("supplier, vendor, employee, creditor", "reference", "ref"),
  first_name: "first name, forename, given name, vorname, prénom, voornaam",
  last_name: "last name, surname, family name, nachname, nom de famille, apellido, apellidos, achternaam",

  to_pay: `payment amount, amount to pay, to pay, pay amount, pay now, transfer amount, net pay, net salary, net wages, take home, take home pay, net payable,
    zahlbetrag, zahlungsbetrag, zu zahlen, auszahlung, auszahlungsbetrag, überweisungsbetrag, nettolohn, net à payer, à payer, montant à payer, salaire net,
    a pagar, importe a pagar, total a pagar, líquido a percibir, te betalen, te betalen bedrag, nettoloon`,
  due: `${each("amount, total, invoice amount, balance", "due", "owed", "owing", "outstanding", "payable")}, due, due amount, outstanding, outstanding amount, outstanding balance, open balance, open amount, unpaid, owed, owing, remaining, o/s, o/s amount,
    offen, offener betrag, restbetrag, reste à payer, reste dû, restant dû, montant dû, solde dû, pendiente, importe pendiente, saldo pendiente, openstaand, openstaand bedrag`,
  amount: "amount, amt, sum, value, betrag, summe, montant, somme, importe, monto, bedrag",
  total: `total, total amount, invoice amount, invoice total, invoice value, bill amount, bill total, original amount, gross, gross amount, total inc vat, amount inc vat,
    gesamt, gesamtbetrag, rechnungsbetrag, brutto, bruttobetrag, ttc, montant ttc, total ttc, importe total, total factura, totaal, totaalbedrag, factuurbedrag, bedrag incl btw`,
  /** Before tax on a bill, and after it on a payslip. */
  net: "net, net amount, subtotal, amount ex vat, netto, nettobetrag, ht, montant ht, total ht, neto, base imponible, bedrag excl btw",
  gross_pay:
    "gross pay, gross salary, gross wages, total earnings, salary, basic pay, bruttolohn, salaire brut, salario bruto, brutoloon",
  balance: "balance, saldo, solde",
  paid: "paid, amount paid, paid amount, invoice amount paid, already paid, paid to date, bezahlt, gezahlt, bereits bezahlt, déjà payé, montant payé, réglé, pagado, importe pagado, betaald, reeds betaald",
  tax: "vat, vat amount, tax, tax amount, tax total, total tax, sales tax, mwst, ust, steuer, tva, iva, btw",
  /** What a payslip adds or takes off on the way to net pay. */
  payroll_part:
    "basic, overtime, bonus, holiday pay, income tax, ni, nic, national insurance, employee ni, employer ni, pension, employee pension, employer pension, student loan, deductions, total deductions, lohnsteuer, cotisations, irpf, loonheffing",
  line_amount:
    "line amount, line total, unit amount, unit price, quantity, qty, menge, einzelpreis, quantité, prix unitaire, cantidad, precio unitario, aantal, stukprijs",

  reference: `${each("payment, sender, remittance, transfer, bank, their", "reference", "ref")}, remittance information, verwendungszweck, zahlungsreferenz, référence de paiement, communication, referencia de pago, betalingskenmerk`,
  invoice_number: `${each("invoice, inv, bill, supplier invoice, vendor invoice, document, doc", "no", "", "ref", "reference", "id")}, rechnung, rechnungsnummer, rechnungs nr, belegnummer, facture, no facture, no de la facture, factura, no factura, factuur, factuurnummer`,
  some_reference: "reference, ref, reference no, ref no, referenz, référence, réf, referencia, referentie, kenmerk",
  /** The bill's number in one package, and the row's own in a typed list. */
  number: "no",
  memo: `description, memo, memo description, details, narrative, note, notes, comment, comments, remarks, message, reason, item, beschreibung, bemerkung, buchungstext, libellé, motif, commentaire, concepto, descripción, observaciones, omschrijving, opmerking, mededeling`,
  purpose: "purpose, payment purpose",

  currency: `${each("target, payment, invoice, recipient, receiving", "currency")}, currency, currency code, ccy, cur, curr, währung, waehrung, devise, monnaie, moneda, divisa, valuta, munt`,
  source_currency: "source currency, sell currency, funding currency",
  amount_currency: "amount currency",

  status: `${each("payment, invoice, bill, approval, paid", "status")}, status, state, zahlungsstatus, statut, état, estado, situación, betaalstatus`,
  pay_if_yes:
    "pay, approved, authorised, authorized, ok to pay, include, selected, freigegeben, approuvé, bon à payer, aprobado, goedgekeurd, akkoord",
  hold_if_yes:
    "hold, on hold, blocked, disputed, do not pay, exclude, void, gesperrt, zahlsperre, bloqué, bloqueado, geblokkeerd",
  type: "type, transaction type, document type, payment method, method, belegart, zahlungsart, mode de paiement, tipo, forma de pago, soort, betaalwijze",

  payment_date: `${each("payment, pay, planned, planned payment, scheduled, execution, value, process, transfer, send", "date")}, pay on, pay when, when to pay, pay day, date to pay, scheduled for,
    zahlungsdatum, zahldatum, ausführungsdatum, date de paiement, date d'exécution, date de règlement, fecha de pago, fecha de ejecución, betaaldatum, uitvoerdatum`,
  paid_date: "paid date, date paid, paid on, fully paid on date, bezahlt am, payé le, pagado el, betaald op",
  due_date:
    "due date, date due, due on, due by, pay by, fällig, fällig am, fälligkeit, fälligkeitsdatum, échéance, date d'échéance, vencimiento, fecha de vencimiento, vervaldatum",
  some_date: "date, datum, fecha",

  account_number: `${each("account, bank account, acct, acc, a/c, beneficiary account, payee account, recipient account", "no")}, bank account, iban, beneficiary iban, recipient iban, payee iban, empfänger iban,
    kontonummer, no compte, no cuenta, cuenta bancaria, rekeningnummer, tegenrekening`,
  bank_code: "sort code, bank sort code, beneficiary sort code, routing no, aba, bsb, bank code, blz, bankleitzahl",
  bic: "bic, swift, swift code, bic code, swift bic, bic swift",

  /** Understood, and of no effect on a payment. */
  other: `${each("invoice, bill, transaction, document, issue, created, posting", "date")}, created, rechnungsdatum, belegdatum, date de facture, fecha de factura, fecha factura, factuurdatum,
    ${each(PARTIES, "email", "type", "country", "detail")}, receiver type, email, email address, phone, country, country code, city, postcode, postal code, bank name, recipient bank country,
    ${each("po, sa", "address line 1", "address line 2", "address line 3", "address line 4", "city", "region", "postal code", "country")}, address, address line 1, address line 2,
    account code, nominal code, n/c, gl code, tax type, tax code, t/c, vat rate, tax rate, vat no, ni no, inventory item code, tracking name 1, tracking option 1, tracking name 2, tracking option 2,
    cost centre, cost center, department, dept, category, project, terms, past due, days overdue, ageing, aging, hours, period, pay period, sent`,
};

export type HeadingMeaning = keyof typeof HEADINGS;

const lookUp = headingReader(HEADINGS);

/** Without their accents, the payroll tax PAYE and the French `Payé` would be one word. */
export const readPaymentHeading: typeof lookUp = (heading) =>
  lookUp(
    heading
      .normalize()
      .replace(/^paye$/i, "income tax")
      .replace(/^payé/i, "paid"),
  );
