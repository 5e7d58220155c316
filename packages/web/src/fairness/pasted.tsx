import { Notice } from '@banca/sdk/ui';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Report } from './report.tsx';
import { FAIRNESS_TEXT } from './text.ts';

/** Several times the largest record: a page of a sale log, or a case of hundreds of items. */
const MAX_RECORD_LENGTH = 4_000_000;

type Reading = { record: unknown } | { fault: 'notJson' | 'tooLarge' };

function read(json: string): Reading {
  if (json.length > MAX_RECORD_LENGTH) return { fault: 'tooLarge' };
  try {
    return { record: JSON.parse(json.trim()) };
  } catch {
    return { fault: 'notJson' };
  }
}

/** Checks a record that came from anywhere. It needs no session. */
export function PastedRecord(): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const [json, setJson] = useState('');
  const [reading, setReading] = useState<Reading | null>(null);
  const edit = (next: string): void => {
    setJson(next);
    setReading(null);
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    setReading(read(json));
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const content = file.size > MAX_RECORD_LENGTH ? null : await file.text().catch(() => '');
    input.value = '';
    setJson(content ?? '');
    setReading(content === null ? { fault: 'tooLarge' } : read(content));
  };
  return (
    <>
      <section className="panel">
        <h2>{text.pasted}</h2>
        <form onSubmit={submit}>
          <p className="fine-print">{text.pasteHint}</p>
          <label className="field">
            <span>{text.record}</span>
            <textarea
              rows={5}
              value={json}
              spellCheck={false}
              onChange={(event) => edit(event.target.value)}
            />
          </label>
          <div className="row">
            <button type="submit" className="pill-button primary">
              {text.verifyRecord}
            </button>
            <label className="pill-button file-button">
              {text.openFile}
              <input
                type="file"
                accept=".json,application/json"
                onChange={(event) => void open(event.target)}
              />
            </label>
          </div>
          {reading && 'fault' in reading && <Notice>{text[reading.fault]}</Notice>}
        </form>
      </section>
      {reading && 'record' in reading && <Report record={reading.record} />}
    </>
  );
}
