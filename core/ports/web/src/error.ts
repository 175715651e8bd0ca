export type ErrorCode =
  | 'argument' | 'stale-actor' | 'not-found' | 'bad-pack' | 'newer-pack' | 'limit' | 'bad-save'
  | 'newer-save' | 'destroyed' | 'out-of-memory';

/** A call that throws this has changed nothing, unless its code is `out-of-memory`. */
export class KinespriteError extends Error {
  override readonly name = 'KinespriteError';

  constructor(readonly code: ErrorCode, reason: string) {
    super(reason);
  }
}
