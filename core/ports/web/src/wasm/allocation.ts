import { KinespriteError } from '../error.js';
import { outOfMemory, type Runtime } from './runtime.js';

const forgotten = new FinalizationRegistry<Allocation>((allocation) => { allocation.disown(); });

/** A pack or world in the module's memory. It is freed once its owner and all holders let go. */
export class Allocation {
  readonly #what: string;
  readonly #cleanUps: (() => void)[] = [];
  #address: number;
  #holders = 1;
  #isOwned = true;

  constructor(readonly runtime: Runtime, what: string, address: number, free: (address: number) => void) {
    this.#what = what;
    this.#address = address >>> 0;
    this.whenFreed(() => {
      if (!runtime.isLost) {
        free(address);
      }
    });
  }

  get isFreed(): boolean {
    return this.#address === 0;
  }

  get address(): number {
    this.check();
    return this.#address;
  }

  /** Throws unless it can still be used. */
  check(): void {
    if (this.runtime.isLost) {
      throw outOfMemory();
    }
    if (this.isFreed) {
      throw new KinespriteError('destroyed', `the ${this.#what} has been destroyed`);
    }
  }

  /** Disowns it when the garbage collector takes the owner. */
  belongTo(owner: object): void {
    forgotten.register(owner, this, this);
  }

  /** `cleanUp` must not refer to the owner, or that would never be collected. */
  whenFreed(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp);
  }

  disown(): void {
    if (this.#isOwned) {
      this.#isOwned = false;
      forgotten.unregister(this);
      this.release();
    }
  }

  hold(): void {
    ++this.#holders;
  }

  release(): void {
    if (--this.#holders === 0) {
      this.#address = 0;
      this.#cleanUps.splice(0).forEach((cleanUp) => { cleanUp(); });
    }
  }
}
