import Phaser from 'phaser';
import type { Pack } from '../pack.js';
import type { World } from '../world.js';
import { packCache } from './pack-cache.js';
import { PackFile, type PackFileOptions } from './pack-file.js';
import { KinespriteView } from './view.js';

/* eslint-disable @typescript-eslint/no-namespace -- Phaser's types are namespaces. */
declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Loads a .kspack file into `cache.custom.kinesprite`. */
      kinesprite(key: string, url?: string, options?: PackFileOptions): this;
    }
  }
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      kinesprite(x: number, y: number, source: string | Pack | World): KinespriteView;
    }
  }
}
/* eslint-enable @typescript-eslint/no-namespace */

function load(this: Phaser.Loader.LoaderPlugin, key: string, url?: string, options: PackFileOptions = {}) {
  this.addFile(new PackFile(this, key, url, options));
  return this;
}

function add(this: { scene: Phaser.Scene }, x: number, y: number, source: string | Pack | World) {
  return this.scene.add.existing(new KinespriteView(this.scene, x, y, source));
}

/** Gives each scene `load.kinesprite` and `add.kinesprite`. */
export class KinespritePlugin extends Phaser.Plugins.BasePlugin {
  constructor(manager: Phaser.Plugins.PluginManager) {
    super(manager);
    manager.registerFileType('kinesprite', load);
    manager.registerGameObject('kinesprite', add);
    packCache(manager.game).events.on(Phaser.Cache.Events.REMOVE,
      (_cache: unknown, _key: string, pack: Pack) => { pack.destroy(); });
  }
}

/** For the list `plugins.global` of a game's configuration. */
export const kinespritePlugin = { key: 'kinesprite', plugin: KinespritePlugin, start: true };
