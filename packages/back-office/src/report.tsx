import { nameOf, VERDICT_LABELS } from '@banca/contracts/labels';
import { type DailyReport, MAX_REPORT_DAYS, type TitleFigures } from '@banca/contracts/report';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { Currency, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useContext } from 'react';
import { pathTo, useAddress } from './address.ts';
import { ask, download } from './api.ts';
import { CurrencyChoice } from './currency.tsx';
import { Await, Badge, Card, Fault, Note, Screen, type Tone, Values } from './parts.tsx';
import { type Period, PeriodForm } from './period.tsx';
import { RevenueChart, RtpCharts } from './report-charts.tsx';
import { REPORT_TEXT } from './report-text.ts';
import { SeriesScreen } from './series.tsx';
import { type Column, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const DAYS_AT_FIRST = 14;
const TONES: Record<string, Tone> = { within: 'good', above: 'bad', below: 'bad' };

function useColumns(): Column<TitleFigures>[] {
  const text = useText(REPORT_TEXT);
  const terms = useText(TERMS);
  const verdicts = useText(VERDICT_LABELS);
  const { money, count, percent } = useFigures();
  const range = (interval: TitleFigures['rtpBand']): string | null =>
    interval && [...new Set([percent(interval.low), percent(interval.high)])].join('–').replace('%–', '–');
  return [
    [terms.title, ({ game }) => titleName(game)],
    [terms.rounds, ({ rounds }) => count(rounds), 'number'],
    [terms.wagered, ({ wageredCents }) => money(wageredCents), 'number'],
    [terms.won, ({ winCents }) => money(winCents), 'number'],
    [text.revenue, ({ grossRevenueCents }) => money(grossRevenueCents), 'number'],
    [text.open, ({ openCents }) => money(openCents), 'number'],
    [text.actual, ({ actualRtp }) => (actualRtp === null ? null : percent(actualRtp)), 'number'],
    [text.theory, ({ theoreticalRtp }) => range(theoreticalRtp), 'number'],
    [text.band, ({ rtpBand }) => range(rtpBand), 'number'],
    [
      text.verdict,
      ({ verdict }) => verdict && <Badge tone={TONES[verdict] ?? 'plain'}>{nameOf(verdicts, verdict)}</Badge>,
    ],
  ];
}

function Report({ report: { currency, days, totals } }: { report: DailyReport }): ReactNode {
  const text = useText(REPORT_TEXT);
  const terms = useText(TERMS);
  const figures = useFigures();
  const columns = useColumns();
  const sum = (name: 'rounds' | Extract<keyof TitleFigures, `${string}Cents`>): number =>
    totals.reduce((total, title) => total + title[name], 0);
  const games = totals.map(({ game }) => game);
  const free = totals.flatMap((title) => (title.free ? { game: title.game, ...title.free } : []));
  const played = days
    .toReversed()
    .flatMap(({ date, ended, titles }) => titles.map((title) => ({ ...title, date, ended })))
    .filter(({ rounds, openRounds }) => rounds + openRounds > 0);
  return (
    <>
      {days
        .filter(({ ledger }) => ledger.differenceCents !== 0)
        .map(({ date, ledger }) => (
          <Note key={date} tone="bad">
            {text.differs(figures.day(date), figures.money(ledger.differenceCents))}
          </Note>
        ))}
      <Values
        as="tiles"
        of={[
          [terms.rounds, figures.count(sum('rounds'))],
          [terms.wagered, figures.money(sum('wageredCents'))],
          [terms.won, figures.money(sum('winCents'))],
          [text.revenue, figures.money(sum('grossRevenueCents'))],
          [text.open, figures.money(sum('openCents'))],
        ]}
      />
      {sum('rounds') > 0 && (
        <>
          <RevenueChart days={days} games={games} />
          <RtpCharts days={days} games={games} />
        </>
      )}
      <div className="stack dense">
        <Card
          title={text.totals}
          tools={<a href={pathTo('report', 'series', { currency })}>{text.series}</a>}
        >
          <Table rows={totals} columns={columns} />
        </Card>
        {free.length > 0 && (
          <Card title={text.free} note={text.freeNote}>
            <Table
              rows={free}
              columns={[
                [terms.title, ({ game }) => titleName(game)],
                [terms.rounds, ({ rounds }) => figures.count(rounds), 'number'],
                [text.faceValue, ({ stakeCents }) => figures.money(stakeCents), 'number'],
                [text.purchases, ({ wageredCents }) => figures.money(wageredCents), 'number'],
                [terms.won, ({ winCents }) => figures.money(winCents), 'number'],
              ]}
            />
          </Card>
        )}
        <Card title={text.days}>
          <Table
            rows={played}
            empty={text.none}
            columns={[
              [
                text.day,
                ({ date, ended }) => (
                  <>
                    {figures.day(date)} {!ended && <small className="soft">{text.soFar}</small>}
                  </>
                ),
              ],
              ...columns,
            ]}
          />
        </Card>
      </div>
    </>
  );
}

function DailyScreen(): ReactNode {
  const text = useText(REPORT_TEXT);
  const terms = useText(TERMS);
  const locale = useLocale();
  const currency = useContext(Currency);
  const { daysAgo } = useFigures();
  const { busy, error, run } = useAction();
  const { query } = useAddress();
  const to = query.to;
  const from = query.from ?? to ?? daysAgo(DAYS_AT_FIRST - 1);
  const loaded = useLoad(
    useCallback(
      () => ask(OPERATOR_ROUTES.dailyReport, { query: { from, to, currency } }),
      [from, to, currency],
    ),
  );
  const saveCsv = (period: Period): void =>
    run(() =>
      download(OPERATOR_ROUTES.dailyReportCsv, { query: { ...period, currency, locale, translate: 'true' } }),
    );
  return (
    <Screen
      title={terms.screens.report}
      lede={loaded.value?.reconciled && <Badge tone="good">{text.reconciled}</Badge>}
      tools={
        <PeriodForm
          period={{ from, to: to ?? daysAgo(0) }}
          mostDays={MAX_REPORT_DAYS}
          busy={busy}
          onDownload={saveCsv}
        >
          <CurrencyChoice />
        </PeriodForm>
      }
    >
      <Fault error={error} />
      <Await loaded={loaded}>{(report) => <Report report={report} />}</Await>
    </Screen>
  );
}

export function ReportScreen({ id: part }: { id: string }): ReactNode {
  return part === 'series' ? <SeriesScreen /> : <DailyScreen />;
}
