import { codeOf } from '@banca/sdk/ui/api/client';
import { setLocale, texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { useRoute } from '@banca/sdk/ui/route';
import { useStore } from '@banca/sdk/ui/store';
import type { ReactNode } from 'react';
import { operator, signIn } from './api.ts';
import { FindScreen } from './find.tsx';
import { Field, Form } from './forms.tsx';
import { LogScreen } from './log.tsx';
import { Fault, Note } from './parts.tsx';
import { PlayerScreen } from './player.tsx';
import { PublishScreen } from './publish.tsx';
import { ReportScreen } from './report.tsx';
import { RoundScreen } from './round.tsx';
import { StatementScreen } from './statement.tsx';
import { SwitchesScreen } from './switches.tsx';
import { TERMS } from './text.ts';
import { UpkeepScreen } from './upkeep.tsx';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    key: 'Operator key',
    signIn: 'Sign in',
    signOut: 'Sign out',
    wrongKey: 'That is not an operator key of this deployment.',
    kept: 'The key stays in this tab. What you change is logged under its name.',
    zone: 'Times are in São Paulo.',
  },
  'pt-BR': {
    key: 'Chave do operador',
    signIn: 'Entrar',
    signOut: 'Sair',
    wrongKey: 'Essa não é uma chave de operador desta instalação.',
    kept: 'A chave fica só nesta aba. O que você alterar é registrado no nome dela.',
    zone: 'Horários de São Paulo.',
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
    <button type="button" className="link" lang={other} onClick={() => setLocale(other)}>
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

function decoded(subject: string): string {
  try {
    return decodeURIComponent(subject);
  } catch {
    return subject;
  }
}

function Page({ page, id }: { page: string; id: string }): ReactNode {
  if (page === 'round' && id) return <RoundScreen roundId={id} />;
  if (page === 'player' && id) return <PlayerScreen playerId={id} />;
  if (page === 'statement' && id) return <StatementScreen playerId={id} />;
  if (page === 'report') return <ReportScreen />;
  if (page === 'switches') return <SwitchesScreen />;
  if (page === 'publish') return <PublishScreen />;
  if (page === 'upkeep') return <UpkeepScreen />;
  if (page === 'log') return <LogScreen />;
  return <FindScreen />;
}

export function App(): ReactNode {
  const text = useText(TEXT);
  const { screens } = useText(TERMS);
  const signedIn = useStore(operator);
  const { page, subject } = useRoute();
  if (!signedIn) return <SignIn />;
  const current = Object.hasOwn(screens, page) ? page : 'find';
  return (
    <div className="desk">
      <aside>
        <Brand />
        <nav>
          {Object.entries(screens).map(([name, label]) => (
            <a key={name} href={`#/${name}`} aria-current={name === current ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <div className="account">
          <strong data-testid="actor">{signedIn.actor}</strong>
          <Language />
          <button type="button" className="link" onClick={() => operator.set(null)}>
            {text.signOut}
          </button>
        </div>
      </aside>
      <main key={`${page}/${subject}`}>
        <Page page={page} id={decoded(subject)} />
        <footer className="soft">{text.zone}</footer>
      </main>
    </div>
  );
}
