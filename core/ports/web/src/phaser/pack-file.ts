import Phaser from 'phaser';
import { loadPack, type Pack } from '../pack.js';
import { packCache } from './pack-cache.js';
import { painterOf } from './painter.js';

export interface PackFileOptions {
  /** The folder of the pack's sounds. Each is loaded with its file name as its key. */
  sounds?: string;
}

/** A pack that is refused gives the loader's `loaderror`, with the error as the second argument. */
export class PackFile extends Phaser.Loader.File {
  readonly #sounds: string | undefined;

  constructor(loader: Phaser.Loader.LoaderPlugin, key: string, url: string | undefined, options: PackFileOptions) {
    const cache = packCache(loader.systems.game);
    super(loader, { type: 'kinesprite', cache, extension: 'kspack', responseType: 'arraybuffer', key, url });
    this.#sounds = options.sounds;
  }

  override onProcess(): void {
    this.state = Phaser.Loader.FILE_PROCESSING;
    loadPack(this.xhrLoader?.response as ArrayBuffer)
      .then((pack) => { this.#prepare(pack); })
      .then(() => { this.onProcessComplete(); }, (error: unknown) => { this.#refuse(error); });
  }

  #prepare(pack: Pack): void {
    // The scene may have gone while the runtime started.
    const renderer = (this.loader.systems as Phaser.Scenes.Systems | null)?.renderer;
    if (renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) {
      painterOf(renderer).textures.of(pack);
    }
    if (renderer !== undefined && this.#sounds !== undefined) {
      const folder = this.#sounds.replace(/[^/]$/, '$&/');
      for (const file of pack.names('sound')) {
        this.loader.audio(file, folder + encodeURIComponent(file));
      }
    }
    this.data = pack;
  }

  #refuse(error: unknown): void {
    console.error(`Cannot load the pack "${this.key}": ${String(error)}`);
    this.loader.emit(Phaser.Loader.Events.FILE_LOAD_ERROR, this, error);
    this.onProcessError();
  }
}
