import type { Parsed } from '@banca/contracts/route';
import { MAX_FOUND, SEARCH_ROUTES } from '@banca/contracts/routes/search';
import { playerId as validPlayerId } from '@banca/contracts/values';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback } from 'react';
import { changeQuery, useAddress } from './address.ts';
import { ask } from './api.ts';
import { DayRounds } from './day-rounds.tsx';
import { Field, Form } from './forms.tsx';
import { PlayerLink, RoundLink, roundPath, usePlayerPath } from './links.tsx';
import { Await, Card, Fault, Incomplete, Note, Screen } from './parts.tsx';
import { Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    heading: 'A round or a player',
    note: "Give a round's id, or the eight digits that lists show. A player's id is your platform's; near ones are listed too.",
    id: 'Round id or player id',
    unknown: 'No player or round has exactly this id.',
    anyway: 'Open a page for it anyway',
    players: 'Players',
    exact: 'Exact id',
    near: 'Near id',
    match: 'Match',
    more: 'Only the first are listed. Type more of the id.',
  },
  'pt-BR': {
    heading: 'Uma rodada ou um jogador',
    note: 'Informe o id da rodada, ou os oito dígitos que as listas mostram. O id do jogador é o da sua plataforma; os parecidos também são listados.',
    id: 'Id da rodada ou do jogador',
    unknown: 'Nenhum jogador ou rodada tem exatamente este id.',
    anyway: 'Abrir a página dele mesmo assim',
    players: 'Jogadores',
    exact: 'Id exato',
    near: 'Id parecido',
    match: 'Resultado',
    more: 'Só os primeiros aparecem. Digite mais do id.',
  },
});

type Found = Parsed<typeof SEARCH_ROUTES.search, 'reply'>;

const search = (text: string): Promise<Found> => ask(SEARCH_ROUTES.search, { query: { text } });

function Results({ typed }: { typed: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const playerPath = usePlayerPath();
  return (
    <Await loaded={useLoad(useCallback(() => search(typed), [typed]))}>
      {({ players, rounds, unavailable }) => (
        <>
          <Incomplete unavailable={unavailable} />
          {rounds.length + unavailable.length === 0 && players[0]?.playerId !== typed && (
            <Note tone="warn">
              <p>{text.unknown}</p>
              {validPlayerId.safeParse(typed).success && <a href={playerPath(typed)}>{text.anyway}</a>}
            </Note>
          )}
          {rounds.length > 0 && (
            <Card title={terms.rounds}>
              <Table
                rows={rounds}
                columns={[
                  [terms.when, ({ createdAt }) => time(createdAt)],
                  [terms.round, ({ roundId }) => <RoundLink roundId={roundId} />],
                  [terms.title, ({ game }) => titleName(game)],
                  [terms.player, (round) => <PlayerLink {...round} />, 'wide'],
                ]}
              />
            </Card>
          )}
          {players.length > 0 && (
            <Card title={text.players} note={players.length === MAX_FOUND ? text.more : undefined}>
              <Table
                rows={players}
                columns={[
                  [
                    terms.player,
                    ({ playerId, currencies }) => <PlayerLink playerId={playerId} currency={currencies[0]} />,
                    'wide',
                  ],
                  [text.match, ({ playerId }) => (playerId === typed ? text.exact : text.near)],
                  [terms.currency, ({ currencies }) => <span translate="no">{currencies.join(', ')}</span>],
                ]}
              />
            </Card>
          )}
        </>
      )}
    </Await>
  );
}

export function FindScreen(): ReactNode {
  const text = useText(TEXT);
  const { screens } = useText(TERMS);
  const { busy, error, run } = useAction();
  const playerPath = usePlayerPath();
  const { id: typed } = useAddress().query;

  /** Opens only what cannot be mistaken: `rui ` and `rui` may be two players. */
  async function find(id: string): Promise<void> {
    const { players, rounds, unavailable } = await search(id);
    const [player, round] = [players[0], rounds[0]];
    const isOnly = players.length + rounds.length === 1 && unavailable.length === 0;
    if (isOnly && round) location.assign(roundPath(round.roundId));
    else if (isOnly && player?.playerId === id) location.assign(playerPath(id, player.currencies[0]));
    else changeQuery({ id });
  }

  return (
    <Screen title={screens.find}>
      <Card title={text.heading} note={text.note}>
        <Form
          className="form search"
          onSubmit={(field) => run(() => find(field('id').replace(/\p{Cc}/gu, ' ')))}
        >
          <Field
            label={text.id}
            name="id"
            type="search"
            maxLength={256}
            defaultValue={typed}
            required
            autoFocus
          />
          <button type="submit" className="primary" disabled={busy}>
            {screens.find}
          </button>
        </Form>
        <Fault error={error} />
      </Card>
      {typed && <Results typed={typed} />}
      <DayRounds />
    </Screen>
  );
}
