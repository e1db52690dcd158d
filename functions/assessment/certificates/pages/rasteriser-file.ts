/** The stack copies it beside every bundle that holds this file. */
export const RASTERISER_FILE = '@resvg/resvg-wasm/index_bg.wasm';
