// What engines.test.js does in either engine.

import { Pass, World } from 'kinesprite';

const QUICKFIRE = '/packs/quickfire.kspack';
let engine;

export async function start(module, ...args) {
  engine = await (await import(module)).start(...args);
  return Object.keys(engine.changes);
}

async function freshView(url = QUICKFIRE) {
  engine.clear();
  return engine.addView(await engine.load(url));
}

function rectangleOf(view) {
  const { x, y, width, height } = engine.boundsOf(view);
  return [x, y, width, height];
}

export async function film(name, times) {
  const view = await freshView('/packs/effects.kspack');
  view.world.spawn(name).setSeed(0);
  return times.map((ms, index) => {
    engine.tick(ms - (times[index - 1] ?? 0));
    return engine.picture();
  });
}

/** Pictures of a view between two of the engine's sprites, and of a third sprite in its place. */
export async function besideSprite(change) {
  const pack = await engine.load(QUICKFIRE);
  const addView = () => {
    const view = engine.addView(pack);
    view.world.spawn('plane');
    return view;
  };
  return [addView, engine.addSprite].map((add) => {
    engine.clear();
    engine.addSprite().y -= 8;
    const object = add();
    engine.addSprite().y += 8;
    if (change) {
      engine.change(object, change);
    }
    return engine.picture();
  });
}

export async function keepTime() {
  const view = await freshView();
  const shown = engine.addView(view.world);
  return [
    () => engine.pause(true), () => engine.pause(false),
    () => { view.paused = true; }, () => Object.assign(view, { paused: false, timeScale: 0.5 }),
  ].map((change) => {
    change();
    engine.tick(40);
    return shown.world.time();
  });
}

export async function listen() {
  const view = await freshView();
  const heard = [];
  view.on('sound', (file) => heard.push(file));
  view.on('event', ({ name }) => {
    heard.push(name);
    if (name === 'released') {
      view.destroy();
    }
  });
  view.world.spawn().start('explode');
  view.advance(0.3);
  engine.tick(40);
  return { heard, worldIsDestroyed: view.world.destroyed };
}

export async function measure() {
  const view = await freshView();
  const plane = view.world.spawn('plane');
  const { left, top } = plane.state().bounds;
  const before = rectangleOf(view);
  plane.setPosition(10, 0);
  return { untrimmed: [view.x + left, view.y + top], before, after: rectangleOf(view) };
}

/** A picture of one plane, and then others that must look the same. */
export async function drawOnePlane() {
  const pictures = {};
  const view = await freshView();
  view.world.spawn('plane');
  pictures.alone = engine.picture();

  // They pass 16-bit indices and make the memory grow, and the plane in front is drawn last.
  for (let count = 0; count < 70_000; ++count) {
    view.world.spawn({ play: 'bullet', depth: -1 }).setScale(0.001);
  }
  pictures.crowded = engine.picture();

  engine.clear();
  const world = new World(await engine.load(QUICKFIRE));
  world.spawn('plane').setPasses(Pass.interface);
  world.spawn('enemy', 20, 20);
  engine.addView(world).destroy();
  engine.addView(world).passes = Pass.interface;
  pictures.shared = engine.picture();

  await engine.unload(QUICKFIRE);
  pictures.unloaded = engine.picture();
  world.setPack(await engine.load(QUICKFIRE));
  pictures.reloaded = engine.picture();

  if (engine.gl) {
    await loseAndRestore(engine.gl);
    pictures.restored = engine.picture();
  }
  return pictures;
}

async function loseAndRestore(gl) {
  const next = (type) => new Promise((resolve) =>
    gl.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
  const extension = gl.getExtension('WEBGL_lose_context');
  extension.loseContext();
  await next('webglcontextlost');
  extension.restoreContext();
  await next('webglcontextrestored');
}

export async function unload() {
  const pack = (await freshView()).world.pack();
  engine.clear();
  await engine.unload(QUICKFIRE);
  try {
    return pack.count('page');
  } catch (error) {
    return error.code;
  }
}

export async function refusal(url) {
  return engine.load(url).then(() => 'loaded', (error) => error.message);
}
