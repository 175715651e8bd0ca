import { Game, WEBGL } from '/engines/phaser.js';

function addCharacter(scene, key, x, y) {
  const sprite = scene.add.sprite(x, y, key);
  scene.anims.createFromAseprite(key, undefined, sprite);
  return sprite;
}

/** Loads and plays the export as the manual says. */
export async function start(stage) {
  const scene = await new Promise((resolve) => new Game({
    type: WEBGL, width: stage.size, height: stage.size, pixelArt: true,
    backgroundColor: `rgb(${stage.background.join(',')})`, preserveDrawingBuffer: true,
    audio: { noAudio: true },
    scene: {
      preload() {
        this.load.aseprite('rival', '/out/rival.png', '/out/rival.json');
        this.load.aseprite('hero', '/out/hero.png', '/out/hero.json');
      },
      create() {
        // It has clips of the same names, which the hero must not play.
        addCharacter(this, 'rival', 0, 0);
        resolve(this);
      },
    },
  }));
  await new Promise((resolve) => scene.game.events.once('postrender', resolve));
  scene.game.loop.stop();
  const play = (name) => {
    const tag = scene.cache.json.get('hero').meta.frameTags.find((each) => each.name === name);
    scene.children.removeAll(true);
    const sprite = addCharacter(scene, 'hero', stage.x, stage.y)
      .play({ key: name, repeat: (tag.repeat ?? 0) - 1 });
    return {
      advanceOneMs: () => sprite.anims.update(0, 1),
      draw: () => scene.game.step(0, 0),
    };
  };
  return { canvas: scene.game.canvas, play };
}
