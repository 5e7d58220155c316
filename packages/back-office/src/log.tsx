import type { OperatorAction } from '@banca/contracts/operations';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useCallback, useState } from 'react';
import { ask } from './api.ts';
import { changesOf } from './changes.ts';
import { nameOf } from './figures.ts';
import { Choice, Field, Form } from './forms.tsx';
import { Await, Card, Incomplete, PlayerLink, RoundLink, Screen } from './parts.tsx';
import { Pager, Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { usePages } from './use-pages.ts';

const TEXT = texts({
  en: {
    lede: 'Entries can be added, but never changed or removed.',
    entries: 'Entries',
    who: 'Who',
    action: 'Action',
    subject: 'Subject',
    change: 'Before → after',
    any: 'Any',
    none: 'No entry matches.',
    same: 'No change',
    actions: {
      'play.switch': 'Switch of all play',
      'game.switch': "Title's switch",
      'player.switch': "Player's switch",
      'player.limits': 'Limits',
      'player.deposit': 'Deposit',
      'player.withdrawal': 'Withdrawal',
      'session.open': 'Session opened',
      'session.end': 'Session ended',
      'maths.publish': 'Maths published',
      'prize-table.publish': 'Table published',
      'round.drive': 'Round driven on',
      'round.void': 'Round voided',
      'dead-letter.replay': 'Letter replayed',
    },
  },
  'pt-BR': {
    lede: 'Entradas podem ser acrescentadas, mas nunca alteradas nem removidas.',
    entries: 'Entradas',
    who: 'Quem',
    action: 'Ação',
    subject: 'Objeto',
    change: 'Antes → depois',
    any: 'Qualquer',
    none: 'Nenhuma entrada corresponde.',
    same: 'Sem mudança',
    actions: {
      'play.switch': 'Ligar ou desligar tudo',
      'game.switch': 'Ligar ou desligar jogo',
      'player.switch': 'Ligar ou desligar jogador',
      'player.limits': 'Limites',
      'player.deposit': 'Depósito',
      'player.withdrawal': 'Saque',
      'session.open': 'Sessão aberta',
      'session.end': 'Sessão encerrada',
      'maths.publish': 'Matemática publicada',
      'prize-table.publish': 'Tabela publicada',
      'round.drive': 'Rodada retomada',
      'round.void': 'Rodada anulada',
      'dead-letter.replay': 'Mensagem reenviada',
    },
  },
});

function Subject({ entry: { action, subject } }: { entry: OperatorAction }): ReactNode {
  if (/^(player|session)\./.test(action)) return <PlayerLink playerId={subject} />;
  return action.startsWith('round.') ? <RoundLink roundId={subject} /> : subject;
}

function Changes({ entry }: { entry: OperatorAction }): ReactNode {
  const text = useText(TEXT);
  const changes = changesOf(entry.before, entry.after);
  if (changes.length === 0) return <span className="soft">{text.same}</span>;
  return (
    <ul className="changes">
      {changes.map(({ field, before, after }) => (
        <li key={field}>
          <span className="soft">{field}</span> {before !== undefined && <del>{before}</del>}
          {before !== undefined && after !== undefined && ' → '}
          {after !== undefined && <ins>{after}</ins>}
        </li>
      ))}
    </ul>
  );
}

export function LogScreen(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const [filter, setFilter] = useState<Record<string, string>>({});
  const pages = usePages(
    useCallback((cursor) => ask(OPERATOR_ROUTES.operatorLog, { query: { ...filter, cursor } }), [filter]),
  );
  return (
    <Screen title={terms.screens.log} lede={text.lede}>
      <Card title={text.entries}>
        <Form
          onSubmit={(field) =>
            setFilter({
              actor: field('actor').trim(),
              action: field('action'),
              subject: field('subject').trim(),
            })
          }
        >
          <Field label={text.who} name="actor" />
          <Choice
            label={text.action}
            name="action"
            options={[['', text.any], ...Object.entries(text.actions)]}
          />
          <Field label={text.subject} name="subject" />
          <button type="submit">{terms.show}</button>
        </Form>
        <Await loaded={pages}>
          {({ entries, unavailable }) => (
            <>
              <Incomplete unavailable={unavailable} />
              <Table
                rows={entries}
                empty={text.none}
                columns={[
                  [terms.when, ({ at }) => time(at)],
                  [text.who, ({ actor }) => actor],
                  [text.action, ({ action }) => nameOf(text.actions, action)],
                  [text.subject, (entry) => <Subject entry={entry} />, 'wide'],
                  [text.change, (entry) => <Changes entry={entry} />, 'wide'],
                ]}
              />
            </>
          )}
        </Await>
        <Pager pages={pages} />
      </Card>
    </Screen>
  );
}
