import { AnimatedSprite, Assets, autoDetectRenderer, Container } from '/engines/pixi.js';

const TICKER_FRAMES_PER_MS = 0.06;

/** Loads and plays the export as the manual says. */
export async function start(stage) {
  const renderer = await autoDetectRenderer({
    width: stage.size, height: stage.size, background: stage.background.map((level) => level / 255),
    preference: 'webgl', preserveDrawingBuffer: true,
  });
  const sheet = await Assets.load('/out/hero.json');
  const play = (name) => {
    const frames = sheet.data.animations[name].map((key) =>
      ({ texture: sheet.textures[key], time: sheet.data.frames[key].duration }));
    const loop = !sheet.data.meta.frameTags.find((tag) => tag.name === name).repeat;
    const sprite = new AnimatedSprite({ textures: frames, updateAnchor: true, loop, autoUpdate: false });
    sprite.anchor.copyFrom(frames[0].texture.defaultAnchor);
    sprite.play();
    sprite.position.set(stage.x, stage.y);
    const scene = new Container({ children: [sprite] });
    return {
      advanceOneMs: () => sprite.update({ deltaTime: TICKER_FRAMES_PER_MS }),
      draw: () => renderer.render(scene),
    };
  };
  return { canvas: renderer.canvas, play };
}

/** The names of the textures on all the pages that a file leads to. */
export async function textureNames(url) {
  const sheet = await Assets.load({ src: url, data: { cachePrefix: url } });
  return [sheet, ...sheet.linkedSheets].flatMap((page) => Object.keys(page.textures));
}
