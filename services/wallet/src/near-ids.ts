/* SQL that the search for players shares with its index, which serves only these very expressions. */

const ACCENTED = 'áàâãäéèêëíìîïóòôõöúùûüçñ';
const PLAIN = 'aaaaaeeeeiiiiooooouuuucn';

/** An account id without its case, accents and spaces. It sorts by bytes, so that a prefix is a range. */
export function foldedSql(id: string): string {
  const from = `'${ACCENTED}${ACCENTED.toUpperCase()} ' || chr(160)`;
  return `(lower(translate(${id}, ${from}, '${PLAIN}${PLAIN}')) collate "C")`;
}

/** Ids of the default scope have no prefix, so this keeps their range clear of other operators' accounts. */
export function hasPrefixSql(id: string): string {
  return `(strpos(${id}, chr(31)) > 0)`;
}
