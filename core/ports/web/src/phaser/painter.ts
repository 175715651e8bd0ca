import Phaser from 'phaser';
import { quadIndices, type View } from '../drawing.js';
import { type Affine, visibleBounds } from '../engines/bounds.js';
import { fragmentGlsl, vertexGlsl } from '../engines/glsl.js';
import { PageTextures } from '../engines/page-textures.js';
import type { Blend } from '../types.js';
import type { World } from '../world.js';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
type BufferWrapper = Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper;
type Attribute = [name: string, size: number, type: 'FLOAT' | 'UNSIGNED_BYTE'];

/** The source and destination factors of drawing.md. Phaser's own Add is another one. */
function factorsOf(gl: WebGLRenderingContext, blend: Exclude<Blend, 'normal'>): [number, number] {
  switch (blend) {
    case 'add': return [gl.ONE, gl.ONE];
    case 'multiply': return [gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA];
    case 'screen': return [gl.ONE, gl.ONE_MINUS_SRC_COLOR];
  }
}

/** Draws worlds straight from the runtime's memory. Phaser's wrappers outlast a lost context. */
class Painter {
  readonly textures: PageTextures<Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper>;
  readonly #renderer: Renderer;
  readonly #program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  readonly #vertices: BufferWrapper;
  readonly #flashes: BufferWrapper;
  readonly #indices: BufferWrapper;
  #vao?: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
  #indexedQuads = 0;

  constructor(renderer: Renderer) {
    const { gl } = renderer;
    const filter = renderer.game.config.antialias ? gl.LINEAR : gl.NEAREST;
    this.#renderer = renderer;
    this.textures = new PageTextures(
      ({ width, height, rgba }) => renderer.createTexture2D(0, filter, filter, gl.CLAMP_TO_EDGE,
        gl.CLAMP_TO_EDGE, gl.RGBA, rgba, width, height, false, false, false),
      (texture) => renderer.deleteTexture(texture));
    // Making an index buffer would otherwise change the vertex array that is bound.
    renderer.glWrapper.updateVAO({ vao: null as never });
    this.#program = renderer.createProgram(vertexGlsl, fragmentGlsl);
    this.#vertices = renderer.createVertexBuffer(new ArrayBuffer(0), gl.DYNAMIC_DRAW);
    this.#flashes = renderer.createVertexBuffer(new ArrayBuffer(0), gl.DYNAMIC_DRAW);
    this.#indices = renderer.createIndexBuffer(new ArrayBuffer(0), gl.STATIC_DRAW);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => { this.#indexedQuads = 0; });
  }

  /** `color` is premultiplied. */
  paint(
    context: Phaser.Renderer.WebGL.DrawingContext, world: World, passes: number, toClip: Affine,
    color: number[],
  ): void {
    const bounds = visibleBounds(toClip);
    const view = bounds && world.drawView({ passes, bounds });
    if (!view || view.quadCount === 0 || !this.#isCompiled()) {
      return;
    }
    const { gl, glWrapper, glTextureUnits, renderNodes } = this.#renderer;
    renderNodes.startStandAloneRender();
    context.beginDraw();
    this.#program.setUniform('uToClip', [toClip.a, toClip.b, 0, toClip.c, toClip.d, 0, toClip.tx, toClip.ty, 1]);
    this.#program.setUniform('uColor', color);
    this.#program.bind();
    this.#upload(view);
    for (const { pack, page, blend, firstQuad, quadCount } of view.batches) {
      glTextureUnits.bind(this.textures.page(pack, page), 0);
      glWrapper.update(blend === 'normal' ? context.state : {
        blend: {
          enabled: true,
          equation: [gl.FUNC_ADD, gl.FUNC_ADD],
          func: [...factorsOf(gl, blend), gl.ONE, gl.ONE_MINUS_SRC_ALPHA],
        },
      });
      gl.drawElements(gl.TRIANGLES, 6 * quadCount, gl.UNSIGNED_INT, 6 * Uint32Array.BYTES_PER_ELEMENT * firstQuad);
    }
  }

  #isCompiled(): boolean {
    if (this.#program.compiling) {
      this.#program.checkParallelCompile();
    }
    return !this.#program.compiling;
  }

  #upload(view: View): void {
    const { gl } = this.#renderer;
    this.#vao ??= this.#renderer.createVAO(this.#program, this.#indices, [
      this.#layout(this.#vertices, [['aPosition', 2, 'FLOAT'], ['aUv', 2, 'FLOAT'], ['aTint', 4, 'UNSIGNED_BYTE']]),
      this.#layout(this.#flashes, [['aFlash', 4, 'UNSIGNED_BYTE']]),
    ]);
    this.#vao.bind();
    this.#flashes.bind();
    gl.bufferData(gl.ARRAY_BUFFER, view.flashes, gl.DYNAMIC_DRAW);
    this.#vertices.bind();
    gl.bufferData(gl.ARRAY_BUFFER, view.vertices, gl.DYNAMIC_DRAW);
    if (this.#indexedQuads < view.quadCount) {
      gl.getExtension('OES_element_index_uint');
      this.#indexedQuads = 2 * view.quadCount;
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(this.#indexedQuads), gl.STATIC_DRAW);
    }
  }

  // Phaser's types for these layouts differ from what it takes.
  #layout(buffer: BufferWrapper, attributes: Attribute[]): never {
    const layout = attributes.map(([name, size, type]) => ({ name, size, type, normalized: type !== 'FLOAT' }));
    const Layout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper;
    return Reflect.construct(Layout, [this.#renderer, { count: 0, layout }, buffer]) as never;
  }
}

const painters = new WeakMap<Renderer, Painter>();

export function painterOf(renderer: Renderer): Painter {
  const painter = painters.get(renderer) ?? new Painter(renderer);
  painters.set(renderer, painter);
  return painter;
}
