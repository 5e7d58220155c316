import { OPERATOR_ROUTES, type PlayerFile } from '@banca/contracts/routes/operator';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback } from 'react';
import { pathTo } from './address.ts';
import { ask } from './api.ts';
import { PlayerControls } from './controls.tsx';
import { Await, Card, Incomplete, Note, RoundLink, Screen, StatusBadge, Values } from './parts.tsx';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { usePages } from './use-pages.ts';

const ROUNDS_PER_PAGE = 10;

const TEXT = texts({
  en: {
    open: 'Open rounds',
    none: 'This player has no rounds.',
    unseen: 'There is no money and no round under this id. Check its spelling before you change anything.',
  },
  'pt-BR': {
    open: 'Rodadas abertas',
    none: 'Este jogador não tem rodadas.',
    unseen: 'Não há saldo nem rodadas com este id. Confira a grafia antes de alterar algo.',
  },
});

function Rounds({ file }: { file: PlayerFile }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { money, time } = useFigures();
  const pages = usePages(
    useCallback(
      async (cursor) =>
        cursor
          ? ask(OPERATOR_ROUTES.playerFile, {
              params: { playerId: file.playerId },
              query: { cursor, limit: ROUNDS_PER_PAGE },
            })
          : file,
      [file],
    ),
  );
  return (
    <Card title={terms.rounds}>
      <Await loaded={pages}>
        {({ rounds, unavailable }) => (
          <>
            <Incomplete unavailable={unavailable} />
            <Table
              rows={rounds}
              empty={unavailable?.length ? '' : text.none}
              columns={[
                [terms.when, ({ createdAt }) => time(createdAt)],
                [terms.round, ({ roundId }) => <RoundLink roundId={roundId} />],
                [terms.title, ({ game }) => titleName(game)],
                [terms.status, (round) => <StatusBadge round={round} />],
                [terms.wagered, ({ wageredCents }) => money(wageredCents), 'number'],
                [terms.won, ({ winCents }) => money(winCents), 'number'],
              ]}
            />
          </>
        )}
      </Await>
      <Pager pages={pages} />
    </Card>
  );
}

export function PlayerScreen({ id: playerId }: { id: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const loaded = useLoad(
    useCallback(
      () => ask(OPERATOR_ROUTES.playerFile, { params: { playerId }, query: { limit: ROUNDS_PER_PAGE } }),
      [playerId],
    ),
  );
  const currency = loaded.value?.currency;
  const { money, count } = useFigures(currency);
  return (
    <Screen
      title={terms.player}
      lede={<bdi data-testid="player">{playerId}</bdi>}
      tools={
        <a className="button" href={pathTo('statement', playerId)}>
          {terms.statement}
        </a>
      }
    >
      <Await loaded={loaded} currency={currency}>
        {(file) => (
          <>
            {file.rounds.length === 0 && file.balanceCents === 0 && !file.unavailable?.length && (
              <Note tone="warn">{text.unseen}</Note>
            )}
            <Values
              as="tiles"
              of={[
                [terms.balance, money(file.balanceCents)],
                [terms.held, money(file.reservedCents)],
                [text.open, count(file.openRounds.length)],
              ]}
            />
            <Rounds file={file} />
            <PlayerControls playerId={playerId} loaded={file.controls} />
          </>
        )}
      </Await>
    </Screen>
  );
}
