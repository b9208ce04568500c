/** Long work calls this now and then, and last with `done` equal to `total`. */
export type OnProgress = (done: number, total: number) => void;
