import type { Operator } from '@banca/contracts/operator';
import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { ask } from '../api.ts';
import { Copyable } from '../copyable.tsx';
import { Confirmed } from '../forms.tsx';
import { Card, Fault, Note } from '../parts.tsx';
import { useAction } from '../use-action.ts';

const TEXT = texts({
  en: {
    heading: "The wallet's keys",
    note: 'A secret or key that is replaced keeps working for seven days, so both sides have time to change.',
    give: "Give the operator this public key, which checks Banca's calls.",
    replace: "Replace Banca's key",
    replaceEffect: 'A new key is made. The old one is still used while the wallet refuses the new.',
    drop: 'Drop replaced keys',
    dropEffect: 'Replaced secrets and keys stop working now. Calls fail if the operator still uses one.',
    dropped: 'Only the current keys work now.',
  },
  'pt-BR': {
    heading: 'Chaves da carteira',
    note: 'Um segredo ou chave substituído ainda vale por sete dias, para que os dois lados possam trocar.',
    give: 'Entregue ao operador esta chave pública, que confere as chamadas da Banca.',
    replace: 'Trocar a chave da Banca',
    replaceEffect: 'Uma nova chave é criada. A antiga segue em uso enquanto a carteira recusar a nova.',
    drop: 'Descartar chaves antigas',
    dropEffect:
      'Segredos e chaves substituídos deixam de valer agora. As chamadas falham se o operador ainda usar um.',
    dropped: 'Agora só valem as chaves atuais.',
  },
});

export function WalletKeys({
  operator: { id, name, wallet },
  onChange,
}: {
  operator: Operator;
  onChange: () => void;
}): ReactNode {
  const text = useText(TEXT);
  const { busy, error, run } = useAction();
  const [isDropped, setDropped] = useState(false);
  if (wallet.kind === 'ledger') return null;
  const signingKey = 'signingKey' in wallet && wallet.signingKey;
  const request = { params: { id } };
  async function replace(): Promise<void> {
    await ask(OUTSIDE_WALLET_ROUTES.replaceSigningKey, request);
    setDropped(false);
    onChange();
  }
  return (
    <Card title={text.heading} note={text.note}>
      {signingKey && (
        <Note tone="plain">
          <p>{text.give}</p>
          <Copyable value={signingKey} />
        </Note>
      )}
      <div className="buttons">
        {signingKey && (
          <Confirmed
            label={text.replace}
            subject={name}
            effect={text.replaceEffect}
            disabled={busy}
            onConfirm={() => run(replace)}
          />
        )}
        <Confirmed
          label={text.drop}
          subject={name}
          effect={text.dropEffect}
          disabled={busy}
          onConfirm={() =>
            run(() => ask(OUTSIDE_WALLET_ROUTES.dropPreviousKeys, request).then(() => setDropped(true)))
          }
        />
      </div>
      {isDropped && <Note tone="good">{text.dropped}</Note>}
      <Fault error={error} />
    </Card>
  );
}
