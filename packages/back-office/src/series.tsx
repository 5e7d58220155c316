import { seriesRoutes } from '@banca/sdk/series/routes';
import type { SeriesReport } from '@banca/sdk/series/schemas';
import { codeOf } from '@banca/sdk/ui/api/client';
import { Currency, texts, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES, titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useContext } from 'react';
import { z } from 'zod';
import { ask } from './api.ts';
import { CurrencyChoice } from './currency.tsx';
import { Await, Badge, Card, Screen } from './parts.tsx';
import { REPORT_TEXT } from './report-text.ts';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { usePages } from './use-pages.ts';

const TEXT = texts({
  en: {
    lede: 'A series on sale shows only its plan, since its takings would tell what is left.',
    none: 'This title has sold no series.',
    id: 'Series',
    price: 'Price',
    opened: 'Opened',
    closed: 'Closed',
    tickets: 'Tickets',
    sold: 'Sold',
    planned: 'Planned RTP',
    states: { open: 'On sale', sold_out: 'Sold out', replaced: 'Replaced', interrupted: 'Interrupted' },
    counts: { offers_open: 'Being counted', balanced: 'Reconciled', mismatch: 'Does not reconcile' },
  },
  'pt-BR': {
    lede: 'Uma série à venda mostra só o plano, pois seus números revelariam o que resta.',
    none: 'Este jogo não vendeu séries.',
    id: 'Série',
    price: 'Preço',
    opened: 'Abertura',
    closed: 'Fechamento',
    tickets: 'Bilhetes',
    sold: 'Vendidos',
    planned: 'RTP previsto',
    states: { open: 'À venda', sold_out: 'Esgotada', replaced: 'Substituída', interrupted: 'Interrompida' },
    counts: { offers_open: 'Em apuração', balanced: 'Conferida', mismatch: 'Não confere' },
  },
});

type Line = SeriesReport['series'][number];

function State({ line }: { line: Line }): ReactNode {
  const text = useText(TEXT);
  if (line.status === 'open') return <Badge tone="plain">{text.states.open}</Badge>;
  const status = line.totals?.status ?? 'offers_open';
  return (
    <span className="badges">
      <Badge tone="plain">{text.states[line.ending]}</Badge>
      <Badge tone={({ offers_open: 'warn', balanced: 'good', mismatch: 'bad' } as const)[status]}>
        {text.counts[status]}
      </Badge>
    </span>
  );
}

function TitleSeries({ game }: { game: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { actual } = useText(REPORT_TEXT);
  const currency = useContext(Currency);
  const { money, count, percent, time } = useFigures();
  const pages = usePages(
    useCallback(
      (cursor) => ask(seriesRoutes(game, z.unknown()).seriesReport.gateway, { query: { currency, cursor } }),
      [game, currency],
    ),
    game,
  );
  // A title that cannot sell series has no such route.
  if (codeOf(pages.error) === 'NOT_FOUND') return null;
  const total =
    (name: 'ticketsSold' | 'wageredCents' | 'wonCents' | 'rtp', write: (value: number) => string) =>
    (line: Line): string | null => {
      const value = line.status === 'closed' ? line.totals?.[name] : null;
      return typeof value === 'number' ? write(value) : null;
    };
  return (
    <Card title={titleName(game)}>
      <Await loaded={pages}>
        {({ series }) => (
          <Table
            rows={series}
            empty={text.none}
            columns={[
              [text.id, ({ seriesId }) => <code>{seriesId}</code>, 'wide'],
              [terms.status, (line) => <State line={line} />],
              [text.opened, ({ openedAt }) => time(openedAt)],
              [text.closed, (line) => (line.status === 'closed' ? time(line.closedAt) : null)],
              [text.price, ({ stakeCents }) => money(stakeCents), 'number'],
              [text.tickets, ({ tickets }) => count(tickets), 'number'],
              [text.planned, ({ rtp }) => percent(rtp), 'number'],
              [text.sold, total('ticketsSold', count), 'number'],
              [terms.wagered, total('wageredCents', money), 'number'],
              [terms.won, total('wonCents', money), 'number'],
              [actual, total('rtp', percent), 'number'],
            ]}
          />
        )}
      </Await>
      <Pager pages={pages} />
    </Card>
  );
}

export function SeriesScreen(): ReactNode {
  return (
    <Screen title={useText(REPORT_TEXT).series} lede={useText(TEXT).lede} tools={<CurrencyChoice />}>
      <div className="stack dense">
        {[...TITLES.keys()].map((game) => (
          <TitleSeries key={game} game={game} />
        ))}
      </div>
    </Screen>
  );
}
