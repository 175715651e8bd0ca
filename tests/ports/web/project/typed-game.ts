// Only compiled. Each expected error shows that a type has not decayed to `any`.

import { type Actor, KinespriteError, loadPack, World } from 'kinesprite';

export async function play(bytes: Uint8Array): Promise<number | undefined> {
  using world = new World(await loadPack(bytes), { lifeEvents: true });
  const plane: Actor = world.spawn({ play: 'plane', x: 1 }).setVelocity(1, 0);
  plane.start('explode', { layer: 1, entry: 'restart' });
  // @ts-expect-error There is no such entry.
  plane.start('explode', { entry: 'again' });
  // @ts-expect-error A removed actor has no state.
  plane.state().x = 0;
  // @ts-expect-error There is no such type.
  world.events().filter((event) => event.type === 'ended');
  // @ts-expect-error There is no such blend mode.
  world.drawView().batches.filter((batch) => batch.blend === 'overlay');
  // @ts-expect-error The insides are hidden.
  void world.allocation;
  return plane.children()[0]?.state()?.step;
}

export const isOld = (error: unknown) => error instanceof KinespriteError && error.code === 'newer-pack';
