// Makes the package around the types that tsc has written in PACKAGE_FOLDER/types.
// Usage: node assemble.js WASM PACKAGE_FOLDER

import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'rolldown';

const [wasm, folder] = process.argv.slice(2);
const source = (path) => join(import.meta.dirname, path);

const [, version] = readFileSync(source('../../runtime/cmake/version.cmake'), 'utf8')
  .match(/KINESPRITE_VERSION ([\d.]+)/);
const manifest = JSON.parse(readFileSync(source('package.json'), 'utf8'));
const entries = Object.values(manifest.exports).filter((entry) => entry.types);

function embeddedModule() {
  const packed = execFileSync('xz', ['--format=lzma', '--lzma1=preset=9e,lc=3,lp=0,pb=0', '--stdout', wasm]);
  const values = { version, packedModule: packed.toString('base64'), moduleSize: statSync(wasm).size };
  return Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join('');
}

function bundle() {
  return build({
    input: Object.fromEntries(entries.map((entry) =>
      [basename(entry.default, '.js'), source(entry.types.replace('types', 'src').replace('.d.ts', '.ts'))])),
    external: Object.keys(manifest.peerDependencies),
    transform: { target: 'es2022' },
    plugins: [{
      name: 'embedded',
      resolveId: (id) => (id.endsWith('/embedded.js') ? 'embedded' : null),
      load: (id) => (id === 'embedded' ? embeddedModule() : null),
    }],
    output: {
      dir: folder,
      chunkFileNames: 'shared-[hash].js',
      comments: false,
      minify: { mangle: { keepNames: { class: true, function: false } }, compress: true },
    },
  });
}

function removeInternalTypes() {
  const reached = new Set(entries.map((entry) => join(folder, entry.types)));
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/from '(\..*)\.js'/g)) {
      reached.add(join(file, '..', `${path}.d.ts`));
    }
  }
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file))
    .filter((file) => file.endsWith('.d.ts') && !reached.has(file)).forEach((file) => rmSync(file));
}

await bundle();
copyFileSync(source('src/wasm/embedded.d.ts'), join(folder, 'types/wasm/embedded.d.ts'));
removeInternalTypes();
writeFileSync(join(folder, 'package.json'),
  JSON.stringify({ ...manifest, version, devDependencies: undefined }, null, 2));
