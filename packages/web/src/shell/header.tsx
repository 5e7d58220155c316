import { DEFAULT_SETTINGS } from '@banca/contracts/operator';
import { Fitted, Icon, type IconName } from '@banca/sdk/ui';
import { setLocale, useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { shownBalance } from '@banca/sdk/ui/session/balance';
import { muted, setMuted, wakeSound } from '@banca/sdk/ui/sound/synth';
import { useStore } from '@banca/sdk/ui/store';
import type { ReactNode } from 'react';
import { Exit } from '../embedding/exit.tsx';
import { useSession } from '../session/session.ts';
import { SHELL_TEXT } from './text.ts';

export function Header({ page }: { page: string }): ReactNode {
  const text = useText(SHELL_TEXT);
  const locale = useLocale();
  const { visitor, mode, returnUrl, operator } = useSession();
  const balance = useStore(shownBalance);
  const { money } = useFormats(balance?.currency);
  const silent = useStore(muted);
  const otherCode = locale === 'en' ? 'PT' : 'EN';
  const link = (to: string, icon: IconName, label: string): ReactNode => (
    <a
      href={`#/${to}`}
      className="menu-item"
      aria-label={label}
      aria-current={page === to ? 'page' : undefined}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </a>
  );
  const toggleSound = (): void => {
    setMuted(!silent);
    wakeSound();
  };
  return (
    <header className="header">
      <nav aria-label={text.menu}>
        <a href="#/" className="brand" aria-label={`Banca · ${text.lobby}`}>
          {operator.name === DEFAULT_SETTINGS.name ? (
            <img src="/art/banca.svg" alt="" width={32} height={32} />
          ) : (
            <b className="initial" translate="no">
              {Array.from(operator.name)[0]}
            </b>
          )}
          <span className="operator-name" translate="no">
            {operator.name}
          </span>
        </a>
        {link('history', 'history', text.history)}
        {link('fairness', 'shield', text.fairness)}
      </nav>
      <p className="readout balance">
        <span>{visitor || mode === 'demo' ? text.playMoney : text.balance}</span>
        <strong data-testid="balance">
          <Fitted>{balance === null ? '—' : money(balance.cents)}</Fitted>
        </strong>
      </p>
      <button
        type="button"
        className="menu-item"
        aria-label={text.mute}
        aria-pressed={silent}
        onClick={toggleSound}
      >
        <Icon name={silent ? 'muted' : 'sound'} />
      </button>
      <button
        type="button"
        className="menu-item"
        aria-label={`${otherCode} · ${text.otherLanguage}`}
        onClick={() => setLocale(locale === 'en' ? 'pt-BR' : 'en')}
      >
        {otherCode}
      </button>
      <Exit url={returnUrl} className="menu-item" label={text.leave}>
        <Icon name="exit" />
      </Exit>
    </header>
  );
}
