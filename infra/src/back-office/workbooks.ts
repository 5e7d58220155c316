import writeXlsxFile, { type SheetData } from 'write-excel-file/node';

/** A number as a spreadsheet stores a cell that shows a percentage. */
export function percentCell(value: number): { value: number; format: string } {
  return { value, format: '0.000%' };
}

/** An `.xlsx` file with these sheets, by name. */
export async function workbookOf(sheets: Record<string, SheetData>): Promise<Buffer<ArrayBuffer>> {
  return Buffer.from(
    await writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer(),
  );
}
