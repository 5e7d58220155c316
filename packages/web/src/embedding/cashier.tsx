import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { ErrorNotice, Icon } from '@banca/sdk/ui';
import { call } from '@banca/sdk/ui/api/client';
import { randomHex } from '@banca/sdk/ui/api/random';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { useStore } from '@banca/sdk/ui/store';
import { type ReactNode, useState } from 'react';
import { catchUpBalance } from '../session/follow-balance.ts';
import { useSession } from '../session/session.ts';
import { delegated, tell } from './host.ts';

const TEXT = texts({
  en: { deposit: 'Deposit', topUp: 'Add play money' },
  'pt-BR': { deposit: 'Depositar', topUp: 'Mais saldo fictício' },
});

/** The way to more money, if the session has one. A cashier opens in a new tab, so that an offer stays on screen. */
export function Cashier({ onUsed }: { onUsed?: (() => void) | undefined }): ReactNode {
  const text = useText(TEXT);
  const { visitor, depositUrl } = useSession();
  const isDelegated = useStore(delegated).cashier;
  const [error, setError] = useState<unknown>(null);
  function topUp(): void {
    setError(null);
    call(PUBLIC_ROUTES.topUpVisitor, { idempotencyKey: randomHex() }).then(() => {
      catchUpBalance();
      onUsed?.();
    }, setError);
  }
  function deposit(): void {
    tell('cashier');
    // A link that has left the page is not followed.
    setTimeout(() => onUsed?.());
  }

  if (visitor || isDelegated)
    return (
      <>
        <button type="button" className="pill-button" onClick={visitor ? topUp : deposit}>
          <Icon name="plus" /> {visitor ? text.topUp : text.deposit}
        </button>
        <ErrorNotice error={error} />
      </>
    );
  return (
    depositUrl && (
      <a className="pill-button" href={depositUrl} target="_blank" rel="noopener" onClick={deposit}>
        <Icon name="plus" /> {text.deposit}
      </a>
    )
  );
}
