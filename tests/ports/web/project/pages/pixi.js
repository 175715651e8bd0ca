import { KinespriteView } from 'kinesprite/pixi';
import { AlphaFilter, Assets, autoDetectRenderer, Container, Graphics, Sprite, TextureStyle, Ticker } from 'pixi.js';

/** Each changes a sprite or a view, and its parent. */
const changes = {
  transform: (object) => Object.assign(object, { angle: 90, scale: { x: -2, y: 2 }, pivot: { x: 3, y: 5 } }),
  color: (object, parent) => [Object.assign(object, { tint: '#ff8040', alpha: 0.75 }), parent.tint = '#c0ffff'],
  blend: (object) => Object.assign(object, { blendMode: 'add' }),
  camera: (object, parent) => {
    Object.assign(parent, { isRenderGroup: true, x: -6000, scale: 2, alpha: 0.5 });
    object.position.set(2990, 30);
  },
  mask: (object, parent) => Object.assign(object, { mask: parent.addChild(new Graphics().rect(50, 0, 20, 75).fill()) }),
  filter: (object) => Object.assign(object, { filters: [new AlphaFilter({ alpha: 0.5 })] }),
  rounding: (object) => Object.assign(object, { roundPixels: true, x: 60.7 }),
};

export async function start(stage, preference) {
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  const renderer = await autoDetectRenderer({
    width: stage.size, height: stage.size, background: stage.background.map((level) => level / 255), preference,
  });
  if (renderer.name !== preference) {
    throw new Error(`Pixi chose ${renderer.name}`);
  }
  const root = new Container();
  const ticker = new Ticker();
  ticker.update(0);
  const frame = await Assets.load('/frames/0.png');
  const place = (object) => {
    root.addChild(new Container({ children: [object] }));
    object.position.set(stage.x, stage.y);
    return object;
  };
  return {
    changes,
    gl: renderer.gl,
    load: (url) => Assets.load(url),
    unload: (url) => Assets.unload(url),
    addView: (source) => place(new KinespriteView(source, 'spawn' in source ? {} : { ticker })),
    addSprite: () => place(new Sprite({ texture: frame, anchor: 0.5 })),
    change: (object, name) => changes[name](object, object.parent),
    boundsOf: (view) => view.getBounds(),
    clear: () => root.removeChildren().forEach((child) => child.destroy({ children: true })),
    pause: (isPaused) => { ticker.speed = isPaused ? 0 : 1; },
    tick: (ms) => ticker.update(ticker.lastTime + ms),
    picture() {
      renderer.render(root);
      return renderer.canvas.toDataURL();
    },
  };
}
