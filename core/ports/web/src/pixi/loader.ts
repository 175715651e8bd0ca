import { checkExtension, DOMAdapter, ExtensionType, type LoaderParser, type SCALE_MODE } from 'pixi.js';
import { loadPack, type Pack } from '../pack.js';
import { pageTextures } from './textures.js';

/** Lets Assets load a .kspack file, or any address with `parser: 'kinesprite'`. */
export const packLoader: LoaderParser<Pack, { scaleMode?: SCALE_MODE }> = {
  id: 'kinesprite',
  extension: { type: ExtensionType.LoadParser, name: 'kinesprite' },
  test: (url) => checkExtension(url, '.kspack'),

  async load(url, asset) {
    const response = await DOMAdapter.get().fetch(url);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status} ${response.statusText}`);
    }
    const pack = await loadPack(await response.arrayBuffer());
    for (const texture of pageTextures(pack)) {
      texture.scaleMode = asset?.data?.scaleMode ?? texture.scaleMode;
    }
    return pack;
  },

  unload(pack) {
    pack.destroy();
  },
};
