import { kinespritePlugin } from 'kinesprite/phaser';
import Phaser from 'phaser';

/** Each changes a sprite or a view, and its scene. */
const changes = {
  transform: (object) => object.setAngle(90).setScale(2).setFlipX(true),
  color: (object) => object.setTint(0xff8040).setAlpha(0.75),
  blend: (object) => object.setBlendMode(Phaser.BlendModes.MULTIPLY),
  camera: (object, scene) => {
    scene.cameras.main.setViewport(10, 20, 100, 100).setZoom(2).setScroll(6000, 0);
    object.setScrollFactor(0.5).setPosition(3020, 50);
  },
  container: (object, scene) => scene.add.container(140, 0, [object]).setAngle(90).setAlpha(0.5),
  filter: (object) => object.enableFilters().filters.external.addColorMatrix().colorMatrix.grayscale(),
  'camera filter': (object, scene) => scene.cameras.main.filters.internal.addColorMatrix().colorMatrix.grayscale(),
};

export async function start(stage) {
  const scene = await new Promise((resolve) => new Phaser.Game({
    type: Phaser.WEBGL, width: stage.size, height: stage.size, pixelArt: true, banner: false,
    backgroundColor: `rgb(${stage.background.join(',')})`, plugins: { global: [kinespritePlugin] },
    scene: {
      preload() { this.load.image('frame', '/frames/0.png'); },
      create() { this.game.events.once('postrender', () => resolve(this)); },
    },
  }));
  const { game } = scene;
  game.loop.stop();
  return {
    changes,
    gl: game.renderer.gl,
    load: (url) => new Promise((resolve, reject) => {
      scene.load.once('loaderror', (_file, error) => reject(error));
      scene.load.once('complete', () => resolve(scene.cache.custom.kinesprite.get(url)));
      scene.load.kinesprite(url, url).start();
    }),
    unload: (url) => scene.cache.custom.kinesprite.remove(url),
    addView: (source) => scene.add.kinesprite(stage.x, stage.y, source),
    addSprite: () => scene.add.image(stage.x, stage.y, 'frame'),
    change: (object, name) => changes[name](object, scene),
    boundsOf: (view) => view.getBounds(),
    clear() {
      [...scene.children.list].forEach((child) => child.destroy());
      scene.cameras.resetAll();
    },
    pause: (isPaused) => (isPaused ? scene.sys.pause() : scene.sys.resume()),
    tick: (ms) => game.step(0, ms),
    picture() {
      game.step(0, 0);
      return game.canvas.toDataURL();
    },
  };
}
