import {
  Buffer, BufferUsage, Geometry, type Matrix, type Renderer, State, Texture,
  type TextureSource, type ViewContainer, type WebGLRenderer,
} from 'pixi.js';
import { quadIndices, vertexLayout, type View } from '../drawing.js';
import { visibleBounds } from '../engines/bounds.js';
import type { World } from '../world.js';
import { createPlacement, createShader } from './shader.js';
import { textures } from './textures.js';

function createBuffer(usage: BufferUsage): Buffer {
  return new Buffer({ data: new Uint32Array(0), usage: usage | BufferUsage.COPY_DST, shrinkToFit: false });
}

/** Pixi packs alpha, blue, green and red in one number. */
function premultiplied(color: number): number[] {
  const alpha = (color >>> 24) / 255;
  return [...[0, 8, 16].map((shift) => ((color >> shift) & 255) / 255 * alpha), alpha];
}

function roundToPixel(clip: number, pixels: number): number {
  return (Math.round((clip + 1) / 2 * pixels) / pixels) * 2 - 1;
}

/** Draws a world for one display object, straight from the runtime's memory. */
export class Painter {
  readonly #vertices = createBuffer(BufferUsage.VERTEX);
  readonly #flashes = createBuffer(BufferUsage.VERTEX);
  readonly #indices = createBuffer(BufferUsage.INDEX);
  readonly #placement = createPlacement();
  readonly #shader = createShader(this.#placement);
  readonly #state = State.for2d();
  readonly #geometry: Geometry;

  constructor() {
    const { stride, position, uv, tint } = vertexLayout;
    const buffer = this.#vertices;
    this.#geometry = new Geometry({
      attributes: {
        aPosition: { buffer, format: 'float32x2', stride, offset: position },
        aUv: { buffer, format: 'float32x2', stride, offset: uv },
        aTint: { buffer, format: 'unorm8x4', stride, offset: tint },
        aFlash: { buffer: this.#flashes, format: 'unorm8x4', stride: 4, offset: 0 },
      },
      indexBuffer: this.#indices,
    });
  }

  paint(renderer: Renderer, object: ViewContainer, world: World, passes: number): void {
    const bounds = visibleBounds(this.#place(renderer, object));
    const view = bounds && world.drawView({ passes, bounds });
    if (!view || view.quadCount === 0) {
      return;
    }
    // Decoding a page can move the runtime's memory, so it comes before the upload.
    view.batches.forEach(({ pack }) => textures.of(pack));
    this.#upload(view);
    for (const { pack, page, blend, firstQuad, quadCount } of view.batches) {
      this.#usePage(textures.page(pack, page));
      this.#state.blendMode = blend === 'normal' ? object.groupBlendMode : blend;
      (renderer as WebGLRenderer).encoder.draw({
        geometry: this.#geometry, shader: this.#shader, state: this.#state,
        start: 6 * firstQuad, size: 6 * quadCount,
      });
    }
    // A shader breaks if its texture is destroyed, as it is when the world changes packs.
    this.#usePage(Texture.EMPTY.source);
  }

  destroy(): void {
    this.#geometry.destroy(true);
    this.#shader.destroy();
    this.#placement.buffer?.destroy();
  }

  #place(renderer: Renderer, object: ViewContainer): Matrix {
    const { projectionMatrix, worldTransformMatrix, offset, resolution, worldColor } =
      renderer.globalUniforms.globalUniformData;
    const { uToClip, uColor } = this.#placement.uniforms;
    uToClip.appendFrom(object.groupTransform, worldTransformMatrix).translate(-offset.x, -offset.y)
      .prepend(projectionMatrix);
    if (object.roundPixels || renderer.roundPixels) {
      uToClip.tx = roundToPixel(uToClip.tx, resolution[0] ?? 1);
      uToClip.ty = roundToPixel(uToClip.ty, resolution[1] ?? 1);
    }
    const own = premultiplied(object.groupColorAlpha);
    uColor.set(premultiplied(worldColor).map((part, index) => part * (own[index] ?? 1)));
    this.#placement.update();
    return uToClip;
  }

  #upload(view: View): void {
    this.#flashes.data = view.flashes;
    this.#vertices.data = view.vertices;
    if (this.#indices.data.length < 6 * view.quadCount) {
      this.#indices.data = quadIndices(2 * view.quadCount);
    }
  }

  #usePage(page: TextureSource): void {
    this.#shader.resources.uPage = page;
    this.#shader.resources.uSampler = page.style;
  }
}
