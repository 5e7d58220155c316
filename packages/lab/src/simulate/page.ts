import type { ParSheet, Study } from '@banca/sdk/study';
import { sheetTables, simulationTables, type Table, versionsOf } from './figures.ts';
import { type LabDetails, labTables } from './lab-sheet.ts';
import { Markup, markup } from './markup.ts';
import { convergencePlot, distributionPlot, payOddsPlot } from './plots.ts';
import type { Simulation } from './simulation.ts';

const STYLE = new Markup(`
:root { color-scheme: light dark; --ink: #1b2230; --soft: #566074; --rule: #dde1e8; --paper: #fff; --mark: #1f66c1; --exact: #b4400f }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e8ebf1; --soft: #a3adbf; --rule: #323a49; --paper: #151922; --mark: #6aa9f4; --exact: #ffa06b }
}
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 960px; margin: 32px auto; padding: 0 16px }
h1 { margin: 0; font-size: 26px } h2 { font-size: 17px; margin: 28px 0 8px }
p, figcaption { color: var(--soft); margin: 4px 0; overflow-wrap: anywhere }
.tables { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); gap: 0 40px }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 3px 0 3px 12px; border-bottom: 1px solid var(--rule); text-align: right; overflow-wrap: anywhere }
thead th, thead + tbody td { white-space: nowrap }
th:first-child { text-align: left; padding-left: 0 } tbody th { font-weight: normal }
.details section { overflow-x: auto } .details tbody th + td:last-child { text-align: left }
figure { margin: 0; break-inside: avoid } svg { width: 100% } svg text { font-size: 12px; fill: var(--soft) }
@media screen and (max-width: 720px) { body { font-size: 13px } .plot { overflow-x: auto } svg { min-width: 720px } }
.grid { stroke: var(--rule) } .axis { stroke: var(--soft) } .mark { fill: var(--mark); fill-opacity: .85 }
.band { fill: var(--mark); fill-opacity: .18 } .line { fill: none; stroke: var(--mark); stroke-width: 2 }
.exact { stroke: var(--exact); stroke-width: 1.5; stroke-dasharray: 6 4 }
`);

function table({ title, head, rows }: Table): Markup {
  const row = ([name = '', ...cells]: string[]): Markup =>
    markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`;
  const top = head
    ? markup`<thead><tr>${head.map((cell) => markup`<th scope="col">${cell}</th>`)}</tr></thead>`
    : '';
  return markup`<section><h2>${title}</h2><table>${top}<tbody>${rows.map(row)}</tbody></table></section>`;
}

/** One file with no script and nothing to fetch, so that it can be mailed, printed or kept. */
export function parSheetPage(
  sheet: ParSheet,
  terms: Study['terms'],
  details: LabDetails,
  simulation?: Simulation,
): string {
  const title = `PAR sheet: ${sheet.game}, ${sheet.variant}`;
  const tables = (list: Table[]): Markup => markup`<div class="tables">${list.map(table)}</div>`;
  const observed = simulation
    ? [tables(simulationTables(simulation)), distributionPlot(simulation), convergencePlot(simulation)]
    : [];
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1><p>Maths version ${versionsOf(sheet)}</p>
${tables(sheetTables(sheet, terms))}${payOddsPlot(sheet)}${observed}
<div class="details">${labTables(details).map(table)}</div>
</main></body></html>
`.text;
}
