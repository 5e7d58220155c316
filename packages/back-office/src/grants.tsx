import { type Grant, MAX_FREE_ROUNDS } from '@banca/contracts/grant';
import { GRANT_ROUTES } from '@banca/contracts/routes/grants';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { Currency, texts, useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES, titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback, useContext, useState } from 'react';
import { useMay } from './access.ts';
import { ask, serverTime } from './api.ts';
import { Choice, Confirmed, Field, Form } from './forms.tsx';
import { Await, Badge, Card, Fault } from './parts.tsx';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { titleOptions } from './title-choice.tsx';
import { useAction } from './use-action.ts';
import { usePages } from './use-pages.ts';

const TEXT = texts({
  en: {
    heading: 'Free rounds',
    none: 'This player was given none.',
    stake: 'Stake',
    played: 'Played',
    of: (played: string, count: string) => `${played} of ${count}`,
    expires: 'Expires',
    statuses: { active: 'Active', used_up: 'Used up', expired: 'Expired', cancelled: 'Cancelled' },
    cancel: 'Cancel free rounds',
    cancelEffect: 'Those that are left can no longer be played. One that is open is still paid.',
    open: 'Give free rounds',
    count: 'How many',
    days: 'Days to play them',
    give: 'Give',
  },
  'pt-BR': {
    heading: 'Rodadas grátis',
    none: 'Este jogador não recebeu nenhuma.',
    stake: 'Aposta',
    played: 'Jogadas',
    of: (played: string, count: string) => `${played} de ${count}`,
    expires: 'Vence em',
    statuses: { active: 'Ativas', used_up: 'Esgotadas', expired: 'Vencidas', cancelled: 'Canceladas' },
    cancel: 'Cancelar rodadas',
    cancelEffect: 'As que restam não poderão mais ser jogadas. Uma que esteja aberta ainda é paga.',
    open: 'Dar rodadas grátis',
    count: 'Quantas',
    days: 'Dias para jogar',
    give: 'Dar',
  },
});

function GrantForm({ playerId, onGiven }: { playerId: string; onGiven: () => void }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const currency = useContext(Currency);
  const { money } = useFigures();
  const { busy, error, run } = useAction();
  const [game, setGame] = useState(titleOptions()[0]?.[0] ?? '');
  const info = useLoad(
    useCallback(() => ask(PUBLIC_ROUTES.game, { params: { game }, query: { currency } }), [game, currency]),
  );
  // The same terms sent again are the same request, so a retry after a lost reply gives nothing more.
  const [opened] = useState(() => ({
    at: serverTime(),
    id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
  }));
  const bets = !info.value
    ? []
    : (TITLES.get(game)?.ui?.freeBets?.(info.value) ??
      info.value.stakesCents.map((stakeCents) => ({ name: '', bet: { stakeCents } })));

  function give(field: (name: string) => string): void {
    const expiresAt = new Date(opened.at + Number(field('days')) * 86_400_000).toISOString();
    const body = {
      ...bets[Number(field('bet'))]?.bet,
      game,
      currency,
      count: Number(field('count')),
      expiresAt,
    };
    const idempotencyKey = [opened.id, game, field('bet'), field('count'), field('days')].join('.');
    run(() => ask(GRANT_ROUTES.createGrant, { params: { playerId }, body, idempotencyKey }).then(onGiven));
  }

  return (
    <>
      <Form onSubmit={give}>
        <Choice
          label={terms.title}
          value={game}
          options={titleOptions()}
          onChange={({ target }) => setGame(target.value)}
        />
        <Choice
          key={game}
          label={text.stake}
          name="bet"
          translate="no"
          options={bets.map(({ name, bet }, index) => [index, `${name} ${money(bet.stakeCents)}`.trim()])}
        />
        <Field
          label={text.count}
          name="count"
          type="number"
          min={1}
          max={MAX_FREE_ROUNDS}
          defaultValue={10}
          required
        />
        <Field label={text.days} name="days" type="number" min={1} max={3650} defaultValue={7} required />
        <button type="submit" className="primary" disabled={busy || bets.length === 0}>
          {text.give}
        </button>
      </Form>
      <Fault error={error ?? info.error} />
    </>
  );
}

export function Grants({ playerId }: { playerId: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const currency = useContext(Currency);
  const { money, count, time } = useFigures();
  const mayGive = useMay()(GRANT_ROUTES.createGrant);
  const { busy, error, run } = useAction();
  const [isGiving, setGiving] = useState(false);
  const pages = usePages(
    useCallback(
      (cursor) =>
        ask(GRANT_ROUTES.playerGrants, { params: { playerId }, query: { currency, cursor, limit: 10 } }),
      [playerId, currency],
    ),
    'grants',
  );
  const cancelling = ({ grantId, game, status }: Grant): ReactNode =>
    mayGive &&
    status === 'active' && (
      <Confirmed
        label={text.cancel}
        subject={titleName(game)}
        effect={text.cancelEffect}
        disabled={busy}
        onConfirm={() =>
          run(() => ask(GRANT_ROUTES.cancelGrant, { params: { playerId, grantId } }).then(pages.reload))
        }
      />
    );
  return (
    <Card
      title={text.heading}
      tools={
        mayGive && (
          <button type="button" aria-expanded={isGiving} onClick={() => setGiving(!isGiving)}>
            {text.open}
          </button>
        )
      }
    >
      {isGiving && (
        <GrantForm
          playerId={playerId}
          onGiven={() => {
            setGiving(false);
            pages.reload();
          }}
        />
      )}
      <Fault error={error} />
      <Await loaded={pages}>
        {({ grants }) => (
          <Table
            rows={grants}
            empty={text.none}
            columns={[
              [terms.title, ({ game }) => titleName(game)],
              [
                terms.status,
                ({ status }) => (
                  <Badge tone={status === 'active' ? 'good' : 'plain'}>{text.statuses[status]}</Badge>
                ),
              ],
              [text.expires, ({ expiresAt }) => time(expiresAt)],
              [text.stake, ({ stakeCents }) => money(stakeCents), 'number'],
              [text.played, (grant) => text.of(count(grant.played), count(grant.count)), 'number'],
              [terms.won, ({ winCents }) => money(winCents), 'number'],
              ['', cancelling, 'number'],
            ]}
          />
        )}
      </Await>
      <Pager pages={pages} />
    </Card>
  );
}
