import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { uuid } from '@banca/contracts/values';
import { ErrorNotice, Notice, Pending } from '@banca/sdk/ui';
import { call, codeOf } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { ROUND_TEXT } from '@banca/sdk/ui/round/text';
import { type ReactNode, type SyntheticEvent, useCallback, useEffect, useState } from 'react';
import { RoundList } from '../history/round-list.tsx';
import { OpenRoundLink } from './open-round.tsx';
import { Report } from './report.tsx';
import { FAIRNESS_TEXT } from './text.ts';
import type { Seeds } from './use-seeds.ts';

/** The report on one of the player's rounds, or the rotation that it waits for. */
export function OwnRound({ roundId, seeds }: { roundId: string; seeds: Seeds }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const wellFormed = uuid.safeParse(roundId).success;
  const { value, error, reload } = useLoad(
    useCallback(
      async (signal) =>
        wellFormed ? call(PUBLIC_ROUTES.verification, { params: { roundId }, signal }) : null,
      [roundId, wellFormed],
    ),
  );
  const hidden = codeOf(error) === 'SEED_NOT_REVEALED';
  useEffect(() => {
    if (seeds.revealed) reload();
  }, [seeds.revealed, reload]);

  if (!wellFormed) return <Notice>{text.badRoundId}</Notice>;
  if (value) return <Report record={value} />;
  if (!hidden) return <Pending error={error} />;
  return (
    <section className="panel waiting">
      <ErrorNotice error={seeds.error ?? error} />
      <OpenRoundLink error={seeds.error} />
      <p className="fine-print">{seeds.automatic ? text.renewsSeed : text.keepsSeed}</p>
      <button
        type="button"
        className="pill-button primary"
        aria-disabled={seeds.busy}
        onClick={() => seeds.rotate()}
      >
        {text.rotateAndVerify}
      </button>
    </section>
  );
}

async function loadSettled(signal: AbortSignal): Promise<Round[]> {
  return (await call(PUBLIC_ROUTES.history, { query: { status: 'settled', limit: 3 }, signal })).rounds;
}

export function RoundPicker(): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const { verify } = useText(ROUND_TEXT);
  const [roundId, setRoundId] = useState('');
  const recent = useLoad(loadSettled).value ?? [];
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    location.hash = `#/fairness/${encodeURIComponent(roundId.trim())}`;
  };
  return (
    <section className="panel">
      <h2>{text.ownRound}</h2>
      <form className="field-row" onSubmit={submit}>
        <label className="field">
          <span>{text.roundId}</span>
          <input
            required
            value={roundId}
            spellCheck={false}
            onChange={(event) => setRoundId(event.target.value)}
          />
        </label>
        <button type="submit" className="pill-button">
          {verify}
        </button>
      </form>
      {recent.length > 0 && <RoundList rounds={recent} />}
    </section>
  );
}
