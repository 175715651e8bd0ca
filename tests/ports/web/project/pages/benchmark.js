// The same planes, each with a child, as Kinesprite's actors and as Pixi's AnimatedSprites.

import { vertexLayout, World } from 'kinesprite';
import { KinespriteView, pageTextures } from 'kinesprite/pixi';
import { AnimatedSprite, Assets, autoDetectRenderer, Container, Rectangle, Texture, Ticker } from 'pixi.js';

const [WIDTH, HEIGHT] = [1280, 720];
const CELL = 64;
const STEP_MS = 50;
const FRAME_MS = 1000 / 60;
const CHILD = { x: 16, y: -4 };
const [ROUNDS, FRAMES] = [7, 30];

/** The steps of a clip as Pixi's textures, on the pack's own page and trimmed as there. */
function texturesOf(pack, clip) {
  const world = new World(pack);
  const actor = world.spawn();
  const [source] = pageTextures(pack);
  const steps = { plane: 4, bullet: 2 }[clip];
  return Array.from({ length: steps }, (_, step) => {
    actor.show(clip, step);
    const [x, y, u, v] = world.draw().vertices;
    const [right, bottom] = world.draw().vertices.subarray(2 * vertexLayout.stride / 4);
    const frame = new Rectangle(u * source.width, v * source.height, right - x, bottom - y);
    const trim = new Rectangle(x + CELL / 2, y + CELL / 2, frame.width, frame.height);
    return new Texture({ source, frame, trim, orig: new Rectangle(0, 0, CELL, CELL) });
  });
}

function actors(pack, places, ticker) {
  const root = new KinespriteView(pack, { ticker });
  const planes = places.map(({ x, y, start }) => {
    const plane = root.world.spawn({ play: 'plane', x, y, start });
    root.world.spawn({ play: 'bullet', start }).attachTo(plane, CHILD);
    return plane;
  });
  return { root, move: (index, x, y) => planes[index].setPosition(x, y) };
}

function animatedSprites(pack, places, ticker) {
  const root = new Container();
  const sprites = [];
  const [planeTextures, bulletTextures] = ['plane', 'bullet'].map((clip) => texturesOf(pack, clip));
  const animate = (textures, start, position) => {
    const sprite = new AnimatedSprite({
      textures, autoUpdate: false, animationSpeed: FRAME_MS / STEP_MS, anchor: 0.5, position,
    });
    sprite.play();
    sprite.update({ deltaTime: start * 1000 / FRAME_MS });
    sprites.push(sprite);
    return sprite;
  };
  // Pixi 8 deprecates children of sprites, but they spare it a container for each plane.
  const planes = places.map(({ x, y, start }) => {
    const plane = root.addChild(animate(planeTextures, start, { x, y }));
    plane.addChild(animate(bulletTextures, start, CHILD));
    return plane;
  });
  ticker.add(() => sprites.forEach((sprite) => sprite.update(ticker)));
  return { root, move: (index, x, y) => planes[index].position.set(x, y) };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The median milliseconds that a frame keeps the page's thread, and a picture of each scene. */
export async function measure(count) {
  const renderer = await autoDetectRenderer({ width: WIDTH, height: HEIGHT, preference: 'webgl' });
  const { gl } = renderer;
  const pack = await Assets.load({ src: '/quickfire.kspack', data: { scaleMode: 'nearest' } });
  const places = Array.from({ length: count }, (_, index) =>
    ({ x: 40 + (index * 97) % (WIDTH - 120), y: 20 + (index * 61) % (HEIGHT - 40), start: (index % 12 + 0.5) / 60 }));
  const scenes = [actors, animatedSprites].map((build) => {
    const ticker = new Ticker();
    ticker.update(0);
    return { ...build(pack, places, ticker), ticker, times: [] };
  });

  // A software GPU would spend the same long time on both scenes' pixels.
  gl.enable(gl.RASTERIZER_DISCARD);
  for (let round = 0; round < ROUNDS; ++round) {
    for (const { root, move, ticker, times } of scenes) {
      for (let frame = 0; frame < FRAMES; ++frame) {
        const began = performance.now();
        places.forEach(({ x, y }, index) => move(index, x + frame, y));
        ticker.update(ticker.lastTime + FRAME_MS);
        renderer.render(root);
        times.push(performance.now() - began);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      }
    }
  }
  gl.disable(gl.RASTERIZER_DISCARD);
  return scenes.map(({ root, times }) => {
    renderer.render(root);
    return { ms: median(times.slice(FRAMES)), picture: renderer.canvas.toDataURL() };
  });
}
