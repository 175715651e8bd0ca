import { extensions } from 'pixi.js';
import { packLoader } from './loader.js';

export { pageTextures } from './textures.js';
export { KinespriteView, type KinespriteViewOptions } from './view.js';

extensions.add(packLoader);
