import { useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import type { Sheet } from '@banca/sdk/ui';
import type { ReactNode } from 'react';
import { Card, Note, Values } from '../parts.tsx';
import { Table } from '../table.tsx';
import { type Publication, publishingOf } from './publishing.ts';
import { Comparison, FittingCard, Named, replacesAny, Warnings } from './review.tsx';
import { MATHS_TEXT } from './text.ts';

interface Props {
  game: string;
  reply: Publication;
  busy: boolean;
  onPublish: () => void;
}

/** A dry run with the button that carries it out, or what was published. */
export function Outcome({ game, reply, busy, onPublish }: Props): ReactNode {
  const [text, locale] = [useText(MATHS_TEXT), useLocale()];
  const { published, review, fitting } = reply;
  const publishing = publishingOf(game);
  // A file holds the title's own amounts, which are reais, whatever the operator's currency.
  const { name, facts, columns, rows } = publishing.describe(reply, locale, useFormats('BRL'));
  return (
    <>
      <Card title={name}>
        {review && !published && <Warnings review={review} />}
        {published ? (
          <Note tone="good">{publishing.published[locale]}</Note>
        ) : (
          <Note tone="plain">
            <p>{text.unpublished}</p>
            <button type="button" className="primary" disabled={busy} onClick={onPublish}>
              {replacesAny(review) ? text.replace : text.publish}
            </button>
          </Note>
        )}
        <Values as="facts" of={facts} />
        {rows.length > 0 && (
          <Table<Sheet['rows'][number]>
            rows={rows}
            columns={columns.map(([heading, kind], column) => [
              heading,
              (row) => (kind === 'wide' ? <Named>{row[column] ?? ''}</Named> : row[column]),
              kind,
            ])}
          />
        )}
      </Card>
      {fitting && <FittingCard fitting={fitting} />}
      {review && <Comparison game={game} review={review} />}
    </>
  );
}
