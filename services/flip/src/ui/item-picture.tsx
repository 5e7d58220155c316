import { type ReactNode, useState } from 'banca/sdk/ui';

const FALLBACK = '/art/flip/item.svg';

/** The page loads nothing from another site, so such a picture, like a missing one, gives way to a parcel. */
export function ItemPicture({ url }: { url: string }): ReactNode {
  const [missing, setMissing] = useState<string | null>(null);
  const usable = url.startsWith('/') && url !== missing;
  return (
    <img
      className="item-picture"
      src={usable ? url : FALLBACK}
      alt=""
      draggable={false}
      onError={() => setMissing(url)}
    />
  );
}
