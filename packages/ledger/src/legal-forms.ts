/**
 * Each line is one legal form, in all its spellings. A spelling has no case, accents, spaces or punctuation, so `sarl`
 * also stands for `S.à r.l.`
 */
const SPELLINGS = `
  ltd limited cyf teoranta
  plc publiclimitedcompany
  llc limitedliabilitycompany
  llp limitedliabilitypartnership
  inc incorporated
  corp corporation
  co company andco andcompany cie etcie andcie
  gmbh gesmbh gesellschaftmitbeschrankterhaftung
  ag aktiengesellschaft
  kg kommanditgesellschaft
  ug ughaftungsbeschrankt
  sa societeanonyme sociedadanonima sociedadeanonima
  sarl societearesponsabilitelimitee
  sas societeparactionssimplifiee
  sl sociedadlimitada
  srl societaaresponsabilitalimitata
  spa societaperazioni
  lda ltda limitada
  bv beslotenvennootschap
  nv naamlozevennootschap
  ab aktiebolag
  as aksjeselskap aktieselskab
  oy osakeyhtio
  spzoo spolkazograniczonaodpowiedzialnoscia
  sro spolsro`;
const WITH_ONE_SPELLING = `lp cic dac pty pte pvt kgaa ohg gbr ev se sasu eurl snc sci slu sau srls bvba sprl vof asa aps oyj
  ehf kft zrt nyrt doo ou αε επε ικε оод еоод`;
/** These may also stand before the name. */
const EITHER_END = "uab sia ооо оао зао пао тов 株式会社 有限会社 合同会社 有限公司 주식회사";

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

export const LEADING_FORMS: ReadonlySet<string> = new Set(wordsIn(EITHER_END));

/** From any spelling to the form's usual one. */
export const LEGAL_FORMS: ReadonlyMap<string, string> = new Map(
  [...SPELLINGS.trim().split("\n"), ...wordsIn(WITH_ONE_SPELLING), ...LEADING_FORMS].flatMap((line) => {
    const spellings = wordsIn(line);
    return spellings.map((spelling) => [spelling, spellings[0] as string] as const);
  }),
);
