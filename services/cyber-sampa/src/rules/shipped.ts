import classic from '../../maths/cyber-sampa.json' with { type: 'json' };

export const SHIPPED_REEL_SET = classic;
