import Phaser from 'phaser';
import { announce } from '../engines/announce.js';
import { boundsOf } from '../engines/bounds.js';
import { KinespriteError } from '../error.js';
import type { Pack } from '../pack.js';
import { Pass } from '../types.js';
import { World } from '../world.js';
import { ComposedObject } from './components.js';
import { packCache } from './pack-cache.js';
import { painterOf } from './painter.js';

function cachedPack(scene: Phaser.Scene, key: string): Pack {
  const pack = packCache(scene.sys.game).get(key) as Pack | undefined;
  if (!pack) {
    throw new KinespriteError('not-found', `no pack has been loaded with the key "${key}"`);
  }
  return pack;
}

/**
 * A game object that shows a world, whose origin is the object's position. It emits `event` with
 * each event of the world, and `sound` with the file name of each sound that a cue asks for.
 */
export class KinespriteView extends ComposedObject {
  readonly world: World;
  /** The mask of the passes that it shows. */
  passes: number = Pass.world;
  /** Whether the scene's time stops reaching the world. It starts as true for a world of your own. */
  paused: boolean;
  timeScale = 1;
  /** Whether it plays those of the cues' sounds that are in the audio cache. */
  playsSounds = true;
  readonly #ownsWorld: boolean;

  /** Given a pack or its key, it makes a world, which goes when the view is destroyed. */
  constructor(scene: Phaser.Scene, x: number, y: number, source: string | Pack | World) {
    const given = typeof source === 'string' ? cachedPack(scene, source) : source;
    const world = given instanceof World ? given : new World(given);
    super(scene, 'KinespriteView');
    this.world = world;
    this.#ownsWorld = world !== source;
    this.paused = !this.#ownsWorld;
    this.setPosition(x, y);
    this.on('sound', (file: string) => {
      if (this.playsSounds && scene.sys.cache.audio.exists(file)) {
        scene.sys.sound.play(file);
      }
    });
  }

  /** Advances the world, and emits its events and sounds. */
  advance(seconds: number): void {
    this.world.advance(seconds);
    announce(this.world, this);
  }

  /** Holds all that it shows, in the scene's space. */
  getBounds(output = new Phaser.Geom.Rectangle()): Phaser.Geom.Rectangle {
    const { left, top, right, bottom } = boundsOf(this.world.drawView({ passes: this.passes }));
    const matrix = this.#flip(this.getWorldTransformMatrix());
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => matrix.transformPoint(x, y)));
    return Phaser.Geom.Rectangle.FromPoints(corners, output);
  }

  override addedToScene(): void {
    this.scene.sys.updateList.add(this);
  }

  override removedFromScene(): void {
    this.scene.sys.updateList.remove(this);
  }

  protected preUpdate(_time: number, delta: number): void {
    if (!this.paused && !this.world.destroyed) {
      this.advance(delta / 1000 * this.timeScale);
    }
  }

  protected preDestroy(): void {
    if (this.#ownsWorld) {
      this.world.destroy();
    }
  }

  /** @internal Phaser calls this, without `this`. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer, view: KinespriteView,
    context: Phaser.Renderer.WebGL.DrawingContext, parent?: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const { camera, width, height } = context;
    if (!camera || view.world.destroyed) {
      return;
    }
    camera.addToRenderList(view);
    const { a, b, c, d, tx, ty } =
      view.#flip(Phaser.GameObjects.GetCalcMatrix(view, camera, parent, !context.useCanvas).calc);
    const [x, y] = camera.roundPixels ? [Math.round(tx), Math.round(ty)] : [tx, ty];
    const [across, down] = [2 / width, -2 / height];
    const toClip = { a: a * across, b: b * down, c: c * across, d: d * down, tx: x * across - 1, ty: y * down + 1 };
    const color = [16, 8, 0].map((shift) => ((view.tint >> shift) & 255) / 255 * view.alpha);
    painterOf(renderer).paint(context, view.world, view.passes, toClip, [...color, view.alpha]);
  }

  /** @internal */
  renderCanvas(): void {
    throw new Error('A KinespriteView needs WebGL.');
  }

  #flip(matrix: Phaser.GameObjects.Components.TransformMatrix): Phaser.GameObjects.Components.TransformMatrix {
    return matrix.scale(this.flipX ? -1 : 1, this.flipY ? -1 : 1);
  }
}
