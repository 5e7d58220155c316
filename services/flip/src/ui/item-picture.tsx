import { canShowPicture, type ReactNode, useState } from 'banca/sdk/ui';

const FALLBACK = '/art/flip/item.svg';

/** A picture from a site that the operator does not list, like a missing one, gives way to a parcel. */
export function ItemPicture({ url }: { url: string }): ReactNode {
  const [missing, setMissing] = useState<string | null>(null);
  const usable = canShowPicture(url) && url !== missing;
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
