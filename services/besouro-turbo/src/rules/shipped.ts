import production from '../../maths/besouro-turbo-table-production.json' with { type: 'json' };
import sandbox from '../../maths/besouro-turbo-table-sandbox.json' with { type: 'json' };
import maths from '../../maths/besouro-turbo.json' with { type: 'json' };

export const SHIPPED_MATHS: unknown = maths;
export const SHIPPED_TABLES = { production, sandbox } as const;
