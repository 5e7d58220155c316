import type { Refusal } from '@banca/contracts/codes';
import type { FaultSentences } from '@banca/sdk/ui/title-ui';
import type { Formats } from '@banca/sdk/ui/i18n/formats';

const FIELD_RULES: Record<string, string> = {
  too_big: 'passa do máximo',
  too_small: 'fica abaixo do mínimo',
  invalid_type: 'está faltando, ou é de outro tipo',
  unrecognized_keys: 'não existe neste arquivo',
};

/** What any title's file can get. English needs none, since a refusal's detail is English. */
const SENTENCES: FaultSentences = {
  EMPTY_FILE: () => 'o arquivo está vazio',
  NOT_TEXT: () => 'há um caractere que não é texto; salve o arquivo como .xlsx ou como CSV UTF-8',
  BAD_JSON: ({ line }) => `o arquivo não é um JSON válido${line ? ` (linha ${line})` : ''}`,
  JSON_LIST: ({ count }) => `o arquivo é uma lista de ${count}; cada arquivo traz uma caixa ou tabela`,
  JSON_ONLY: () => 'este jogo aceita JSON, e não planilhas',
  BAD_WORKBOOK: () => 'a planilha está danificada, tem senha ou não é .xlsx; salve-a como .xlsx, sem senha',
  WORKBOOK_TOO_LARGE: ({ megabytes, cells }, { count }) =>
    `a planilha passa de ${megabytes} MB descompactada, ou de ${count(Number(cells))} células; copie a aba para um arquivo novo`,
  TWO_SHEETS: ({ first, second }) => `as abas "${first}" e "${second}" têm cabeçalho; deixe só uma`,
  OPEN_QUOTE: () => 'há aspas abertas e não fechadas',
  NO_HEADER: ({ missing }) => `nenhuma linha é um cabeçalho; ele precisa das colunas ${missing}`,
  NO_COLUMN: ({ missing }) => `falta no cabeçalho a coluna ${missing}`,
  SAME_COLUMN: ({ first, second }) => `"${first}" e "${second}" são a mesma coluna`,
  NO_ROWS: () => 'não há linhas abaixo do cabeçalho',
  TOO_MANY_ROWS: ({ maxRows }) => `um arquivo tem no máximo ${maxRows} linhas`,
  EXTRA_CELL: ({ delimiter }) =>
    `há mais células que no cabeçalho; ponha entre aspas o valor que contém "${delimiter}"`,
  EMPTY_CELL: () => 'a célula está vazia',
  DATE_CELL: () => 'a planilha transformou o valor em data; formate a coluna como texto e digite de novo',
  NOT_YES_OR_NO: ({ value }) => `"${value}" deve ser sim ou não`,
  NOT_A_CHOICE: ({ value, expected }) => `"${value}" não é uma das opções (${expected})`,
  NOT_WHOLE: ({ value }) => `"${value}" deve ser um número inteiro`,
  NOT_AN_AMOUNT: ({ value }) => `"${value}" deve ser um valor em reais e centavos, como R$ 1.234,56`,
  AMBIGUOUS_NUMBER: ({ value }) =>
    `"${value}" pode ter milhares ou decimais; escreva sem o separador de milhar`,
  SCIENTIFIC: ({ value }) =>
    `"${value}" está em notação científica, que perde dígitos; formate a coluna como número`,
  TOO_LARGE: ({ value }) => `"${value}" é grande demais`,
  VALUES_DIFFER: ({ value, other, otherRow }) =>
    `"${value}" difere de "${other}", da linha ${otherRow}; cada arquivo traz uma caixa ou tabela`,
  BAD_FIELD: ({ field, rule, bound }) =>
    `o ${field ? `campo ${field}` : 'arquivo'} ${FIELD_RULES[String(rule)] ?? 'tem um valor que não é aceito'}${bound ? `, ${bound}` : ''}`,
  ABOVE_MAX_WIN: ({ paysCents, maxWinCents }, { money }) =>
    `pode pagar ${money(Number(paysCents))}, acima do prêmio máximo do operador, ${money(Number(maxWinCents))}`,
  FILE_TOO_LARGE: ({ bytes }, { count }) => `um arquivo tem no máximo ${count(Number(bytes))} bytes`,
  FILE_CHANGED: () => 'o arquivo mudou depois de escolhido; escolha-o de novo',
};

/** A refused file's place and cause in Portuguese, where its fault has a sentence. */
export function inPortuguese(
  { values }: Refusal,
  own: FaultSentences | undefined,
  formats: Formats,
): string | undefined {
  const fault = String(values?.fault);
  const sentence = own?.[fault] ?? SENTENCES[fault];
  if (!values || !sentence) return undefined;
  const column = values.column ? `, coluna "${values.column}"` : '';
  return `${values.row ? `linha ${values.row}${column}: ` : ''}${sentence(values, formats)}`;
}
