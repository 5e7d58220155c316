import type { Controls, LimitName, LimitsChange } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { codeOf } from '@banca/sdk/ui/api/client';
import { Currency, texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useContext, useState } from 'react';
import { useMay } from './access.ts';
import { ask } from './api.ts';
import { Access } from './exclusion.tsx';
import { LimitsForm } from './limits-form.tsx';
import { LIMIT_NAMES, limitText } from './limits-text.ts';
import { Card, Fault } from './parts.tsx';
import { Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: { waiting: 'Waiting to apply', limit: 'Limit', becomes: 'Becomes', keep: 'Cancel change' },
  'pt-BR': { waiting: 'Aguardando o prazo', limit: 'Limite', becomes: 'Passa a', keep: 'Desistir' },
});

export interface ControlsProps {
  playerId: string;
  controls: Controls;
  mayChange: boolean;
  setLimits: (change: LimitsChange) => Promise<Controls>;
  setEnabled: (enabled: boolean) => Promise<Controls>;
}

function Waiting({ controls, mayChange, setLimits }: ControlsProps): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const locale = useLocale();
  const figures = useFigures();
  const { busy, error, run } = useAction();
  const rows = controls.pending.flatMap(({ change, from }) =>
    Object.entries(change).map(([name, value]) => ({ name: name as LimitName, value, from })),
  );
  if (rows.length === 0) return null;
  return (
    <Card title={text.waiting}>
      <Table
        rows={rows}
        columns={[
          [text.limit, ({ name }) => LIMIT_NAMES[locale][name]],
          [text.becomes, ({ name, value }) => limitText(name, value, locale, figures)],
          [terms.when, ({ from }) => figures.time(from)],
          [
            '',
            ({ name }) =>
              mayChange && (
                <button
                  type="button"
                  disabled={busy}
                  onClick={() => run(() => setLimits({ cancel: [name] }))}
                >
                  {text.keep}
                </button>
              ),
            'number',
          ],
        ]}
      />
      <Fault error={error} />
    </Card>
  );
}

export function PlayerControls({ playerId, loaded }: { playerId: string; loaded: Controls }): ReactNode {
  const [controls, setControls] = useState(loaded);
  const account = { params: { playerId }, query: { currency: useContext(Currency) } };

  /** If a colleague changed a limit first, the page shows theirs along with the refusal. */
  async function show(reply: Promise<Controls>): Promise<Controls> {
    try {
      setControls(await reply);
    } catch (error) {
      if (codeOf(error) === 'LIMITS_CHANGED') setControls(await ask(OPERATOR_ROUTES.playerLimits, account));
    }
    return reply;
  }

  const props: ControlsProps = {
    playerId,
    controls,
    mayChange: useMay()(OPERATOR_ROUTES.setPlayerLimits),
    setLimits: (body) => show(ask(OPERATOR_ROUTES.setPlayerLimits, { ...account, body })),
    setEnabled: (enabled) => show(ask(OPERATOR_ROUTES.switchPlayer, { ...account, body: { enabled } })),
  };
  return (
    <>
      <div className="columns">
        <LimitsForm {...props} />
        <Access {...props} />
      </div>
      <Waiting {...props} />
    </>
  );
}
