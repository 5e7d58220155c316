import type { LimitsChange } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ErrorNotice, Pending } from '@banca/sdk/ui';
import { call } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { exclusionSentence } from '@banca/sdk/ui/i18n/limit-sentences';
import { Currency, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { HelpLink } from '../protection/parts.tsx';
import { useSession } from '../session/session.ts';
import { Breaks } from './breaks.tsx';
import { LimitsForm } from './form.tsx';
import { type LimitsProps, Waiting } from './parts.tsx';
import { LIMITS_TEXT } from './text.ts';
import './limits.css';

async function loadLimits(signal: AbortSignal): Promise<Omit<LimitsProps, 'change'>> {
  const [controls, { usage }] = await Promise.all([
    call(OPERATOR_ROUTES.ownLimits, { signal }),
    call(OPERATOR_ROUTES.ownLimitUsage, { signal }),
  ]);
  return { controls, usage };
}

export function LimitsPage(): ReactNode {
  const text = useText(LIMITS_TEXT);
  const locale = useLocale();
  const { currency } = useSession();
  const { value, error, reload } = useLoad(loadLimits);
  const [refusal, setRefusal] = useState<unknown>(null);
  if (!value) return <Pending error={error} />;

  async function change(body: LimitsChange): Promise<boolean> {
    const refused = await call(OPERATOR_ROUTES.setOwnLimits, { body }).then(
      () => null,
      (cause: unknown) => cause,
    );
    setRefusal(refused);
    reload();
    if (refused) scrollTo(0, 0);
    return !refused;
  }

  const props = { ...value, change };
  const until = value.controls.excluded ? value.controls.limits.excludedUntil : null;
  return (
    <Currency value={currency}>
      <div className="page limits">
        <div className="row apart">
          <div>
            <h1>{text.heading}</h1>
            <p className="lede">{text.lede}</p>
          </div>
          <HelpLink />
        </div>
        <ErrorNotice error={refusal} />
        {until && (
          <section className="panel excluded">
            <p role="status">{exclusionSentence(until, locale)}</p>
            <Waiting {...props} name="excludedUntil" />
          </section>
        )}
        <LimitsForm {...props} />
        <Breaks {...props} />
      </div>
    </Currency>
  );
}
