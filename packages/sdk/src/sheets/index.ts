/* `banca/sdk/sheets`: reads maths from spreadsheets as people really save them. For a title's importer. */

export { badFile, badOdds, quoted, shortened } from './faults.ts';
export { importFile, importJson } from './imported.ts';
export { DECIMAL_MARKS, type Decimal, type DecimalMark, decimalOf } from './numbers.ts';
export { isDash, type Row } from './row.ts';
export { type Layout, type Rows, readSheet, type SheetSource, sharedValue } from './sheet.ts';
export { keyOf, slugOf } from './text.ts';
