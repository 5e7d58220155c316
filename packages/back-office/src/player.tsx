import { OPERATOR_ROUTES, type PlayerFile } from '@banca/contracts/routes/operator';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { Currency, texts, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useContext } from 'react';
import { useAddress } from './address.ts';
import { ask } from './api.ts';
import { PlayerControls } from './controls.tsx';
import { CurrencyChoice } from './currency.tsx';
import { Grants } from './grants.tsx';
import { PlayerId, RoundLink, usePlayerPath } from './links.tsx';
import { Await, Card, Incomplete, Note, Screen, StatusBadge, Values } from './parts.tsx';
import { PeriodForm } from './period.tsx';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { TitleChoice } from './title-choice.tsx';
import { usePages } from './use-pages.ts';

const ROUNDS_PER_PAGE = 10;

const TEXT = texts({
  en: {
    open: 'Open rounds',
    none: 'This player has no rounds.',
    unseen: 'There is no money and no round under this id. Check its spelling before you change anything.',
    noBalance: "The operator's wallet did not give this player's balance.",
  },
  'pt-BR': {
    open: 'Rodadas abertas',
    none: 'Este jogador não tem rodadas.',
    unseen: 'Não há saldo nem rodadas com este id. Confira a grafia antes de alterar algo.',
    noBalance: 'A carteira do operador não informou o saldo deste jogador.',
  },
});

function Rounds({ file }: { file: PlayerFile }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { money, time } = useFigures();
  const { game, from, to } = useAddress().query;
  const isFiltered = Boolean(game ?? from ?? to);
  const pages = usePages(
    useCallback(
      async (cursor) =>
        cursor || isFiltered
          ? ask(OPERATOR_ROUTES.playerFile, {
              params: { playerId: file.playerId },
              query: { cursor, game, from, to, currency: file.currency, limit: ROUNDS_PER_PAGE },
            })
          : file,
      [file, isFiltered, game, from, to],
    ),
  );
  const none = isFiltered ? terms.noMatch : text.none;
  return (
    <Card
      title={terms.rounds}
      tools={
        <PeriodForm period={{ from, to }}>
          <TitleChoice />
        </PeriodForm>
      }
    >
      <Await loaded={pages}>
        {({ rounds, unavailable }) => (
          <>
            <Incomplete unavailable={unavailable} />
            <Table
              rows={rounds}
              empty={unavailable?.length ? '' : none}
              columns={[
                [terms.when, ({ createdAt }) => time(createdAt)],
                [terms.round, ({ roundId }) => <RoundLink roundId={roundId} />],
                [terms.title, (round) => titleName(round.game)],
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
  const currency = useContext(Currency);
  const statementPath = usePlayerPath('statement');
  const loaded = useLoad(
    useCallback(
      () =>
        ask(OPERATOR_ROUTES.playerFile, {
          params: { playerId },
          query: { currency, limit: ROUNDS_PER_PAGE },
        }),
      [playerId, currency],
    ),
  );
  const { money, count } = useFigures();
  return (
    <Screen
      title={terms.player}
      lede={
        <span data-testid="player">
          <PlayerId playerId={playerId} />
        </span>
      }
      tools={
        <div className="form">
          <CurrencyChoice />
          <a className="button" href={statementPath(playerId)}>
            {terms.statement}
          </a>
        </div>
      }
    >
      <Await loaded={loaded}>
        {(file) => (
          <>
            {file.balanceUnknown ? (
              <Note tone="warn">{text.noBalance}</Note>
            ) : (
              file.rounds.length + file.balanceCents === 0 &&
              !file.unavailable?.length && <Note tone="warn">{text.unseen}</Note>
            )}
            <Values
              as="tiles"
              of={[
                [terms.balance, file.balanceUnknown ? null : money(file.balanceCents)],
                [terms.held, money(file.reservedCents)],
                [text.open, count(file.openRounds.length)],
              ]}
            />
            <Rounds file={file} />
            <PlayerControls playerId={playerId} loaded={file.controls} />
            <Grants playerId={playerId} />
          </>
        )}
      </Await>
    </Screen>
  );
}
