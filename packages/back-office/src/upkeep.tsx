import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useState } from 'react';
import { useMay } from './access.ts';
import { ask } from './api.ts';
import { PlayerLink, RoundLink, roundPath } from './links.tsx';
import { Await, Badge, Card, Explained, Fault, Incomplete, Note, Screen } from './parts.tsx';
import { SET_ASIDE_TEXT } from './set-aside.tsx';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';
import { usePages } from './use-pages.ts';

const TEXT = texts({
  en: {
    stuck: 'Stuck rounds',
    stuckNote:
      'Overdue by 30 seconds or more. Driving a round repeats its last step, and cannot change its result.',
    noStuck: 'No round is stuck.',
    since: 'Since',
    waitsFor: 'Waits for',
    steps: {
      roll: 'Its roll',
      expiry: "Its offer's expiry",
      purchase: 'A purchase',
      settlement: 'Settlement',
    },
    drive: 'Drive on',
    driven: 'Driven on; it leaves this list when it ends:',
    letters: 'Dead letters',
    lettersNote: 'Messages that a service set aside. Replay one after its cause is mended.',
    noLetters: 'There are no dead letters.',
    service: 'Service',
    cause: 'Cause',
    faults: {
      too_large: 'The message was too large to keep, so it cannot be replayed.',
      unreadable: 'The message cannot be read as a JSON object.',
      invalid: 'A field of the message is missing or wrong.',
      failed: 'The message is sound, but the service failed on it.',
    },
    message: 'Message',
    replay: 'Replay',
    replayed: 'Replayed',
  },
  'pt-BR': {
    stuck: 'Rodadas paradas',
    stuckNote: 'Atrasadas há 30 segundos ou mais. Retomar repete o último passo e não muda o resultado.',
    noStuck: 'Nenhuma rodada está parada.',
    since: 'Desde',
    waitsFor: 'Aguarda',
    steps: {
      roll: 'O sorteio',
      expiry: 'O fim da oferta',
      purchase: 'Uma compra',
      settlement: 'A liquidação',
    },
    drive: 'Retomar',
    driven: 'Retomada; sai desta lista quando terminar:',
    letters: 'Mensagens descartadas',
    lettersNote: 'Mensagens que um serviço pôs de lado. Reenvie depois de corrigir a causa.',
    noLetters: 'Não há mensagens descartadas.',
    service: 'Serviço',
    cause: 'Causa',
    faults: {
      too_large: 'A mensagem era grande demais para guardar, e não pode ser reenviada.',
      unreadable: 'A mensagem não pode ser lida como um objeto JSON.',
      invalid: 'Um campo da mensagem está faltando ou errado.',
      failed: 'A mensagem está correta, mas o serviço falhou ao tratá-la.',
    },
    message: 'Mensagem',
    replay: 'Reenviar',
    replayed: 'Reenviada',
  },
});

function StuckRounds(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const loaded = useLoad(useCallback(() => ask(OPERATOR_ROUTES.stuckRounds), []));
  const { busy, error, run } = useAction();
  const aside = useText(SET_ASIDE_TEXT);
  const [drivenId, setDrivenId] = useState<string | null>(null);
  const drive = (roundId: string): void =>
    run(async () => {
      setDrivenId(null);
      await ask(OPERATOR_ROUTES.driveRound, { params: { roundId } });
      setDrivenId(roundId);
      loaded.reload();
    });
  return (
    <Card title={text.stuck} note={text.stuckNote}>
      <Fault error={error} />
      {drivenId && (
        <Note tone="good">
          <p>
            {text.driven} <RoundLink roundId={drivenId} />
          </p>
        </Note>
      )}
      <Await loaded={loaded}>
        {({ rounds, unavailable }) => (
          <>
            <Incomplete unavailable={unavailable} />
            <Table
              rows={rounds}
              empty={unavailable.length === 0 ? text.noStuck : ''}
              columns={[
                [text.since, ({ since }) => time(since)],
                [terms.round, ({ roundId }) => <RoundLink roundId={roundId} />],
                [terms.title, ({ game }) => titleName(game)],
                [
                  text.waitsFor,
                  ({ waitingFor, roundId, setAside }) =>
                    setAside ? (
                      <>
                        <Badge tone="bad">{aside.heading}</Badge>{' '}
                        <a href={roundPath(roundId)}>{aside.review}</a>
                      </>
                    ) : (
                      text.steps[waitingFor]
                    ),
                ],
                [terms.player, ({ playerId }) => <PlayerLink playerId={playerId} />, 'wide'],
                [
                  '',
                  ({ roundId }) => (
                    <button type="button" disabled={busy} onClick={() => drive(roundId)}>
                      {text.drive}
                    </button>
                  ),
                  'number',
                ],
              ]}
            />
          </>
        )}
      </Await>
    </Card>
  );
}

function DeadLetters(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const pages = usePages(
    useCallback((cursor) => ask(OPERATOR_ROUTES.deadLetters, { query: { cursor } }), []),
  );
  const { busy, error, run } = useAction();
  const replay = (id: string): void =>
    run(() => ask(OPERATOR_ROUTES.replayDeadLetter, { params: { id } }).then(pages.reload));
  return (
    <Card title={text.letters} note={text.lettersNote}>
      <Fault error={error} />
      <Await loaded={pages}>
        {({ deadLetters, unavailable }) => (
          <>
            <Incomplete unavailable={unavailable} />
            <Table
              rows={deadLetters}
              empty={unavailable.length === 0 ? text.noLetters : ''}
              columns={[
                [terms.when, (letter) => time(letter.time)],
                [text.service, ({ service }) => <code>{service}</code>],
                [
                  text.cause,
                  ({ id, cause, fault, topic, preview, replayedAt }) => (
                    <>
                      <Explained detail={cause}>{fault && text.faults[fault]}</Explained>
                      {replayedAt && <Badge tone="plain">{`${text.replayed} ${time(replayedAt)}`}</Badge>}
                      <details key={id}>
                        <summary>
                          {text.message}: <code>{topic}</code>
                        </summary>
                        <pre>{preview}</pre>
                      </details>
                    </>
                  ),
                  'wide',
                ],
                [
                  '',
                  ({ id }) => (
                    <button type="button" disabled={busy} onClick={() => replay(id)}>
                      {text.replay}
                    </button>
                  ),
                  'number',
                ],
              ]}
            />
          </>
        )}
      </Await>
      <Pager pages={pages} />
    </Card>
  );
}

export function UpkeepScreen(): ReactNode {
  const may = useMay();
  const terms = useText(TERMS);
  const [turn, setTurn] = useState(0);
  return (
    <Screen
      title={terms.screens.upkeep}
      tools={
        <button type="button" onClick={() => setTurn(turn + 1)}>
          {terms.refresh}
        </button>
      }
    >
      <div key={turn} className="stack">
        <StuckRounds />
        {may(OPERATOR_ROUTES.deadLetters) && <DeadLetters />}
      </div>
    </Screen>
  );
}
