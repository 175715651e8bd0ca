import {
  type Bounds, type ContainerOptions, type DestroyOptions, type Renderer, RendererType, Ticker,
  UPDATE_PRIORITY, ViewContainer,
} from 'pixi.js';
import { announce } from '../engines/announce.js';
import { boundsOf } from '../engines/bounds.js';
import type { WorldEvent } from '../events.js';
import type { Pack } from '../pack.js';
import { Pass } from '../types.js';
import { World } from '../world.js';
import { Painter } from './painter.js';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Pixi's way to declare events.
  namespace PixiMixins {
    interface ContainerEvents {
      /** A KinespriteView emits each event of its world. */
      event: [event: WorldEvent];
      /** A KinespriteView emits the file name of each sound that a cue asks for. */
      sound: [file: string];
    }
  }
}

export interface KinespriteViewOptions extends ContainerOptions {
  /** What advances the world: `Ticker.shared` for a pack, and nothing for a world of your own. */
  ticker?: Ticker | null;
  passes?: number;
  roundPixels?: boolean;
}

/** A display object that shows a world. The world's origin is the object's. */
export class KinespriteView extends ViewContainer {
  override readonly renderPipeId: string = 'customRender';
  override batched = false;
  readonly world: World;
  /** The mask of the passes that it shows. */
  passes: number;
  /** These two apply to the time that comes from the ticker. */
  paused = false;
  timeScale = 1;
  readonly #ownsWorld: boolean;
  readonly #ticker: Ticker | null;
  #painter?: Painter;

  /** Given a pack, it makes a world, which goes when the view is destroyed. */
  constructor(source: Pack | World, options: KinespriteViewOptions = {}) {
    const { ticker, passes = Pass.world, roundPixels = false, ...containerOptions } = options;
    const world = source instanceof World ? source : new World(source);
    super({ label: 'KinespriteView', ...containerOptions });
    this.world = world;
    this.passes = passes;
    this.roundPixels = roundPixels;
    this.#ownsWorld = world !== source;
    this.#ticker = ticker === undefined && this.#ownsWorld ? Ticker.shared : ticker ?? null;
    this.#ticker?.add(this.#tick, undefined, UPDATE_PRIORITY.HIGH);
  }

  /** Advances the world, and emits its events and sounds. */
  advance(seconds: number): void {
    this.world.advance(seconds);
    this.onViewUpdate();
    announce(this.world, this);
  }

  // Any call on an actor can change the bounds, so they are never cached.
  override get bounds(): Bounds {
    this.updateBounds();
    return this._bounds;
  }

  override getLocalBounds(): Bounds {
    this.onViewUpdate();
    return super.getLocalBounds();
  }

  /** @internal Pixi calls this. */
  render(renderer: Renderer): void {
    if ((renderer.type & RendererType.BOTH) === 0) {
      throw new Error('A KinespriteView needs WebGL or WebGPU.');
    }
    if (!this.world.destroyed) {
      this.#painter ??= new Painter();
      this.#painter.paint(renderer, this, this.world, this.passes);
    }
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) {
      return;
    }
    this.#ticker?.remove(this.#tick);
    super.destroy(options);
    this.#painter?.destroy();
    if (this.#ownsWorld) {
      this.world.destroy();
    }
  }

  protected override updateBounds(): void {
    const { left = 0, top = 0, right = 0, bottom = 0 } =
      this.world.destroyed ? {} : boundsOf(this.world.drawView({ passes: this.passes }));
    this._bounds.set(left, top, right, bottom);
  }

  readonly #tick = ({ deltaMS }: Ticker): void => {
    if (!this.paused && !this.world.destroyed) {
      this.advance(deltaMS / 1000 * this.timeScale);
    }
  };
}
