/** The first column to the left, and the rest to the right. */
export function inColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, at) => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 4 });
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(4)}%`;
}
