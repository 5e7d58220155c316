import { cityOf, nameOf } from '@banca/contracts/labels';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { CURRENCY, currency } from '@banca/contracts/values';
import { codeOf } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { Currency, setLocale, texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { useStore } from '@banca/sdk/ui/store';
import type { ReactNode } from 'react';
import { type Identity, SignedIn } from './access.ts';
import { pathTo, useAddress } from './address.ts';
import { ask, operatorKey, signIn } from './api.ts';
import { Field, Form } from './forms.tsx';
import { Await, Fault, Note, Screen } from './parts.tsx';
import { isOpenTo, SCREENS } from './screens.ts';
import { TERMS } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    key: 'Operator key',
    signIn: 'Sign in',
    signOut: 'Sign out',
    setup: 'Setup',
    wrongKey: 'That is not an operator key of this deployment.',
    kept: 'The key stays in this tab. What you change is logged under its name.',
    zone: (city: string) => `Times are in ${city}.`,
    closed: 'Not for this key',
    closedWhy: 'This key may not open this screen. The menu lists those that it may open.',
  },
  'pt-BR': {
    key: 'Chave do operador',
    signIn: 'Entrar',
    signOut: 'Sair',
    setup: 'Configurar',
    wrongKey: 'Essa não é uma chave de operador desta instalação.',
    kept: 'A chave fica só nesta aba. O que você alterar é registrado no nome dela.',
    zone: (city: string) => `Horários de ${city}.`,
    closed: 'Sem acesso com esta chave',
    closedWhy: 'Esta chave não dá acesso a esta tela. O menu mostra as que ela pode abrir.',
  },
});

function Brand(): ReactNode {
  return (
    <p className="brand">
      <img src="/art/banca.svg" alt="" width={32} height={32} />
      <strong>Banca</strong> <span>{useText(TERMS).backOffice}</span>
    </p>
  );
}

function Language(): ReactNode {
  const other = useLocale() === 'en' ? 'pt-BR' : 'en';
  return (
    <button type="button" className="link" translate="no" lang={other} onClick={() => setLocale(other)}>
      {other === 'en' ? 'English' : 'Português'}
    </button>
  );
}

function SignIn(): ReactNode {
  const text = useText(TEXT);
  const { busy, error, run } = useAction();
  return (
    <main className="sign-in">
      <Form className="card" onSubmit={(field) => run(() => signIn(field('key').trim()))}>
        <Brand />
        <Field
          label={text.key}
          name="key"
          type="password"
          autoComplete="current-password"
          required
          autoFocus
        />
        {codeOf(error) === 'UNAUTHORIZED' ? <Note tone="bad">{text.wrongKey}</Note> : <Fault error={error} />}
        <button type="submit" className="primary" disabled={busy}>
          {text.signIn}
        </button>
        <p className="soft">{text.kept}</p>
      </Form>
      <Language />
    </main>
  );
}

interface Standing {
  identity: Identity;
  /** True for the administrator of a deployment that has added no operator. */
  isAlone: boolean;
}

function Office({ identity, isAlone }: Standing): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const locale = useLocale();
  const { page, id, query } = useAddress();
  const { operator, actor, role, administrator } = identity;
  const open = SCREENS.filter((screen) => isOpenTo(identity, screen));
  const asked = SCREENS.find((screen) => screen.page === page && (id || typeof screen.menu !== 'string'));
  const screen = asked ?? open[0];
  const current = typeof screen?.menu === 'string' ? screen.menu : screen?.page;
  const hidesSetup = isAlone && !SCREENS.find((each) => each.page === current)?.isSetup;
  return (
    <div className="office">
      <aside>
        <Brand />
        <nav>
          {open.map(
            ({ page: name, menu, isSetup }) =>
              typeof menu !== 'string' &&
              !(isSetup && hidesSetup) && (
                <a
                  key={name}
                  href={pathTo(name)}
                  className={isSetup && 'setup'}
                  aria-current={name === current ? 'page' : undefined}
                >
                  {menu[locale]}
                </a>
              ),
          )}
        </nav>
        <div className="account">
          <p>
            <strong data-testid="actor" translate="no">
              {actor}
            </strong>
            {!administrator && (
              <small>
                {nameOf(terms.roles, role)} · <bdi translate="no">{operator.name}</bdi>
              </small>
            )}
          </p>
          {hidesSetup && (
            <a className="button link" href={pathTo('operators')}>
              {text.setup}
            </a>
          )}
          <Language />
          <button type="button" className="link" onClick={() => operatorKey.set(null)}>
            {text.signOut}
          </button>
        </div>
      </aside>
      <main key={`${page}/${id}`}>
        <Currency value={currency.safeParse(query.currency).data ?? operator.currencies[0]?.code ?? CURRENCY}>
          {screen && open.includes(screen) ? (
            <screen.View id={id} />
          ) : (
            <Screen title={text.closed} lede={text.closedWhy} />
          )}
        </Currency>
        <footer className="soft">{text.zone(cityOf(operator.timeZone))}</footer>
      </main>
    </div>
  );
}

async function loadStanding(): Promise<Standing> {
  const identity = await ask(OPERATOR_ROUTES.operator);
  const isAlone = identity.administrator && (await ask(ADMIN_ROUTES.operators)).operators.length === 1;
  return { identity, isAlone };
}

/** Asked again at each load of the page, since an operator's settings can change while its key is kept. */
function WithIdentity(): ReactNode {
  const loaded = useLoad(loadStanding);
  return (
    <Await loaded={loaded}>
      {(standing) => (
        <SignedIn value={{ ...standing.identity, reload: loaded.reload }}>
          <Office {...standing} />
        </SignedIn>
      )}
    </Await>
  );
}

export function App(): ReactNode {
  return useStore(operatorKey) === null ? <SignIn /> : <WithIdentity />;
}
