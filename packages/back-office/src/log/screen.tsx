import { nameOf } from '@banca/contracts/labels';
import type { OperatorAction } from '@banca/contracts/operations';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { CURRENCY, uuid } from '@banca/contracts/values';
import { texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback } from 'react';
import { changeQuery, useAddress } from '../address.ts';
import { ask } from '../api.ts';
import { Choice, Field, Form } from '../forms.tsx';
import { PlayerLink, RoundLink } from '../links.tsx';
import { Await, Card, Incomplete, Screen } from '../parts.tsx';
import { Pager, Table } from '../table.tsx';
import { TERMS, useFigures } from '../text.ts';
import { usePages } from '../use-pages.ts';
import { ACTIONS } from './actions.ts';
import { changesOf } from './changes.ts';
import { tellingOf } from './telling.ts';

const TEXT = texts({
  en: {
    lede: 'Entries can be added, but never changed or removed.',
    entries: 'Entries',
    who: 'Who',
    action: 'Action',
    subject: 'Subject',
    change: 'What was done',
    any: 'Any',
    none: 'No entry matches.',
    same: 'Nothing changed.',
    actors: { '(player)': 'The player', '(settings)': 'Settings' },
    all: 'All',
  },
  'pt-BR': {
    lede: 'Entradas podem ser acrescentadas, mas nunca alteradas nem removidas.',
    entries: 'Entradas',
    who: 'Quem',
    action: 'Ação',
    subject: 'Objeto',
    change: 'O que foi feito',
    any: 'Qualquer',
    none: 'Nenhuma entrada corresponde.',
    same: 'Nada mudou.',
    actors: { '(player)': 'O jogador', '(settings)': 'Configurações' },
    all: 'Todos',
  },
});

function Subject({ entry: { action, subject, currency = CURRENCY } }: { entry: OperatorAction }): ReactNode {
  const text = useText(TEXT);
  const kind = ACTIONS[action]?.subject;
  if (subject === '*') return text.all;
  if (kind === 'player') return <PlayerLink playerId={subject} currency={currency} />;
  if (kind === 'round') return <RoundLink roundId={subject} />;
  const [game = '', variant] = subject.split('/');
  if (kind === 'title')
    return (
      <span translate="no">
        {titleName(game)} {variant && <code>{variant}</code>}
      </span>
    );
  return <code>{uuid.safeParse(subject).success ? subject.slice(0, 8) : subject}</code>;
}

function Sentences({ entry }: { entry: OperatorAction }): ReactNode {
  const text = useText(TEXT);
  const telling = tellingOf(entry, useLocale(), useFigures(entry.currency ?? CURRENCY));
  const action = ACTIONS[entry.action];
  if (!action) return <Changes entry={entry} />;
  return [action.say(telling)].flat().join(' ') || text.same;
}

function Changes({ entry }: { entry: OperatorAction }): ReactNode {
  const changes = changesOf(entry.before, entry.after);
  return (
    <ul className="changes" translate="no">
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
  const language = useLocale() === 'en' ? 0 : 1;
  const names = Object.fromEntries(Object.entries(ACTIONS).map(([code, { name }]) => [code, name[language]]));
  const { actor, action, subject } = useAddress().query;
  const pages = usePages(
    useCallback(
      (cursor) => ask(OPERATOR_ROUTES.operatorLog, { query: { actor, action, subject, cursor } }),
      [actor, action, subject],
    ),
  );
  return (
    <Screen title={terms.screens.log} lede={text.lede}>
      <Card title={text.entries}>
        <Form
          className="form search"
          onSubmit={(field) =>
            changeQuery({
              actor: field('actor').trim(),
              action: field('action'),
              subject: field('subject'),
            })
          }
        >
          <Field label={text.who} name="actor" defaultValue={actor} />
          <Choice
            label={text.action}
            name="action"
            defaultValue={action}
            options={[['', text.any], ...Object.entries(names)]}
          />
          <Field label={text.subject} name="subject" defaultValue={subject} />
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
                  [
                    text.who,
                    (entry) =>
                      entry.actor in text.actors ? (
                        nameOf(text.actors, entry.actor)
                      ) : (
                        <bdi translate="no">{entry.actor}</bdi>
                      ),
                  ],
                  [text.action, (entry) => nameOf(names, entry.action)],
                  [text.subject, (entry) => <Subject entry={entry} />, 'wide'],
                  [text.change, (entry) => <Sentences entry={entry} />, 'wide'],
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
