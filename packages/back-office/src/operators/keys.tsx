import { nameOf } from '@banca/contracts/labels';
import { type Role, ROLES } from '@banca/contracts/permissions';
import { ADMIN_ROUTES, type OperatorKey } from '@banca/contracts/routes/operators';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useCallback, useState } from 'react';
import { useOperator } from '../access.ts';
import { ask } from '../api.ts';
import { Copyable } from '../copyable.tsx';
import { Choice, Confirmed, Field, Form } from '../forms.tsx';
import { Await, Badge, Card, Fault, Note, Screen } from '../parts.tsx';
import { Table } from '../table.tsx';
import { TERMS, useFigures } from '../text.ts';
import { useAction } from '../use-action.ts';

const TEXT = texts({
  en: {
    heading: 'Keys and roles',
    note: "Give each person and each program a key of its own. Keys in the server's environment are not listed.",
    name: 'Name of the key',
    nameRule: 'The name must not be blank, or start with a bracket.',
    role: 'Role',
    may: {
      platform: 'Opens sessions, moves money, gives free rounds, reads the feed and sets limits.',
      support: 'Looks up players and rounds, sets limits, makes replay links and sees to stuck rounds.',
      finance: 'Reads reports, statements and the feed, and settles what is owed.',
      maths: 'Publishes and withdraws maths.',
      manager: 'Has every role, and the switches, the log and these keys.',
    },
    make: 'Make a key',
    once: 'Copy this key now. It is not stored, and will not be shown again.',
    hide: 'I have copied it',
    none: 'No key has been made.',
    made: 'Made',
    active: 'Active',
    revoked: 'Revoked',
    revoke: 'Revoke',
    revokeEffect: 'Whoever uses this key is shut out within two seconds. This cannot be undone.',
  },
  'pt-BR': {
    heading: 'Chaves e papéis',
    note: 'Dê uma chave própria a cada pessoa e a cada programa. As chaves do ambiente do servidor não aparecem aqui.',
    name: 'Nome da chave',
    nameRule: 'O nome não pode ficar em branco nem começar com parêntese.',
    role: 'Papel',
    may: {
      platform: 'Abre sessões, movimenta dinheiro, dá rodadas grátis, lê os eventos e define limites.',
      support:
        'Consulta jogadores e rodadas, define limites, cria links de reprise e cuida de rodadas paradas.',
      finance: 'Lê relatórios, extratos e eventos, e acerta os valores devidos.',
      maths: 'Publica e retira matemáticas.',
      manager: 'Tem todos os papéis, além do liga e desliga, do registro e destas chaves.',
    },
    make: 'Criar chave',
    once: 'Copie esta chave agora. Ela não fica guardada e não será exibida de novo.',
    hide: 'Já copiei',
    none: 'Nenhuma chave foi criada.',
    made: 'Criada em',
    active: 'Ativa',
    revoked: 'Revogada',
    revoke: 'Revogar',
    revokeEffect: 'Quem usa esta chave perde o acesso em até dois segundos. Não há como desfazer.',
  },
});

export function Keys({ id }: { id: string }): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { time } = useFigures();
  const { busy, error, run } = useAction();
  const loaded = useLoad(useCallback(() => ask(ADMIN_ROUTES.keys, { params: { id } }), [id]));
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('support');
  const [isBadName, setBadName] = useState(false);
  const [made, setMade] = useState<string>();

  async function make(): Promise<void> {
    const body = ADMIN_ROUTES.createKey.body.safeParse({ name: name.trim(), role }).data;
    setBadName(!body);
    if (!body) return;
    setMade((await ask(ADMIN_ROUTES.createKey, { params: { id }, body })).key);
    setName('');
    loaded.reload();
  }

  const revoking = ({ keyId, revokedAt, ...key }: OperatorKey): ReactNode =>
    revokedAt === null && (
      <Confirmed
        label={text.revoke}
        subject={key.name}
        effect={text.revokeEffect}
        disabled={busy}
        onConfirm={() =>
          run(() => ask(ADMIN_ROUTES.revokeKey, { params: { id, keyId } }).then(loaded.reload))
        }
      />
    );
  return (
    <Card title={text.heading} note={text.note}>
      <Form onSubmit={() => run(make)}>
        <Field
          label={text.name}
          maxLength={64}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Choice
          label={text.role}
          value={role}
          options={ROLES.map((each) => [each, terms.roles[each]])}
          onChange={({ target }) => setRole(target.value as Role)}
        />
        <button type="submit" className="primary" disabled={busy || made !== undefined}>
          {text.make}
        </button>
      </Form>
      <p className="soft">{text.may[role]}</p>
      {isBadName && <Note tone="bad">{text.nameRule}</Note>}
      <Fault error={error} />
      {made && (
        <Note tone="warn">
          <p>{text.once}</p>
          <Copyable value={made} />
          <button type="button" onClick={() => setMade(undefined)}>
            {text.hide}
          </button>
        </Note>
      )}
      <Await loaded={loaded}>
        {({ keys }) => (
          <Table
            rows={keys}
            empty={text.none}
            columns={[
              [terms.name, (key) => <bdi translate="no">{key.name}</bdi>, 'wide'],
              [text.role, (key) => nameOf(terms.roles, key.role)],
              [text.made, ({ createdAt }) => time(createdAt)],
              [
                terms.status,
                ({ revokedAt }) =>
                  revokedAt ? (
                    <Badge tone="plain">{text.revoked}</Badge>
                  ) : (
                    <Badge tone="good">{text.active}</Badge>
                  ),
              ],
              ['', revoking, 'number'],
            ]}
          />
        )}
      </Await>
    </Card>
  );
}

export function KeysScreen(): ReactNode {
  return (
    <Screen title={useText(TERMS).screens.keys}>
      <Keys id={useOperator().id} />
    </Screen>
  );
}
