export { KinespritePlugin, kinespritePlugin } from './plugin.js';
export type { PackFileOptions } from './pack-file.js';
export { KinespriteView } from './view.js';
