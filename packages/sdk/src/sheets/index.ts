/* `banca/sdk/sheets`: reads maths from spreadsheets as people really save them. For a title's importer. */

export { badFile, quoted } from './faults.ts';
export { importFile } from './imported.ts';
export { isDash, type Row } from './row.ts';
export { type Layout, readSheet, sharedValue } from './sheet.ts';
export { keyOf, slugOf } from './text.ts';
