import { clientSeed } from '@banca/contracts/values';
import { ErrorNotice, Icon, Notice, Pending } from '@banca/sdk/ui';
import { randomHex } from '@banca/sdk/ui/api/random';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Fact } from './fact.tsx';
import { OpenRoundLink } from './open-round.tsx';
import { FAIRNESS_TEXT } from './text.ts';
import type { Seeds } from './use-seeds.ts';

export function SeedsPanel({ seeds: { state, revealed, busy, error, rotate } }: { seeds: Seeds }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const [draft, setDraft] = useState(() => randomHex());
  const [invalid, setInvalid] = useState(false);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const valid = clientSeed.safeParse(draft).success;
    setInvalid(!valid);
    if (valid) rotate(draft);
  };
  // A client seed that the house has seen could have steered the seed that it has just committed to.
  const [seen, setSeen] = useState(revealed);
  if (seen !== revealed) {
    setSeen(revealed);
    setDraft(randomHex());
  }

  return (
    <section className="panel">
      <h2>{text.seeds}</h2>
      {state ? (
        <form onSubmit={submit}>
          <dl className="facts">
            <Fact label={text.activeHash} value={state.serverSeedHash} />
            <Fact label={text.nextHash} value={state.nextServerSeedHash} />
            <Fact label={text.clientSeed} value={state.clientSeed} />
            <Fact label={text.nextNonce} value={state.nonce} />
          </dl>
          <div className="field-row">
            <label className="field">
              <span>{text.newClientSeed}</span>
              <input
                value={draft}
                aria-invalid={invalid}
                autoComplete="off"
                autoCapitalize="off"
                spellCheck={false}
                onChange={(event) => setDraft(event.target.value)}
              />
            </label>
            <button type="submit" className="pill-button primary" aria-disabled={busy}>
              {text.rotate}
            </button>
          </div>
          <p className="fine-print">{text.rotateHint}</p>
          {invalid && <Notice>{text.badClientSeed}</Notice>}
          <ErrorNotice error={error} />
          <OpenRoundLink error={error} />
        </form>
      ) : (
        <Pending error={error} />
      )}
      {revealed && (
        <div className="revealed" role="status" data-status={revealed.kept ? 'passed' : 'failed'}>
          <dl>
            <Fact label={text.revealed} value={revealed.serverSeed} />
          </dl>
          <p>
            <Icon name={revealed.kept ? 'check' : 'close'} />
            {revealed.kept ? text.promiseKept : text.promiseBroken}
          </p>
        </div>
      )}
    </section>
  );
}
