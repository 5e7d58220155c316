import { useFormats, useText } from '@banca/sdk/ui/i18n/locale';
import { useStore } from '@banca/sdk/ui/store';
import { type ReactNode, useEffect, useState } from 'react';
import { Cashier } from '../embedding/cashier.tsx';
import { useSession } from '../session/session.ts';
import { tally } from './keep-tally.ts';
import { PROTECTION_TEXT } from './text.ts';

const LIMIT_CODES = ['STAKE_LIMIT', 'LOSS_LIMIT', 'TIME_LIMIT', 'SELF_EXCLUDED'];

/** The device's time, to the second. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function TimePlayed(): ReactNode {
  const seconds = Math.max(0, Math.floor((useNow() - useStore(tally).startedAt) / 1000));
  const pad = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const hours = seconds < 3600 ? '' : `${Math.floor(seconds / 3600)}:`;
  return <b role="timer">{`${hours}${pad(seconds / 60)}:${pad(seconds)}`}</b>;
}

export function NetResult(): ReactNode {
  const { money } = useFormats(useSession().currency);
  const { wonCents, wageredCents } = useStore(tally);
  return <b data-testid="net">{(wonCents > wageredCents ? '+' : '') + money(wonCents - wageredCents)}</b>;
}

export function HelpLink({ short = false }: { short?: boolean }): ReactNode {
  const text = useText(PROTECTION_TEXT);
  const { helpUrl } = useSession().operator.rules;
  return (
    helpUrl && (
      <a href={helpUrl} target="_blank" rel="noopener" className={short ? undefined : 'pill-button'}>
        {short ? text.help : text.getHelp}
      </a>
    )
  );
}

export function LimitsLink({ onClick }: { onClick?: () => void }): ReactNode {
  return (
    <a href="#/limits" className="pill-button" onClick={onClick}>
      {useText(PROTECTION_TEXT).yourLimits}
    </a>
  );
}

/** What a refused player can do next. */
export function wayOn(code: string, onUsed: (() => void) | undefined): ReactNode {
  if (code === 'INSUFFICIENT_FUNDS') return <Cashier onUsed={onUsed} />;
  return LIMIT_CODES.includes(code) && <LimitsLink />;
}

/** For the strip above every game. */
export function PlayStatus(): ReactNode {
  const text = useText(PROTECTION_TEXT);
  const { operator, currency } = useSession();
  const { money } = useFormats(currency);
  const unpaidCents = Object.values(useStore(tally).unpaid).reduce((sum, cents) => sum + cents, 0);
  return (
    <>
      {operator.rules.sessionClock && (
        <>
          <span>
            {text.time} <TimePlayed />
          </span>
          <span>
            {text.net} <NetResult />
          </span>
        </>
      )}
      {unpaidCents > 0 && (
        <span role="status">
          {text.onItsWay} <b data-testid="unpaid">{money(unpaidCents)}</b>
        </span>
      )}
      <a href="#/limits">{text.limits}</a>
      <HelpLink short />
    </>
  );
}
