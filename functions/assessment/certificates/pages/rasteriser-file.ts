/** The stack copies this WASM file beside every bundle that includes this module. */
export const RASTERISER_FILE = '@resvg/resvg-wasm/index_bg.wasm';
