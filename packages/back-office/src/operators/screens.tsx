import { cityOf } from '@banca/contracts/labels';
import type { Operator } from '@banca/contracts/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useContext } from 'react';
import { SignedIn } from '../access.ts';
import { pathTo } from '../address.ts';
import { ask } from '../api.ts';
import { Await, Card, Note, Screen } from '../parts.tsx';
import { Table } from '../table.tsx';
import { TERMS } from '../text.ts';
import { OperatorForm } from './form.tsx';
import { Keys } from './keys.tsx';
import { optionText, SETTINGS_TEXT } from './settings-text.ts';
import { WalletKeys } from './wallet-keys.tsx';

const TEXT = texts({
  en: {
    lede: "To see another operator's players and reports, sign in with one of its keys.",
    all: 'On this deployment',
    add: 'New operator',
    one: 'Operator',
    unknown: 'There is no operator with this id.',
  },
  'pt-BR': {
    lede: 'Para ver os jogadores e relatórios de outro operador, entre com uma chave dele.',
    all: 'Nesta instalação',
    add: 'Novo operador',
    one: 'Operador',
    unknown: 'Não há operador com este id.',
  },
});

const loadOperators = async (): Promise<Operator[]> => (await ask(ADMIN_ROUTES.operators)).operators;

function OperatorList(): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const words = useText(SETTINGS_TEXT);
  const currenciesOf = ({ currencies }: Operator): string =>
    currencies.map(({ code, scale }) => (scale === 1 ? code : `${code} ×${scale}`)).join(', ');
  return (
    <Screen
      title={terms.screens.operators}
      lede={text.lede}
      tools={
        <a className="button primary" href={pathTo('operators', 'new')}>
          {text.add}
        </a>
      }
    >
      <Card title={text.all}>
        <Await loaded={useLoad(loadOperators)}>
          {(operators) => (
            <Table
              rows={operators}
              columns={[
                [
                  terms.name,
                  ({ id, name }) => (
                    <a href={pathTo('operator', id)} translate="no">
                      <bdi>{name}</bdi>
                    </a>
                  ),
                  'wide',
                ],
                ['Id', ({ id }) => <code>{id}</code>],
                [
                  words.fields.currencies[0],
                  (operator) => <span translate="no">{currenciesOf(operator)}</span>,
                  'wide',
                ],
                [words.fields.timeZone[0], ({ timeZone }) => <span translate="no">{cityOf(timeZone)}</span>],
                [words.groups.wallet, ({ wallet }) => optionText(wallet.kind, words)],
                ['RTP', ({ rtp }) => optionText(rtp, words), 'number'],
              ]}
            />
          )}
        </Await>
      </Card>
    </Screen>
  );
}

export function OperatorsScreen({ id: part }: { id: string }): ReactNode {
  const text = useText(TEXT);
  const signedIn = useContext(SignedIn);
  if (part !== 'new') return <OperatorList />;
  function open({ id }: Pick<Operator, 'id'>): void {
    signedIn.reload?.();
    location.replace(pathTo('operator', id));
  }
  return (
    <Screen title={text.add}>
      <OperatorForm onSaved={open} />
    </Screen>
  );
}

export function OperatorScreen({ id }: { id: string }): ReactNode {
  const text = useText(TEXT);
  const signedIn = useContext(SignedIn);
  const loaded = useLoad(loadOperators);
  const operator = loaded.value?.find((each) => each.id === id);
  function reload(): void {
    loaded.reload();
    signedIn.reload?.();
  }
  return (
    <Screen title={text.one} lede={<code>{id}</code>}>
      <Await loaded={loaded}>
        {() =>
          operator ? (
            <>
              <OperatorForm operator={operator} onSaved={reload} />
              <WalletKeys operator={operator} onChange={reload} />
              <Keys id={id} />
            </>
          ) : (
            <Note tone="warn">{text.unknown}</Note>
          )
        }
      </Await>
    </Screen>
  );
}
