/**
 * A tokenizer would add megabytes to every server's start-up, so tokens are estimated in one pass, from where
 * tokenizers split text. The weights err on the high side, and the tests hold them against a real tokenizer.
 */

/** Pairs of letters that are usual inside English words. Tokens seldom end between them, and often between others. */
const USUAL_PAIRS =
  "ab ac ad ag ai al am an ap ar as at ay ba be bi bl ca cc ce ch ci ck co cr ct cu da de di do ea ec ed ee ef el em " +
  "en er es et ev ex fe fi fo ge gh ha he hi ho ia ic id ie if il im in io ip ir is it iv la ld le li ll lo ly ma me " +
  "mi mo mp na nc nd ne ng ni no ns nt ny oc od of ol om on op or ot ou ow pa pe pl po pr pt qu ra rc rd re ri ro rp " +
  "rr rs rt ru ry sa sc se sh si so ss st su ta te th ti to tr ts tu ty ue ul um un ur us ut va ve wa we wi";

const usual = new Uint8Array(32 * 32);
const pairIndex = (first: number, second: number): number => (first & 31) * 32 + (second & 31);
for (const pair of USUAL_PAIRS.split(" ")) usual[pairIndex(pair.charCodeAt(0), pair.charCodeAt(1))] = 1;

const SPACE = 32;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isUpper = (code: number): boolean => code >= 65 && code <= 90;
const isLower = (code: number): boolean => code >= 97 && code <= 122;
/** JSON's `"`, `,`, `:`, `{` and `}`, whose usual runs are single tokens. */
const isJsonMark = (code: number): boolean => code === 34 || code === 44 || code === 58 || code === 123 || code === 125;

/** Every weight is a whole number of these. */
const PARTS_PER_TOKEN = 20;
/** What is known before a character: the ASCII one before it, or from here up, the place in a run of digits. */
const FIRST_DIGIT = 128;
let steps: Uint16Array | undefined;

/** For each state and ASCII character, its cost in the low byte and the next state in the high one. */
function tableOfSteps(): Uint16Array {
  return Uint16Array.from({ length: (FIRST_DIGIT + 3) * 128 }, (_, index) => {
    const [state, code] = [index >> 7, index & 127];
    if (!isDigit(code)) return Math.round(asciiCost(code, state) * PARTS_PER_TOKEN) | (code << 8);
    // Digits go in threes and, unlike a word, do not take in the space before them.
    const place = state < FIRST_DIGIT ? 0 : (state - FIRST_DIGIT + 1) % 3;
    return ((Number(place === 0) + Number(state === SPACE)) * PARTS_PER_TOKEN) | ((FIRST_DIGIT + place) << 8);
  });
}

/** It never exceeds the text's length in UTF-8 bytes. */
export function estimateTokens(text: string): number {
  steps ??= tableOfSteps();
  const table = steps;
  let parts = 0;
  let state = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const step = code < 128 ? (table[(state << 7) | code] as number) : otherCost(code) * PARTS_PER_TOKEN;
    parts += step & 255;
    state = step >> 8;
  }
  return Math.ceil(parts / PARTS_PER_TOKEN);
}

function asciiCost(code: number, previous: number): number {
  if (isLower(code)) {
    if (!isLower(previous) && !isUpper(previous)) return 1;
    return usual[pairIndex(previous, code)] ? 0.15 : 0.8;
  }
  if (isUpper(code)) {
    if (!isUpper(previous)) return 1;
    return usual[pairIndex(previous, code)] ? 0.4 : 0.8;
  }
  if (code === SPACE) return previous === SPACE ? 1 : 0;
  return isJsonMark(code) && isJsonMark(previous) && (code === 34 || previous === 34) ? 0.25 : 1;
}

function otherCost(code: number): number {
  const isCurlyQuote = code === 0x201c || code === 0x201d;
  const isRussianLetter = code >= 0x410 && code <= 0x44f;
  if (isCurlyQuote || isRussianLetter) return 1;
  // A rare character costs a token for each of its UTF-8 bytes. Half of a surrogate pair stands for two.
  return code < 0x800 || (code >= 0xd800 && code <= 0xdfff) ? 2 : 3;
}
