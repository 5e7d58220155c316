import classic90 from '../../maths/cyber-sampa-90.json' with { type: 'json' };
import classic97 from '../../maths/cyber-sampa-97.json' with { type: 'json' };
import classic from '../../maths/cyber-sampa.json' with { type: 'json' };

export const SHIPPED_REEL_SET = classic;

export const PROFILES = { 0.9: { classic: classic90 }, 0.97: { classic: classic97 } };
