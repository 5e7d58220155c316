import { DEFAULT_SETTINGS, type Operator } from '@banca/contracts/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { slug } from '@banca/contracts/values';
import { Refused } from '@banca/sdk/ui/api/client';
import { texts, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { ask } from '../api.ts';
import { Choice, Field, Form } from '../forms.tsx';
import { Card, Fault, Note } from '../parts.tsx';
import { TERMS } from '../text.ts';
import { useAction } from '../use-action.ts';
import {
  applies,
  changeOf,
  type Draft,
  draftOf,
  type FieldName,
  fieldAt,
  PATHS,
  SETTINGS,
  type Setting,
} from './settings.ts';
import { optionText, SETTINGS_TEXT } from './settings-text.ts';

const TEXT = texts({
  en: {
    scale: 'Scale',
    remove: 'Remove',
    addCurrency: 'Add a currency',
    save: 'Save settings',
    create: 'Add the operator',
    saved: 'Saved. Every service has the settings within a second.',
    notSaved: 'Nothing was saved.',
  },
  'pt-BR': {
    scale: 'Escala',
    remove: 'Remover',
    addCurrency: 'Adicionar moeda',
    save: 'Salvar configurações',
    create: 'Adicionar o operador',
    saved: 'Salvo. Todos os serviços recebem as configurações em um segundo.',
    notSaved: 'Nada foi salvo.',
  },
});

const NEW_OPERATOR: Operator = { ...DEFAULT_SETTINGS, id: '', name: '' };

interface InputProps {
  name: FieldName;
  setting: Pick<Setting, 'kind' | 'options'>;
  value: string;
  isAtFault: boolean;
  onChange: (value: string) => void;
}

function SettingInput({
  name,
  setting: { kind, options },
  value,
  isAtFault,
  onChange,
}: InputProps): ReactNode {
  const words = useText(SETTINGS_TEXT);
  const [label, hint] = words.fields[name];
  const shared = {
    value,
    'aria-invalid': isAtFault,
    'aria-describedby': `hint-${name}`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div className="setting">
      {options ? (
        <Choice
          label={label}
          options={options.map((option) => [String(option), optionText(option, words)])}
          {...shared}
        />
      ) : kind === 'lines' || kind === 'long' ? (
        <div className="field">
          <label htmlFor={name}>{label}</label>
          <textarea id={name} rows={3} spellCheck={false} {...shared} />
        </div>
      ) : (
        <Field
          label={label}
          list={name === 'timeZone' ? 'time-zones' : undefined}
          inputMode={kind === 'digits' ? 'numeric' : undefined}
          {...(kind === 'secret' && { type: 'password', autoComplete: 'new-password' })}
          {...shared}
        />
      )}
      <small id={`hint-${name}`} className="soft">
        {hint}
      </small>
    </div>
  );
}

function Currencies({
  rows,
  onChange,
}: {
  rows: Draft['currencies'];
  onChange: (rows: Draft['currencies']) => void;
}): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const [label, hint] = useText(SETTINGS_TEXT).fields.currencies;
  return (
    <div className="currencies" role="group" aria-label={label}>
      {rows.map((row, index) => (
        <div key={index}>
          <Field
            label={terms.currency}
            maxLength={3}
            value={row.code}
            onChange={({ target }) => onChange(rows.with(index, { ...row, code: target.value }))}
          />
          <Field
            label={text.scale}
            inputMode="numeric"
            value={row.scale}
            onChange={({ target }) => onChange(rows.with(index, { ...row, scale: target.value }))}
          />
          <button
            type="button"
            disabled={rows.length === 1}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            {text.remove}
          </button>
        </div>
      ))}
      <small className="soft">{hint}</small>
      <button type="button" onClick={() => onChange([...rows, { code: '', scale: '1' }])}>
        {text.addCurrency}
      </button>
    </div>
  );
}

/** With no `operator`, it adds one. */
export function OperatorForm({
  operator,
  onSaved,
}: {
  operator?: Operator;
  onSaved: (saved: Operator) => void;
}): ReactNode {
  const text = useText(TEXT);
  const words = useText(SETTINGS_TEXT);
  const { busy, error, run } = useAction();
  const [before, setBefore] = useState(operator ?? NEW_OPERATOR);
  const [id, setId] = useState(before.id);
  const [draft, setDraft] = useState(() => draftOf(before));
  const [outcome, setOutcome] = useState<FieldName | 'saved'>();
  const refusal =
    error instanceof Refused && error.refusal.code === 'INVALID_REQUEST' ? error.refusal : undefined;
  const fault = outcome === 'saved' ? undefined : (outcome ?? fieldAt(refusal?.detail.split(':')[0] ?? ''));

  function edit(change: Partial<Draft>): void {
    setDraft({ ...draft, ...change });
    if (outcome === 'saved') setOutcome(undefined);
  }

  async function save(): Promise<void> {
    setOutcome(undefined);
    // The one route both adds and changes, so a taken id would overwrite its operator.
    const taken = operator ? [] : (await ask(ADMIN_ROUTES.operators)).operators;
    if (!slug.safeParse(id).success || taken.some((other) => other.id === id)) return setOutcome('id');
    const read = changeOf(draft, before);
    if ('fault' in read) return setOutcome(read.fault);
    const saved = await ask(ADMIN_ROUTES.putOperator, { params: { id }, body: read.change });
    setBefore(saved);
    setDraft(draftOf(saved));
    setOutcome('saved');
    onSaved(saved);
  }

  return (
    <Form className="stack" onSubmit={() => run(save)}>
      {Object.entries(words.groups).map(([group, title]) => (
        <Card key={group} title={title}>
          <div className="settings">
            {group === 'identity' && !operator && (
              <SettingInput
                name="id"
                setting={{ kind: 'text' }}
                value={id}
                isAtFault={fault === 'id'}
                onChange={setId}
              />
            )}
            {PATHS.filter((path) => SETTINGS[path].group === group && applies(path, draft)).map((path) => (
              <SettingInput
                key={path}
                name={path}
                setting={SETTINGS[path]}
                value={draft.fields[path]}
                isAtFault={fault === path}
                onChange={(value) => edit({ fields: { ...draft.fields, [path]: value } })}
              />
            ))}
          </div>
          {group === 'identity' && (
            <Currencies rows={draft.currencies} onChange={(currencies) => edit({ currencies })} />
          )}
        </Card>
      ))}
      <datalist id="time-zones">
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      {outcome === 'saved' && <Note tone="good">{text.saved}</Note>}
      {fault && <Note tone="bad">{`${words.fields[fault].join(': ')} ${text.notSaved}`}</Note>}
      <Fault error={error} />
      <div className="buttons">
        <button type="submit" className="primary" disabled={busy}>
          {operator ? text.save : text.create}
        </button>
      </div>
    </Form>
  );
}
