import type { Readable } from 'node:stream';
import type { DailyReport, ReportDay, TitleFigures } from '@banca/contracts/report';
import type { StatementPosting } from '@banca/contracts/statement';
import { decimalText } from '@banca/contracts/currencies';
import type { locale } from '@banca/contracts/values';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { Labels } from './csv-labels.ts';

export type Locale = z.infer<typeof locale>;
type Columns<Row> = Record<string, (row: Row) => string | number | null>;

export interface Sheet<Row> {
  header: string;
  lines(rows: readonly Row[]): string;
}

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_LEFT_AS_TEXT =
  /^\s*([=+\-@'＝＋－＠]|(R?\$)?[\d\s.,:/%()-]+(e[+-]?\d+)?$|(true|false|verdadeiro|falso)\s*$)/i;

/** A month's name beside a number, as in mar-25, becomes a date too. */
const MONTH_AND_NUMBER =
  /^(?=.*\d)[\d\s./-]*(jan|fe[bv]|mar|a[bp]r|ma[iy]|ju[nl]|ago|aug|se[pt]|o[cu]t|nov|de[cz])[\d\s./-]*$/i;

export function asText(text: string): string {
  return NOT_LEFT_AS_TEXT.test(text) || MONTH_AND_NUMBER.test(text) ? `'${text}` : text;
}

export function decimal(locale: Locale, text: string): string {
  return locale === 'pt-BR' ? text.replace('.', ',') : text;
}

export function sheetOf<Row>(locale: Locale, columns: Columns<Row>, labels?: Labels): Sheet<Row> {
  const isBrazilian = locale === 'pt-BR';
  // Either separator is quoted, since the spreadsheet that opens the file may split on the other.
  const options = {
    delimiter: isBrazilian ? ';' : ',',
    record_delimiter: 'windows',
    quoted_match: isBrazilian ? /,\D|\D,/ : /;/,
  } as const;
  const headings = Object.keys(columns).map((name) => labels?.heading(name) ?? name);
  const cells = Object.entries(columns).map(([name, cell]) => (row: Row) => {
    const value = cell(row);
    return labels && typeof value === 'string' ? labels.cell(name, value) : value;
  });
  return {
    header: stringify([headings], { ...options, bom: isBrazilian }),
    lines: (rows) =>
      stringify(
        rows.map((row) => cells.map((cell) => cell(row))),
        options,
      ),
  };
}

export function statementSheet(
  locale: Locale,
  playerId: string,
  currency: string,
  timeZone: string,
  labels?: Labels,
): Sheet<StatementPosting> {
  const money = (amount: number): string => decimal(locale, decimalText(amount, currency));
  const localTime = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  // The column names the zone's city, as time_sao_paulo does.
  const timeColumn = `time_${timeZone.replace(/.*\//, '').toLowerCase()}`;
  return sheetOf<StatementPosting>(
    locale,
    {
      player_id: () => asText(playerId),
      [timeColumn]: ({ at }) => localTime.format(new Date(at)),
      kind: ({ kind }) => kind,
      game: ({ game }) => game,
      round_id: ({ roundId }) => roundId,
      ref: ({ ref }) => ref,
      currency: () => currency,
      amount: ({ amountCents }) => money(amountCents),
      balance: ({ postedCents }) => money(postedCents),
    },
    labels,
  );
}

export function reportCsv(locale: Locale, report: DailyReport, labels?: Labels): string {
  const money = (amount: number): string => decimal(locale, decimalText(amount, report.currency));
  const share = (value?: number | null): string | null =>
    typeof value === 'number' ? decimal(locale, value.toFixed(6)) : null;
  const sheet = sheetOf<TitleFigures & { day: ReportDay }>(
    locale,
    {
      date: (row) => row.day.date,
      game: (row) => row.game,
      currency: () => report.currency,
      rounds: (row) => row.rounds,
      wagered: (row) => money(row.wageredCents),
      wins: (row) => money(row.winCents),
      gross_revenue: (row) => money(row.grossRevenueCents),
      open_rounds: (row) => row.openRounds,
      in_open_rounds: (row) => money(row.openCents),
      actual_rtp: (row) => share(row.actualRtp),
      theoretical_rtp_low: (row) => share(row.theoreticalRtp?.low),
      theoretical_rtp_high: (row) => share(row.theoreticalRtp?.high),
      band_low: (row) => share(row.rtpBand?.low),
      band_high: (row) => share(row.rtpBand?.high),
      verdict: (row) => row.verdict,
      day_ended: (row) => (row.day.ended ? 'yes' : 'no'),
      day_reconciled: (row) => (row.day.ledger.differenceCents === 0 ? 'yes' : 'no'),
      // Last, and only with free rounds, so that the file is as it was for whoever gives none.
      ...(report.totals.some(({ free }) => free) && {
        free_rounds: (row) => row.free?.rounds ?? 0,
        free_stakes: (row) => money(row.free?.stakeCents ?? 0),
        free_wagered: (row) => money(row.free?.wageredCents ?? 0),
        free_wins: (row) => money(row.free?.winCents ?? 0),
      }),
    },
    labels,
  );
  return (
    sheet.header + sheet.lines(report.days.flatMap((day) => day.titles.map((title) => ({ ...title, day }))))
  );
}

/** The parts that are given, with no character that a header or a file system would mind. */
export function csvName(...parts: (string | undefined)[]): string {
  const plain = parts.flatMap((part) => part?.normalize('NFD').replace(/\p{M}/gu, '').slice(0, 64) ?? []);
  return `${plain.join('-').replace(/[^\w.-]+/g, '_')}.csv`;
}

export function sendCsv(reply: FastifyReply, fileName: string, body: string | Readable): FastifyReply {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${fileName}"`)
    .header('x-content-type-options', 'nosniff')
    .send(body);
}
