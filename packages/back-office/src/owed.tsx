import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useCallback } from 'react';
import { ask } from './api.ts';
import { PlayerLink, RoundLink } from './links.tsx';
import { Await, Card, Money, Screen, Values } from './parts.tsx';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { usePages } from './use-pages.ts';
import { TransactionBadge, TransactionCause, useOwedActions } from './wallet-calls.tsx';
import { WALLET_TEXT } from './wallet-text.ts';

export function OwedScreen(): ReactNode {
  const text = useText(WALLET_TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const pages = usePages(useCallback((cursor) => ask(OUTSIDE_WALLET_ROUTES.owed, { query: { cursor } }), []));
  const { outcome, buttonsFor } = useOwedActions(pages.reload);
  return (
    <Screen
      title={terms.screens.owed}
      lede={text.lede}
      tools={
        <button type="button" onClick={pages.reload}>
          {terms.refresh}
        </button>
      }
    >
      <Await loaded={pages}>
        {({ transactions, totals }) => (
          <>
            {totals.length > 0 && (
              <Values
                as="tiles"
                of={totals.map((total) => [
                  text.total(total.currency, total.count),
                  <Money key="" {...total} />,
                ])}
              />
            )}
            <Card title={text.transactions} note={text.note}>
              {outcome}
              <Table
                rows={transactions}
                empty={text.none}
                columns={[
                  [terms.when, ({ createdAt }) => time(createdAt)],
                  [terms.round, ({ roundId }) => <RoundLink roundId={roundId} />],
                  [text.kind, ({ kind }) => text.kinds[kind]],
                  [text.amount, (row) => <Money {...row} />, 'number'],
                  [terms.status, ({ status }) => <TransactionBadge status={status} />],
                  [terms.player, (row) => <PlayerLink {...row} />, 'wide'],
                  [text.detail, (row) => (row.detail ? <TransactionCause {...row} /> : null), 'wide'],
                  ['', buttonsFor],
                ]}
              />
              <Pager pages={pages} />
            </Card>
          </>
        )}
      </Await>
    </Screen>
  );
}
