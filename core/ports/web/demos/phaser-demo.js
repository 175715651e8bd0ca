import { kinespritePlugin } from 'kinesprite/phaser';
import Phaser from 'phaser';

const [WALK, RUN] = [45, 100];
const LAWN = { across: 46, down: 17 };
const HATS = ['hat/Feather', 'hat/Wizard'];
const [status] = document.getElementsByTagName('output');

class Glade extends Phaser.Scene {
  preload() {
    this.load.kinesprite('adventurer', 'adventurer.kspack', { sounds: 'sounds' });
  }

  create() {
    const { world } = this.add.kinesprite(0, 0, 'adventurer');
    world.spawn('scenery/glade');
    const hero = world.spawn('hero').setFacing(90)
      .wear('shirt/Red').wear('cape/Teal').wear('weapon/Sword').wear(HATS[0]);
    this.cameras.main.setZoom(5).centerOn(0, -12);

    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    keyboard.on('keydown-SPACE', () => hero.fire('attack'));
    keyboard.on('keydown-H', () => hero.fire('hurt'));
    keyboard.on('keydown-W', () => hero.wear(hero.skin('hat') === HATS[0] ? HATS[1] : HATS[0]));
    const keys = keyboard.createCursorKeys();
    this.events.on('update', () => { steer(hero, keys); });
  }
}

/** @param {import('kinesprite').Actor} hero @param {Phaser.Types.Input.Keyboard.CursorKeys} keys */
function steer(hero, { left, right, up, down, shift }) {
  const velocity = new Phaser.Math.Vector2(+right.isDown - +left.isDown, +down.isDown - +up.isDown)
    .setLength(shift.isDown ? RUN : WALK);
  hero.setVelocity(velocity.x, velocity.y).setInput('speed', velocity.length());
  if (velocity.length() > 0) {
    hero.setFacing(Phaser.Math.RadToDeg(velocity.angle()));
  }
  const { x = 0, y = 0, state = '' } = hero.state() ?? {};
  const overshoot = Math.hypot(x / LAWN.across, y / LAWN.down);
  if (overshoot > 1) {
    hero.setPosition(x / overshoot, y / overshoot);
  }
  status.value = state;
}

new Phaser.Game({
  type: Phaser.WEBGL, width: 960, height: 540, backgroundColor: '#8fc7e8', pixelArt: true, scene: Glade,
  plugins: { global: [kinespritePlugin] },
});
