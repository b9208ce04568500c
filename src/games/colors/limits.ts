export const PARTY_LIMITS = { players: 6, trials: 1_000_000 } as const;
