// assemble.js writes this module. Inside JavaScript, the WebAssembly needs no setting in any bundler.

/** The release of Kinesprite, as major.minor.patch. */
export const version: string;
/** The WebAssembly in LZMA and then base64, and its size before. */
export const packedModule: string;
export const moduleSize: number;
