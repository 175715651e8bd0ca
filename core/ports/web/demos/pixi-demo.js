import { KinespriteView } from 'kinesprite/pixi';
import { Application, Assets } from 'pixi.js';

const [WIDTH, HEIGHT, ZOOM] = [320, 180, 3];
const LANES = [50, 90, 130];

const app = new Application();
await app.init({ width: WIDTH * ZOOM, height: HEIGHT * ZOOM, background: '#5b9bd5' });
document.body.append(app.canvas);

/** @type {import('kinesprite').Pack} */
const pack = await Assets.load({ src: 'quickfire.kspack', data: { scaleMode: 'nearest' } });
const view = app.stage.addChild(new KinespriteView(pack, { scale: ZOOM, eventMode: 'static' }));
const { world } = view;
world.spawn('sky', WIDTH / 2, HEIGHT / 2);

/** @param {number} x @param {number} y */
const launch = (x, y) => world.spawn('enemy', x, y).setVelocity(y / 3, 0);
const planes = LANES.map((y) => launch(y, y));

app.ticker.add(() => {
  LANES.forEach((y, lane) => {
    const x = planes[lane].state()?.x;
    if (x === undefined) {
      planes[lane] = launch(-40, y);
    } else if (x > WIDTH + 40) {
      planes[lane].setPosition(-40, y);
    }
  });
});

view.on('pointerdown', (click) => {
  const { x, y } = click.getLocalPosition(view);
  for (const plane of planes) {
    const box = plane.state()?.bounds;
    if (box && x > box.left && x < box.right && y > box.top && y < box.bottom) {
      plane.start('explode', { layer: 1 });
    }
  }
});

const [score] = document.getElementsByTagName('output');
view.on('event', (event) => {
  if (event.type === 'remove-parent') {
    score.value = String(Number(score.value) + 1);
  }
});
view.on('sound', (file) => void new Audio(`sounds/${file}`).play());
