/** Names, and words that are spelt alike in both languages. */
const SHARED =
  `Banca FLIP Cyber Sampa Besouro Turbo Z-Ball Bingo BONUS RTP CSV JSON API URL UTC SHA HMAC BRL USD EUR
  Bar Industrial item nonce total hash min São Paulo`.split(/\s+/);
/** The language button speaks the language that it leads to. */
const LANGUAGE_BUTTON = ['Mudar para português', 'Switch to English'];

const ENGLISH =
  /(?<![\p{L}.-])(the|and|is|are|was|of|to|not|with|this|that|from|your?|has|pays)(?![\p{L}-])/iu;
const PORTUGUESE =
  /(?<![\p{L}.-])(não|você|uma|para|está|são(?! Paulo)|foi|seu|sua|rodada|aposta)(?![\p{L}-])/iu;

/** Words of three letters or more. Anything with a digit in it is an id or a figure. */
function wordsOf(phrase: string, names: readonly string[]): string[] {
  const shared = new Set(SHARED.map((word) => word.toLowerCase()));
  return without(phrase, names)
    .replace(/\S*\d\S*/g, ' ')
    .split(/[^\p{L}-]+/u)
    .filter((word) => word.length > 2 && !shared.has(word.toLowerCase()));
}

function without(phrase: string, names: readonly string[]): string {
  return [...LANGUAGE_BUTTON, ...names].reduce((rest, name) => rest.replaceAll(name, ' '), phrase);
}

/** Compares one screen's phrases in both languages: those that stayed the same, and those that mix the two. */
export function untranslated(
  english: readonly string[],
  portuguese: readonly string[],
  names: readonly string[] = [],
): string[] {
  const same = portuguese.filter((phrase) => english.includes(phrase) && wordsOf(phrase, names).length > 0);
  const mixed = [
    ...portuguese.filter((phrase) => ENGLISH.test(without(phrase, names))),
    ...english.filter((phrase) => PORTUGUESE.test(without(phrase, names))),
  ];
  return [...new Set([...same, ...mixed])];
}
