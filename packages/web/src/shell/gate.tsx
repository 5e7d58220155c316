import { useText } from '@banca/sdk/ui/i18n/locale';
import { Component, type ReactNode } from 'react';
import { startOverAsVisitor } from '../session/session.ts';
import { SHELL_TEXT } from './text.ts';

/** The page for someone who has no session. */
export function Gate({ sandbox, returnUrl }: { sandbox: boolean; returnUrl: string | null }): ReactNode {
  const text = useText(SHELL_TEXT);
  return (
    <main className="centred gate">
      <img src="/art/banca.svg" alt="Banca" width={88} height={88} />
      <h1>{text.noSession}</h1>
      <p>{text.noSessionDetail}</p>
      {returnUrl && (
        <a className="pill-button primary" href={returnUrl} target="_top">
          {text.leave}
        </a>
      )}
      {sandbox && (
        <button type="button" className="pill-button" onClick={startOverAsVisitor}>
          {text.visit}
        </button>
      )}
      <a href="#/verify">{text.verify}</a>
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
