import type { Action, Round } from '@banca/contracts/round';
import { OPERATOR_ROUTES, type WholeRoundFile } from '@banca/contracts/routes/operator';
import { REPLAY_ROUTES } from '@banca/contracts/routes/replays';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES, titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback } from 'react';
import { useMay } from './access.ts';
import { ask, save } from './api.ts';
import { PlayerLink } from './links.tsx';
import { Await, Card, Note, RefusalText, Screen, StatusBadge, Values } from './parts.tsx';
import { Postings } from './postings.tsx';
import { Replay } from './replay.tsx';
import { ReplayLink } from './replay-link.tsx';
import { SetAsideCard } from './set-aside.tsx';
import { Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { WalletCalls } from './wallet-calls.tsx';

const TEXT = texts({
  en: {
    stake: 'Stake',
    money: 'Money',
    choices: 'Choices',
    choice: 'Choice',
    by: 'By',
    cost: 'Cost',
    takers: { player: 'The player', expiry: 'Expiry' },
    noChoices: 'No choice was made after the bet.',
    offerUntil: (time: string) => `An offer is open until ${time}.`,
    details: 'Details',
    placed: 'Placed',
    settled: 'Settled',
    request: 'Request id',
    seedHash: 'Server seed hash',
    clientSeed: 'Client seed',
    record: 'Download record',
    secret: 'Its verification record can be downloaded once the player has rotated their seed.',
    raw: 'The bet and the result, as stored',
  },
  'pt-BR': {
    stake: 'Aposta',
    money: 'Valores',
    choices: 'Escolhas',
    choice: 'Escolha',
    by: 'Por',
    cost: 'Custo',
    takers: { player: 'Jogador', expiry: 'Expiração' },
    noChoices: 'Nenhuma escolha foi feita depois da aposta.',
    offerUntil: (time: string) => `Há uma oferta aberta até ${time}.`,
    details: 'Detalhes',
    placed: 'Apostada em',
    settled: 'Liquidada em',
    request: 'Id do pedido',
    seedHash: 'Hash da semente',
    clientSeed: 'Semente do cliente',
    record: 'Baixar registro',
    secret: 'O registro de verificação poderá ser baixado quando o jogador trocar de semente.',
    raw: 'A aposta e o resultado, como gravados',
  },
});

function Choices({ round }: { round: Round }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { money, time } = useFigures();
  const locale = useLocale();
  const describe = (action: Action): string =>
    TITLES.get(round.game)?.ui?.describeAction?.(action, locale) ?? Object.values(action).join(' ');
  return (
    <Card title={text.choices}>
      {round.status === 'awaiting_action' && round.offerExpiresAt && (
        <Note tone="warn">{text.offerUntil(time(round.offerExpiresAt))}</Note>
      )}
      <Table
        rows={round.actions}
        empty={text.noChoices}
        columns={[
          [terms.when, ({ at }) => time(at)],
          [text.choice, ({ action }) => describe(action)],
          [text.by, ({ by }) => text.takers[by]],
          [text.cost, ({ costCents }) => money(costCents), 'number'],
        ]}
      />
    </Card>
  );
}

function Details({ file: { round, bet, playerId, requestId, record } }: { file: WholeRoundFile }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const code = (value?: string | null): ReactNode => value && <code>{value}</code>;
  const locale = useLocale();
  return (
    <Card
      title={text.details}
      tools={
        record && (
          <button
            type="button"
            onClick={() => save(`round-${round.roundId}.json`, new Blob([JSON.stringify(record)]))}
          >
            {text.record}
          </button>
        )
      }
    >
      <Values
        as="facts"
        of={[
          [terms.player, <PlayerLink key="player" playerId={playerId} />],
          [terms.title, titleName(round.game)],
          [terms.version, code(round.mathVersion)],
          ...(TITLES.get(round.game)?.ui?.describeBet?.(bet, locale) ?? []),
          [text.placed, time(round.createdAt)],
          [text.settled, round.settledAt && time(round.settledAt)],
          [text.request, code(requestId)],
          [text.seedHash, code(round.fairness?.serverSeedHash)],
          [text.clientSeed, code(round.fairness?.clientSeed)],
          ['Nonce', round.fairness?.nonce],
        ]}
      />
      {!record && round.status === 'settled' && <p className="soft">{text.secret}</p>}
      <details>
        <summary>{text.raw}</summary>
        <pre tabIndex={0}>{JSON.stringify({ bet, result: round.result }, null, 2)}</pre>
      </details>
    </Card>
  );
}

export function RoundScreen({ id: roundId }: { id: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const loaded = useLoad(
    useCallback(() => ask(OPERATOR_ROUTES.roundFile, { params: { roundId } }), [roundId]),
  );
  const may = useMay();
  const found = loaded.value?.round;
  const { money } = useFigures(found?.currency);
  return (
    <Screen title={terms.round} lede={<code>{roundId}</code>} tools={found && <StatusBadge round={found} />}>
      <Await loaded={loaded} currency={found?.currency}>
        {(file) => {
          const { round } = file;
          return (
            <>
              {round.refusal && (
                <Note tone="warn">
                  <RefusalText refusal={round.refusal} game={round.game} />
                </Note>
              )}
              {file.setAside && round.status !== 'refused' && (
                <SetAsideCard roundId={roundId} setAside={file.setAside} onVoided={loaded.reload} />
              )}
              <Values
                as="tiles"
                of={[
                  [text.stake, money(round.stakeCents)],
                  [terms.wagered, money(round.wageredCents)],
                  [terms.won, money(round.winCents)],
                  [terms.held, money(file.reservedCents)],
                ]}
              />
              <div className="columns">
                <div className="stack">
                  <Card title={text.money}>
                    <Postings postings={file.postings} />
                  </Card>
                  <Choices round={round} />
                </div>
                <Details file={file} />
              </div>
              <WalletCalls roundId={roundId} onChange={loaded.reload} />
              {round.status === 'settled' && TITLES.get(round.game)?.ui && (
                <>
                  <Replay round={round} />
                  {may(REPLAY_ROUTES.createReplayLink) && <ReplayLink roundId={roundId} />}
                </>
              )}
            </>
          );
        }}
      </Await>
    </Screen>
  );
}
