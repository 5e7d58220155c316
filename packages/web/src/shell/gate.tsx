import { setLocale, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { Component, type ReactNode } from 'react';
import { Exit } from '../embedding/exit.tsx';
import { startOverAsVisitor, wasLaunched, wayBack } from '../session/session.ts';
import { SHELL_TEXT } from './text.ts';

/** The page for someone who has no session. */
export function Gate({ sandbox }: { sandbox: boolean }): ReactNode {
  const text = useText(SHELL_TEXT);
  const locale = useLocale();
  const ended = wasLaunched();
  const returnUrl = wayBack();
  return (
    <main className="centred gate">
      <img src="/art/banca.svg" alt="" width={64} height={64} />
      <h1>{ended ? text.ended : text.noSession}</h1>
      <p>{ended ? text.endedDetail : text.noSessionDetail}</p>
      <div className="row">
        <Exit url={returnUrl} className="pill-button primary">
          {text.leave}
        </Exit>
        {sandbox && (
          <button type="button" className="pill-button" onClick={startOverAsVisitor}>
            {text.visit}
          </button>
        )}
        <a className="pill-button" href="#/verify">
          {text.verify}
        </a>
        <button
          type="button"
          className="pill-button"
          onClick={() => setLocale(locale === 'en' ? 'pt-BR' : 'en')}
        >
          {text.otherLanguage}
        </button>
      </div>
    </main>
  );
}

function Broken(): ReactNode {
  const text = useText(SHELL_TEXT);
  return (
    <div className="centred gate" role="alert">
      <p>{text.broken}</p>
      <button type="button" className="pill-button primary" onClick={() => location.reload()}>
        {text.reload}
      </button>
    </div>
  );
}

/** Keeps the menu on screen when a page fails to draw. */
export class PageBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Broken /> : this.props.children;
  }
}
